//! The smallest circles, for which the midpoint walk runs while Roundel is compiled.
//!
//! Balls and particles come by the thousand, and have so few pixels that a loop
//! would cost more than they do.

use super::Color;
use super::rows::{Blend, Coverage, Rows, Target, fill_short};
use crate::raster::{CircleWalk, Span};

/// Past this diameter, a stamp gains a translucent colour too little for its code.
pub(super) const LARGEST_TRANSLUCENT: i64 = 12;

/// A whole circle, by its box's left and top.
struct Stamp<const DIAMETER: usize>(u32, u32);

impl<const DIAMETER: usize> Stamp<DIAMETER> {
    const INSETS: [u32; DIAMETER] = insets();

    #[inline(always)]
    fn span(&self, row: usize) -> Span {
        let inset = Self::INSETS[row];
        Span { x: self.0 + inset, y: self.1 + row as u32, len: DIAMETER as u32 - 2 * inset }
    }
}

impl<const DIAMETER: usize> Coverage for Stamp<DIAMETER> {
    #[inline(always)]
    fn write(&self, rows: &mut impl Rows) {
        for row in 0..DIAMETER {
            let span = self.span(row);
            if const { DIAMETER <= 8 } {
                let bits = ((1 << span.len) - 1) << (span.x - self.0);
                rows.masked(Span { x: self.0, len: DIAMETER as u32, ..span }, bits);
            } else {
                rows.span(span);
            }
        }
    }
}

macro_rules! stamps {
    ($($number:literal)*) => {
        /// What paints a whole circle, for diameters from 1 up. A translucent colour needs
        /// opaque pixels under it, and a diameter up to [`LARGEST_TRANSLUCENT`].
        pub(super) static STAMPS: &[fn(&mut Target, u32, u32, Color)] = &[$(stamp::<$number>),*];

        fn stamp<const DIAMETER: usize>(target: &mut Target, left: u32, top: u32, color: Color) {
            let stamp = Stamp::<DIAMETER>(left, top);
            if color.a == 255 {
                // The compiler would not unroll a loop this long. Spelled out, with every
                // length a constant, the rows become a bare run of stores.
                let (pixels, stride) = (&mut *target.pixels, target.stride);
                $(if const { $number <= DIAMETER } {
                    fill_short(pixels, stride, stamp.span($number - 1), color.into());
                })*
            } else if const { DIAMETER as i64 <= LARGEST_TRANSLUCENT } {
                target.write(&stamp, Blend::<true>(color));
            }
        }
    };
}
stamps![1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20];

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
