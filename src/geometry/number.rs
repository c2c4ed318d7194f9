//! Numbers of any type, and the one place where floats become pixels.

use typewit::TypeEq;

/// Any integer or float, as a coordinate or a length.
///
/// A float goes to the nearest pixel, and one that is not finite draws nothing. A value past the
/// range of `i32` stops at that range's end.
pub trait Number: Copy {
    /// Which type this is. A `const fn` cannot call a trait's methods, but it can match on this.
    #[doc(hidden)]
    const TYPE: NumberType<Self>;

    /// The nearest whole number of pixels, if it is finite.
    fn pixels(self) -> Option<i32>;

    #[doc(hidden)]
    fn as_float(self) -> f64;
}

macro_rules! numbers {
    ($($variant:ident: $type:ident by $convert:ident,)*) => {
        pub enum NumberType<N> {
            $($variant(TypeEq<N, $type>),)*
        }

        /// [`Number::pixels`], for a `const fn`.
        #[inline(always)]
        pub(super) const fn const_pixels<N: Number>(number: N) -> Option<i32> {
            match N::TYPE {
                $(NumberType::$variant(same) => $convert(same.to_right(number) as _),)*
            }
        }

        $(impl Number for $type {
            const TYPE: NumberType<Self> = NumberType::$variant(TypeEq::NEW);

            #[inline(always)]
            fn pixels(self) -> Option<i32> {
                $convert(self as _)
            }

            #[inline(always)]
            fn as_float(self) -> f64 {
                self as f64
            }
        })*
    };
}

numbers! {
    I8: i8 by narrow, I16: i16 by narrow, I32: i32 by narrow, U8: u8 by narrow, U16: u16 by narrow,
    I64: i64 by wide, Isize: isize by wide, U32: u32 by wide, U64: u64 by wide, Usize: usize by wide,
    F32: f32 by float, F64: f64 by float,
}

#[inline(always)]
const fn narrow(value: i32) -> Option<i32> {
    Some(value)
}

#[inline(always)]
const fn wide(value: i128) -> Option<i32> {
    let end = if value < 0 { i32::MIN } else { i32::MAX };
    Some(if value as i32 as i128 == value { value as i32 } else { end })
}

#[inline(always)]
const fn float(value: f64) -> Option<i32> {
    if value.is_finite() { Some(snap(value)) } else { None }
}

/// `floor` is a library call on baseline x86-64, and a cast is slow too. A float this large has no
/// bits left for a fraction, so adding it rounds to a whole number.
const NO_FRACTION: f64 = 1.5 * (1_u64 << 52) as f64;

/// The whole number nearest to a value that fits `i32`. A tie goes to the even one.
#[inline]
pub(crate) fn nearest(value: f64) -> i32 {
    (value + NO_FRACTION).to_bits() as i32
}

/// `floor(value + 0.5)`, saturating. Unlike `round`, it acts alike on both sides of zero.
#[inline]
pub(super) const fn snap(value: f64) -> i32 {
    let shifted = (value + 0.5).clamp(i32::MIN as f64, i32::MAX as f64);
    let nearest = shifted + NO_FRACTION;
    (nearest.to_bits() as i32).wrapping_sub((nearest - NO_FRACTION > shifted) as i32)
}

/// `value`, held between two others. Unlike `clamp`, it turns NaN into `least`.
#[inline]
pub(crate) fn within<T: PartialOrd>(value: T, least: T, most: T) -> T {
    let value = if value > least { value } else { least };
    if value < most { value } else { most }
}
