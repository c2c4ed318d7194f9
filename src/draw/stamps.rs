//! The smallest circles, for which the midpoint walk runs while Roundel is compiled.
//!
//! Balls and particles come by the thousand, and have so few pixels that a loop
//! would cost more than they do.

use super::Color;
use super::rows::{Blend, Coverage, Rows, Target};
use crate::raster::{CircleWalk, Span};

/// Translucent stamps are long, so only the smaller ones are made.
pub(super) const LARGEST_TRANSLUCENT: i64 = 12;

/// A whole circle, by its box's left and top. With every length a constant, it is written
/// with no branch.
struct Stamp<const DIAMETER: usize>(u32, u32);

macro_rules! stamps {
    ($($number:literal)*) => {
        /// What paints a whole circle, for diameters from 1 up.
///
/// A translucent colour needs opaque pixels under it, and a diameter up to [`LARGEST_TRANSLUCENT`].
        pub(super) static STAMPS: &[fn(&mut Target, u32, u32, Color)] = &[$(stamp::<$number>),*];

        impl<const DIAMETER: usize> Coverage for Stamp<DIAMETER> {
            #[inline(always)]
            fn write(&self, rows: &mut impl Rows) {
                // The compiler would not unroll a loop this long, so the rows are spelled out.
                $(if const { $number <= DIAMETER } {
                    let inset = const { insets::<DIAMETER>() }[($number - 1) % DIAMETER] as u32;
                    rows.span(Span { x: self.0 + inset, y: self.1 + ($number - 1), len: DIAMETER as u32 - 2 * inset });
                })*
            }
        }
    };
}
stamps![1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20];

fn stamp<const DIAMETER: usize>(target: &mut Target, left: u32, top: u32, color: Color) {
    if color.a == 255 {
        target.write_short(&Stamp::<DIAMETER>(left, top), color);
    } else if const { DIAMETER as i64 <= LARGEST_TRANSLUCENT } {
        target.write(&Stamp::<DIAMETER>(left, top), Blend::<true>(color));
    }
}

/// The walk's rows as insets. A `const fn` cannot use iterators, hence the plain loops.
const fn insets<const DIAMETER: usize>() -> [usize; DIAMETER] {
    let mut insets = [0; DIAMETER];
    let mut walk = CircleWalk::new(DIAMETER as u32);
    while let Some(step) = walk.step() {
        let (rows, mut index) = (step.rows(), 0);
        while index < rows.len() {
            if let Some(row) = rows[index] {
                let (depth, inset) = row.in_box(DIAMETER as i64, DIAMETER as i64);
                (insets[depth as usize], insets[DIAMETER - 1 - depth as usize]) =
                    (inset as usize, inset as usize);
            }
            index += 1;
        }
    }
    insets
}
