//! Points, and the one place where floats become pixels.

/// A pixel's position, or a size in pixels. `y` grows downward.
///
/// It is [glam's `IVec2`](https://docs.rs/glam/0.34/glam/i32/struct.IVec2.html), with `x`,
/// `y`, the usual operators, `min`, `max`, `clamp` and `as_dvec2`.
pub type Point = glam::IVec2;

/// A position, size or velocity in world units.
///
/// It is [glam's `DVec2`](https://docs.rs/glam/0.34/glam/f64/struct.DVec2.html), with `x`,
/// `y`, the usual operators, `length`, `normalize`, `dot`, `reflect` and `clamp`. For
/// angles, [`math`](crate::math) gives the same result on every platform.
pub type Vec2 = glam::DVec2;

/// A map that moves, scales, turns or shears; see
/// [`Texture::transformed`](crate::Texture::transformed).
pub type Affine = glam::DAffine2;

/// `floor(value + 0.5)`, saturating. Unlike `round`, it acts alike on both sides of zero.
#[inline]
pub(super) fn snap(value: f64) -> i32 {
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
