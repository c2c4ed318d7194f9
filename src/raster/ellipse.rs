//! The midpoint ellipse.
//!
//! A pixel is in when one of its two inward midpoints is in the ellipse: the
//! one half a pixel toward the centre sideways, or the one half a pixel toward
//! it vertically. The walk follows a quarter of the rim from the top, going
//! right while the next pixel is in, and down when it is not.
//!
//! As for the circle, coordinates are in half pixels from the centre, with `y` upward.

use core::ops::Range;

use super::row::Row;

/// The steps of the midpoint algorithm over one quarter of an ellipse.
#[derive(Clone, Debug)]
pub struct EllipseWalk {
    x: i64,
    y: i64,
    /// The half axes are `a` across and `b` up.
    a: i64,
    a_squared: i64,
    b_squared: i64,
    /// `(x + 2)²b² + y²a² - a²b²`: the ellipse's equation at the pixel to the right.
    error: i64,
}

/// One pixel on a quarter ellipse, in half pixels from the centre, with `y` upward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EllipseStep {
    /// Twice the pixel's distance to the right of the centre.
    pub x: i64,
    /// Twice the pixel's distance above the centre.
    pub y: i64,
    /// The ellipse's equation at the better midpoint of the pixel to the right:
    /// above zero when both are outside.
    pub decision: i64,
    /// The row that this step settles, if the walk now goes down.
    pub row: Option<Row>,
}

impl EllipseWalk {
    /// Starts at the top of the ellipse that fills a box of `width` by `height` pixels.
    pub fn new(width: u16, height: u16) -> Self {
        let (a, b) = (i64::from(width) - 1, i64::from(height) - 1);
        let (a_squared, b_squared) = (a * a, b * b);
        let x = a & 1;
        let error = (x + 2) * (x + 2) * b_squared;
        Self { x, y: if a < 0 { -1 } else { b }, a, a_squared, b_squared, error }
    }
}

impl Iterator for EllipseWalk {
    type Item = EllipseStep;

    #[inline]
    fn next(&mut self) -> Option<EllipseStep> {
        let (x, y) = (self.x, self.y);
        if y < 0 {
            return None;
        }
        let half_left = self.error - (2 * x + 3) * self.b_squared;
        let half_down = self.error - (2 * y - 1) * self.a_squared;
        let decision = half_left.min(half_down);
        let goes_down = decision > 0 || x == self.a;
        if goes_down {
            self.error -= (4 * y - 4) * self.a_squared;
            self.y -= 2;
        } else {
            self.error += (4 * x + 12) * self.b_squared;
            self.x += 2;
        }
        Some(EllipseStep { x, y, decision, row: goes_down.then_some(Row { y, reach: x }) })
    }
}

/// Gives at least those rows of an ellipse whose `y` is in `wanted`.
pub(super) fn ellipse_rows(width: i64, height: i64, wanted: Range<i64>, mut emit: impl FnMut(Row)) {
    if width + height <= (32 * (wanted.end - wanted.start)).min(u16::MAX.into()) {
        EllipseWalk::new(width as u16, height as u16).filter_map(|step| step.row).for_each(emit);
    } else {
        // Nearly all of the walk would be off screen, or along the same few rows.
        wanted.step_by(2).for_each(|y| emit(jump_to_row(width - 1, height - 1, y)));
    }
}

/// Where the walk would end row `y`, found by solving its test with square roots.
fn jump_to_row(a: i64, b: i64, y: i64) -> Row {
    if y == 0 {
        return Row { y, reach: a };
    }
    let square = |n: i64| u128::from(n.unsigned_abs().pow(2));
    let across = |up: i64| (square(a) * (square(b) - square(up)) / square(b)).isqrt() as i64;
    Row::within(y, (across(y) + 1).max(across(y - 1)), a)
}
