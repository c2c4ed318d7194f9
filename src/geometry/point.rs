//! Points, positions and sizes.

use super::number::{Number, snap};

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

/// Anything that names a pixel: a [`Point`], a [`Vec2`], or a pair of any [`Number`]s.
///
/// Floats go to the nearest pixel. One that is not finite names no pixel, and
/// a shape placed there draws nothing.
///
/// ```
/// use roundel::{Point, Position};
/// assert_eq!((-0.5, 2.5).pixel(), Some(Point::new(0, 3)));
/// assert_eq!((1.5_f32, 7_usize).pixel(), Some(Point::new(2, 7)));
/// assert_eq!((f64::NAN, 0.0).pixel(), None);
/// ```
pub trait Position: Copy {
    /// The pixel at this position.
    fn pixel(self) -> Option<Point>;

    /// The position with any fraction that it has.
    #[doc(hidden)]
    fn exact(self) -> Vec2 {
        self.pixel().map_or(Vec2::NAN, |at| at.as_dvec2())
    }
}

impl Position for Point {
    #[inline]
    fn pixel(self) -> Option<Point> {
        Some(self)
    }
}

impl Position for Vec2 {
    #[inline]
    fn pixel(self) -> Option<Point> {
        self.is_finite().then(|| Point::new(snap(self.x), snap(self.y)))
    }

    fn exact(self) -> Vec2 {
        self
    }
}

impl<X: Number, Y: Number> Position for (X, Y) {
    #[inline]
    fn pixel(self) -> Option<Point> {
        Some(Point::new(self.0.pixels()?, self.1.pixels()?))
    }

    fn exact(self) -> Vec2 {
        Vec2::new(self.0.as_float(), self.1.as_float())
    }
}

impl<N: Number> Position for [N; 2] {
    #[inline]
    fn pixel(self) -> Option<Point> {
        (self[0], self[1]).pixel()
    }

    fn exact(self) -> Vec2 {
        (self[0], self[1]).exact()
    }
}

impl<P: Position> Position for Option<P> {
    #[inline]
    fn pixel(self) -> Option<Point> {
        self?.pixel()
    }

    fn exact(self) -> Vec2 {
        self.map_or(Vec2::NAN, P::exact)
    }
}

/// A width and a height, in any form that a [`Position`] can have.
pub trait Size: Copy {
    /// The nearest whole size. If it is not finite, that is zero.
    fn whole_size(self) -> Point;
}

impl<P: Position> Size for P {
    #[inline]
    fn whole_size(self) -> Point {
        self.pixel().unwrap_or_default()
    }
}
