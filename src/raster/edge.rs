//! A straight edge followed row by row, exactly, with no division after the first row.

use core::ops::Range;

use super::span::WidePoint;

/// Further than any clip, yet far from overflow.
pub(super) const FAR: i64 = 1 << 61;

/// No columns. Joined to others by least start and greatest end, it changes nothing.
pub(super) const NO_COLUMNS: Range<i64> = Range { start: FAR, end: -FAR };

/// The floor of a quotient, held within [`FAR`], and the remainder. `divisor` is positive.
#[inline(always)]
pub(crate) fn divide(dividend: i128, divisor: i64) -> (i64, i64) {
    match i64::try_from(dividend) {
        Ok(small) if (-FAR..FAR).contains(&small) => {
            // Flipping a negative number's bits makes it one that rounds the right way.
            let sign = small >> 63;
            let quotient = ((small ^ sign) as u64 / divisor as u64) as i64 ^ sign;
            (quotient, small - quotient * divisor)
        }
        _ => divide_wide(dividend, divisor),
    }
}

/// A 128-bit division is several times slower, and only huge shapes need one.
#[cold]
fn divide_wide(dividend: i128, divisor: i64) -> (i64, i64) {
    let quotient = dividend.div_euclid(divisor.into()).clamp((-FAR).into(), FAR.into());
    (quotient as i64, dividend.rem_euclid(divisor.into()) as i64)
}

/// `floor((start + rows * slope) / divisor)` as a whole part and a remainder.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub column: i64,
    pub remainder: i64,
    whole_step: i64,
    remainder_step: i64,
    divisor: i64,
}

impl Edge {
    #[inline(always)]
    pub fn new(start: i128, slope: i64, divisor: i64) -> Self {
        let (column, remainder) = divide(start, divisor);
        let (whole_step, remainder_step) = divide(slope.into(), divisor);
        Self { column, remainder, whole_step, remainder_step, divisor }
    }

    /// The edge between two points, starting in row `y`. The points count in steps of which
    /// `2^bits` make a pixel, so with 0 bits they are pixel corners.
    ///
    /// Its column is the first whose centre is on the edge or right of it. Used
    /// as a span's start that includes a centre on the edge, and used as its end
    /// it leaves that centre out. This is the top-left rule.
    #[inline(always)]
    pub fn between(top: WidePoint, bottom: WidePoint, bits: u32, y: i64) -> Self {
        let WidePoint { x: dx, y: dy } = bottom - top;
        // A level edge is in no row, but must not divide by zero.
        let dy = dy.max(1);
        let (pixel, fraction) = (1 << bits, top.x & ((1 << bits) - 1));
        // ceil(x - ½) at height y + ½, over the common denominator 2 * pixel * dy.
        let fall = (2 * y + 1) * pixel - 2 * top.y;
        let start = i128::from(dx) * i128::from(fall) + i128::from((2 * fraction + pixel) * dy - 1);
        let edge = Self::new(start, 2 * pixel * dx, 2 * pixel * dy);
        Self { column: edge.column + (top.x >> bits), ..edge }
    }

    /// Gives this row's column, and moves down a row.
    #[inline(always)]
    pub fn step(&mut self) -> i64 {
        let column = self.column;
        let carried = self.remainder + (self.remainder_step - self.divisor);
        // All ones if the remainder has not reached the divisor. A branch would be mispredicted.
        let no_carry = carried >> 63;
        self.remainder = carried + (self.divisor & no_carry);
        self.column = column.wrapping_add(self.whole_step + 1 + no_carry);
        column
    }
}
