//! What a shape is filled with.

use core::fmt;

use fearless_simd::Simd;

use super::rows::Job;
use super::{Color, Pattern, Pixel, SimdLevel, Texture};
use crate::geometry::Point;

/// Any kind of paint, for a variable that may hold one kind or another.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a box would allocate for each shape")]
pub enum Paint<'a> {
    /// One colour, opaque or translucent.
    Color(Color),
    /// Two colours in a repeating tile.
    Pattern(Pattern),
    /// A picture, repeated or under an affine map.
    Texture(Texture<'a>),
    /// A colour worked out for each pixel.
    Function(&'a dyn PaintFunction),
}

/// What the drawing calls take as paint: a [`Color`], a [`Pattern`], a [`Texture`], a
/// [function](PaintFunction) or a [`Paint`].
pub trait AsPaint {
    /// This value as a `Paint`.
    fn as_paint(&self) -> Paint<'_>;
}

impl AsPaint for Paint<'_> {
    #[inline]
    fn as_paint(&self) -> Paint<'_> {
        *self
    }
}

macro_rules! paints {
    ($($variant:ident: $type:ty),*) => {$(
        impl<'a> From<$type> for Paint<'a> {
            #[inline]
            fn from(paint: $type) -> Self {
                Self::$variant(paint)
            }
        }

        impl<'a> AsPaint for $type {
            #[inline]
            fn as_paint(&self) -> Paint<'_> {
                Paint::$variant(*self)
            }
        }
    )*};
}

paints!(Color: Color, Pattern: Pattern, Texture: Texture<'a>);

impl<F: Fn(i32, i32) -> Color> AsPaint for F {
    #[inline]
    fn as_paint(&self) -> Paint<'_> {
        Paint::Function(self)
    }
}

/// Any `|x, y| colour`. It is called once for each pixel that a shape covers, with that pixel's
/// place in the view.
///
/// ```
/// use roundel::{Color, Image};
/// let mut image = Image::new(64, 64)?;
/// image.canvas().fill_circle((32, 32), 30, |x, y| Color::rgb((x ^ y) as u8, 0, 200));
/// assert_eq!(image.pixel((32, 33)), Some(Color::rgb(1, 0, 200)));
/// # Ok::<(), roundel::Error>(())
/// ```
///
/// To call a method on `x` or `y`, the compiler needs their type: write `|x: i32, y: i32|`.
pub trait PaintFunction {
    /// Gives the colours of the view's pixels from `start` rightward.
    #[doc(hidden)]
    fn fill(&self, start: Point, row: &mut [Pixel], level: SimdLevel);
}

impl<F: Fn(i32, i32) -> Color> PaintFunction for F {
    fn fill(&self, start: Point, row: &mut [Pixel], level: SimdLevel) {
        level.run(FunctionRow { function: self, start, row });
    }
}

/// The loop is compiled with the function inside it, for each SIMD level, so the compiler can
/// vectorise the two together.
struct FunctionRow<'a, F> {
    function: &'a F,
    start: Point,
    row: &'a mut [Pixel],
}

impl<F: Fn(i32, i32) -> Color> Job for FunctionRow<'_, F> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let Self { function, start, row } = self;
        for (column, pixel) in row.iter_mut().enumerate() {
            *pixel = function(start.x.wrapping_add(column as i32), start.y).packed().to_le_bytes();
        }
    }
}

impl fmt::Debug for dyn PaintFunction + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("|x, y| ..")
    }
}
