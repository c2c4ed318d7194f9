//! World units to pixels.

use super::number::snap;
use super::point::{Point, Position, Vec2};
use super::rect::Rect;

/// Turns world units into pixels.
///
/// The camera and each object snap to pixels separately, so still objects keep
/// their distance on screen however the camera moves. Sizes snap apart from
/// positions, so nothing changes size as it moves.
///
/// ```
/// use roundel::{Camera, Rect, Vec2};
/// let camera = Camera::new(2.0).looking_from(Vec2::new(100.0, 0.0));
/// let ball = camera.rect(Vec2::new(380.0, 280.0), Vec2::splat(40.0));
/// assert_eq!(ball, Rect::new(140, 140, 20, 20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Camera {
    pixel_size: f64,
    /// The world's pixel at the top left of the screen.
    corner: Option<Point>,
}

impl Camera {
    /// A camera at the world's origin, with `pixel_size` world units to a pixel.
    pub const fn new(pixel_size: f64) -> Self {
        Self { pixel_size, corner: Some(Point::ZERO) }
    }

    /// The same camera, with the world point `top_left` at the top left of the screen.
    pub fn looking_from(self, top_left: Vec2) -> Self {
        Self { corner: (top_left / self.pixel_size).pixel(), ..self }
    }

    /// The pixel that shows a world point, if the point is finite.
    #[inline]
    pub fn point(self, world: Vec2) -> Option<Point> {
        let (at, corner) = ((world / self.pixel_size).pixel()?, self.corner?);
        Some(if corner == Point::ZERO { at } else { at.saturating_sub(corner) })
    }

    /// A world length in pixels. Anything longer than zero is at least one pixel.
    #[inline]
    pub fn length(self, world: f64) -> i32 {
        if world > 0.0 { snap((world / self.pixel_size).max(1.0)) } else { 0 }
    }

    /// The pixels that show a world box.
    #[inline]
    pub fn rect(self, top_left: Vec2, size: Vec2) -> Rect {
        Rect::at(self.point(top_left), (self.length(size.x), self.length(size.y)))
    }

    /// The world point that a pixel shows, such as the one under the mouse.
    pub fn world(self, pixel: Point) -> Vec2 {
        (pixel.as_dvec2() + self.corner.map_or(Vec2::NAN, |at| at.as_dvec2())) * self.pixel_size
    }
}
