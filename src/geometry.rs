//! Points, rectangles, and the one place where floats become pixels.

/// A pixel's position, or a size in pixels. `y` grows downward.
///
/// It is [glam's `IVec2`](https://docs.rs/glam/0.34/glam/i32/struct.IVec2.html), with `x`,
/// `y`, the usual operators, `min`, `max`, `clamp` and `as_dvec2`.
pub type Point = glam::IVec2;

/// A position, size or velocity in world units.
///
/// It is [glam's `DVec2`](https://docs.rs/glam/0.34/glam/f64/struct.DVec2.html), with `x`,
/// `y`, the usual operators, `length`, `normalize`, `dot`, `reflect`, `clamp` and
/// `from_angle`.
pub type Vec2 = glam::DVec2;

/// A map that moves, scales, turns or shears; see
/// [`Texture::transformed`](crate::Texture::transformed).
pub type Affine = glam::DAffine2;

/// `floor(value + 0.5)`, saturating. Unlike `round`, it acts alike on both sides of zero.
#[inline]
fn snap(value: f64) -> i32 {
    // `floor` is a library call on baseline x86-64, and a cast is slow too. A float
    // this large has no bits left for a fraction, so adding it rounds to a whole number.
    const NO_FRACTION: f64 = 1.5 * (1_u64 << 52) as f64;
    let shifted = (value + 0.5).clamp(i32::MIN.into(), i32::MAX.into());
    let nearest = shifted + NO_FRACTION;
    (nearest.to_bits() as i32).wrapping_sub((nearest - NO_FRACTION > shifted).into())
}

/// Anything that names a pixel: a [`Point`], a [`Vec2`], or a pair of integers or floats.
///
/// Floats go to the nearest pixel. One that is not finite names no pixel, and
/// a shape placed there draws nothing.
///
/// ```
/// use roundel::{Point, Position};
/// assert_eq!((-0.5, 2.5).pixel(), Some(Point::new(0, 3)));
/// assert_eq!((f64::NAN, 0.0).pixel(), None);
/// ```
pub trait Position: Copy {
    /// The pixel at this position.
    fn pixel(self) -> Option<Point>;
}

impl Position for Point {
    #[inline]
    fn pixel(self) -> Option<Point> {
        Some(self)
    }
}

impl Position for (i32, i32) {
    #[inline]
    fn pixel(self) -> Option<Point> {
        Some(self.into())
    }
}

impl Position for Vec2 {
    #[inline]
    fn pixel(self) -> Option<Point> {
        self.is_finite().then(|| Point::new(snap(self.x), snap(self.y)))
    }
}

impl Position for (f64, f64) {
    #[inline]
    fn pixel(self) -> Option<Point> {
        Vec2::from(self).pixel()
    }
}

impl<P: Position> Position for Option<P> {
    #[inline]
    fn pixel(self) -> Option<Point> {
        self?.pixel()
    }
}

/// A box of pixels. It is half-open: column `x + width` is the first one outside.
///
/// A box whose width or height is zero or less is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// How many columns it covers.
    pub width: i32,
    /// How many rows it covers.
    pub height: i32,
}

impl Rect {
    /// The box with its top left pixel at (`x`, `y`).
    #[inline]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The box of `size` with its top left at a [`Position`]. It is empty if that is not finite.
    #[inline]
    pub fn at(top_left: impl Position, size: impl Into<Point>) -> Self {
        let size = size.into();
        top_left.pixel().map_or(Self::default(), |at| Self::new(at.x, at.y, size.x, size.y))
    }

    /// The box of `size` whose [`center`](Self::center) is at a [`Position`].
    #[inline]
    pub fn centered(center: impl Position, size: impl Into<Point>) -> Self {
        let size = size.into();
        Self::at(center.pixel().map(|center| center.saturating_sub(size / 2)), size)
    }

    /// The first column past its right side.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The top left pixel.
    #[inline]
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The width and the height.
    #[inline]
    pub const fn size(self) -> Point {
        Point::new(self.width, self.height)
    }

    /// The middle pixel; of two, the right or lower one.
    #[inline]
    pub fn center(self) -> Point {
        self.top_left().saturating_add(self.size() / 2)
    }

    /// Whether the box covers that pixel.
    pub fn contains(self, position: impl Position) -> bool {
        self.overlaps(Self::at(position, (1, 1)))
    }

    /// Whether the two boxes share a pixel.
    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).size().min_element() > 0
    }

    /// The pixels that are in both boxes.
    pub fn intersection(self, other: Self) -> Self {
        let end = |rect: Self| rect.top_left().as_i64vec2() + rect.size().as_i64vec2();
        let start = self.top_left().max(other.top_left());
        let size = end(self).min(end(other)) - start.as_i64vec2();
        Self::at(start, size.max(glam::I64Vec2::ZERO).as_ivec2())
    }

    /// The box shrunk by `margin` on every side. A negative margin grows it.
    pub fn inset(self, margin: i32) -> Self {
        let margin = Point::splat(margin);
        let size = self.size().saturating_sub(margin).saturating_sub(margin);
        Self::at(self.top_left().saturating_add(margin), size)
    }

    /// The box moved as little as it takes to lie inside `outer`.
    ///
    /// A position and a size that both round up can push a thing that touches
    /// a wall one pixel through it. This puts it back.
    #[inline]
    pub fn kept_inside(self, outer: Self) -> Self {
        let fit = |start: i32, size: i32, outer_start: i32, outer_size: i32| {
            let last = i64::from(outer_start) + i64::from(outer_size) - i64::from(size);
            i64::from(start).min(last).max(outer_start.into()) as i32
        };
        Self {
            x: fit(self.x, self.width, outer.x, outer.width),
            y: fit(self.y, self.height, outer.y, outer.height),
            ..self
        }
    }
}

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
