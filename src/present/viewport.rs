//! Where the frame lies on the screen.
//!
//! One viewport serves the shader, the software presenter, screenshots and the
//! mouse, so they cannot disagree.

use crate::error::{Error, Result};
use crate::game::PixelAspect;
use crate::geometry::{Point, Rect};
use crate::simulation::MAX_SIDE;

/// A frame centred on a screen. All sizes are in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub frame: Point,
    pub screen: Point,
    /// The screen pixels that show the frame.
    pub area: Rect,
}

impl Viewport {
    /// A screen that the frame fills exactly, at `scale` rows to a pixel.
    pub fn at_scale(frame: Point, aspect: PixelAspect, scale: u16) -> Self {
        // No column may be narrower than a screen pixel, or it could be lost.
        let scale = i64::from(scale.max(aspect.height.div_ceil(aspect.width)));
        let (width, height) = (i64::from(aspect.width), i64::from(aspect.height));
        let columns = (i64::from(frame.x) * scale * width + height / 2) / height;
        let screen = Point::new(columns as i32, (i64::from(frame.y) * scale) as i32);
        Self { frame, screen, area: Rect::at(Point::ZERO, screen) }
    }

    /// The frame at the largest whole scale, up to `max_scale`, that fits `screen`. If none
    /// does, the frame is shrunk to fit.
    pub fn fit(frame: Point, aspect: PixelAspect, screen: Point, max_scale: u16) -> Self {
        let size_at = |scale: u16| Self::at_scale(frame, aspect, scale).screen;
        let highest = (screen.y / frame.y).min(max_scale.into()) as u16;
        let shrunk = || {
            let whole = size_at(1).as_dvec2();
            let ratio = (screen.as_dvec2() / whole).min_element();
            (whole * ratio).round().as_ivec2().max(Point::ONE)
        };
        let fitting = (1..=highest).rev().map(size_at).find(|size| size.cmple(screen).all());
        let size = fitting.unwrap_or_else(shrunk);
        Self { frame, screen, area: Rect::at((screen - size).div_euclid(Point::splat(2)), size) }
    }

    /// Whether the screen is too small to give each framebuffer pixel a whole number of rows
    /// and at least one column.
    pub fn is_shrunk(self) -> bool {
        self.area.width < self.frame.x || self.area.height % self.frame.y != 0
    }

    /// How many screen rows a framebuffer pixel has.
    pub fn scale(self) -> u16 {
        (self.area.height / self.frame.y) as u16
    }

    pub fn check_size(self) -> Result<()> {
        let Point { x, y } = self.screen;
        if x.max(y) as u32 > MAX_SIDE {
            return Err(Error::invalid(format!(
                "at --scale {} the picture would be {x} by {y}, past the limit of {MAX_SIDE} a side; \
                 lower --scale, or change --pixel-aspect",
                self.scale()
            )));
        }
        Ok(())
    }

    /// The framebuffer pixel under the middle of a screen pixel. In the bars it is outside
    /// the frame.
    #[cfg(feature = "software-window")]
    pub fn frame_pixel(self, screen: Point) -> Point {
        let twice = 2 * (screen.as_i64vec2() - self.area.top_left().as_i64vec2()) + 1;
        (twice * self.frame.as_i64vec2()).div_euclid(2 * self.area.size().as_i64vec2()).as_ivec2()
    }
}
