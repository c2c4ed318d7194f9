//! The smallest circles, for which the midpoint walk runs while Roundel is compiled.
//!
//! Balls and particles come by the thousand, and have so few pixels that a loop
//! would cost more than they do. Unrolled, they are 1.2 to 2.3 times as fast as from the cache.

use super::ink::Translucent;
use super::short_cut::note;
use super::spans::{SpanSink, Spans};
use super::writer::{fill_short, write};
use crate::draw::Color;
use crate::draw::rows::Target;
use crate::raster::{CircleWalk, Round, Roundness, Span};

/// Larger translucent circles are hardly faster unrolled, and the code would be big.
const LARGEST_TRANSLUCENT: i64 = 17;

#[inline(always)]
pub(super) fn fill_small_circle(
    &Round { shape, kind }: &Round,
    target: &mut Target,
    color: Color,
) -> bool {
    let diameter = shape.width();
    let Some(fill) = usize::try_from(diameter - 1).ok().and_then(|index| UNROLLED.get(index))
    else {
        return false;
    };
    let suits_color = color.a == 255 || (target.opaque.get() && diameter <= LARGEST_TRANSLUCENT);
    if kind != Roundness::Ellipse
        || shape.height() != diameter
        || !suits_color
        || !target.clip.holds(shape)
    {
        return false;
    }
    note("small circle");
    fill(target, shape.left as u32, shape.top as u32, color);
    true
}

/// A whole circle, by its box's left and top.
struct SmallCircle<const DIAMETER: usize>(u32, u32);

impl<const DIAMETER: usize> SmallCircle<DIAMETER> {
    const INSETS: [u32; DIAMETER] = insets();

    #[inline(always)]
    fn span(&self, row: usize) -> Span {
        let inset = Self::INSETS[row];
        Span { x: self.0 + inset, y: self.1 + row as u32, len: DIAMETER as u32 - 2 * inset }
    }
}

impl<const DIAMETER: usize> Spans for SmallCircle<DIAMETER> {
    const IS_NARROW: bool = DIAMETER <= 8;

    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        sink.expect(Span { x: self.0, y: self.1, len: DIAMETER as u32 }, DIAMETER as u32);
        if const { DIAMETER <= 8 } {
            let row_bits = |row: usize| ((1 << self.span(row).len) - 1) << Self::INSETS[row];
            let bits = (0..DIAMETER).map(|row| row_bits(row) << (8 * row)).sum();
            sink.tile::<DIAMETER>(self.0, self.1, bits);
        } else {
            for row in 0..DIAMETER {
                sink.span(self.span(row));
            }
        }
    }
}

macro_rules! unrolled {
    ($($number:literal)*) => {
        /// What paints a whole circle, for diameters from 1 up. A translucent colour needs
        /// opaque pixels under it, and a diameter up to [`LARGEST_TRANSLUCENT`].
        static UNROLLED: &[fn(&mut Target, u32, u32, Color)] = &[$(fill::<$number>),*];

        fn fill<const DIAMETER: usize>(target: &mut Target, left: u32, top: u32, color: Color) {
            let circle = SmallCircle::<DIAMETER>(left, top);
            if color.a == 255 {
                // The compiler would not unroll a loop this long. Spelled out, with every
                // length a constant, the rows become a bare run of stores.
                let (pixels, stride) = (&mut *target.pixels, target.stride);
                $(if const { $number <= DIAMETER } {
                    fill_short(pixels, stride, circle.span($number - 1), color.into());
                })*
            } else if const { DIAMETER as i64 <= LARGEST_TRANSLUCENT } {
                write(target, &circle, Translucent::<true>(color));
            }
        }
    };
}
unrolled![1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20];

/// The walk's rows as insets. A `const fn` cannot use iterators, hence the plain loops.
const fn insets<const DIAMETER: usize>() -> [u32; DIAMETER] {
    let mut insets = [0; DIAMETER];
    let mut walk = CircleWalk::new(DIAMETER as u32);
    while let Some(step) = walk.step() {
        let (rows, mut index) = (step.rows(), 0);
        while index < rows.len() {
            if let Some(row) = rows[index] {
                let (depth, inset) = row.in_box(DIAMETER as i64, DIAMETER as i64);
                (insets[depth as usize], insets[DIAMETER - 1 - depth as usize]) =
                    (inset as u32, inset as u32);
            }
            index += 1;
        }
    }
    insets
}
