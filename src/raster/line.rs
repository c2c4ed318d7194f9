//! Bresenham's line, clipped exactly.
//!
//! Each step moves one pixel along the longer (major) axis and takes the pixel
//! nearest to the ideal line. A tie goes to the larger coordinate, whichever
//! end the line starts from, so A to B equals B to A.

use core::hint::select_unpredictable;

use super::edge::divide;
use super::span::{Bounds, WidePoint};
use crate::geometry::Point;

/// The pixels of a line, in order along its longer axis.
#[derive(Clone, Debug)]
pub struct LineWalk {
    at: WidePoint,
    /// One pixel along the longer axis, and one along the shorter.
    major: WidePoint,
    minor: WidePoint,
    /// Twice the line's extent along the longer and the shorter axis.
    run: i64,
    rise: i64,
    decision: i64,
    remaining: i64,
}

/// One pixel of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStep {
    /// The pixel's column.
    pub x: i64,
    /// The pixel's row.
    pub y: i64,
    /// How far the line passes beyond the next midpoint, times twice its longer extent. If the
    /// shorter coordinate falls it is 1 less, so that a tie goes straight.
    pub decision: i64,
}

impl LineStep {
    /// Whether the next pixel also moves along the shorter axis.
    #[inline]
    pub fn goes_diagonally(self) -> bool {
        self.decision >= 0
    }
}

impl Iterator for LineWalk {
    type Item = LineStep;

    #[inline]
    fn next(&mut self) -> Option<LineStep> {
        if self.remaining <= 0 {
            return None;
        }
        self.remaining -= 1;
        let step = LineStep { x: self.at.x, y: self.at.y, decision: self.decision };
        // A branch here would be mispredicted on most slopes.
        let diagonal = step.goes_diagonally();
        self.at += select_unpredictable(diagonal, self.major + self.minor, self.major);
        self.decision = select_unpredictable(
            diagonal,
            step.decision + (self.rise - self.run),
            step.decision + self.rise,
        );
        Some(step)
    }
}

impl LineWalk {
    /// The whole line between two pixels, both included.
    pub fn new(from: Point, to: Point) -> Self {
        Self::between(from.as_i64vec2(), to.as_i64vec2())
    }

    /// The move that every step makes, and the one that a diagonal step adds.
    pub fn axes(&self) -> [Point; 2] {
        [self.major.as_ivec2(), self.minor.as_ivec2()]
    }

    #[inline(always)]
    pub(crate) fn between(from: WidePoint, to: WidePoint) -> Self {
        let extent = (to - from).abs();
        let major = select_unpredictable(extent.x >= extent.y, WidePoint::X, WidePoint::Y);
        let across = WidePoint::ONE - major;
        let reversed = (to - from).dot(major) < 0;
        let start = select_unpredictable(reversed, to, from);
        let falls = (from + to - 2 * start).dot(across) < 0;
        let (length, height) = (extent.max_element(), extent.min_element());
        Self {
            at: start,
            major,
            minor: across * (1 - 2 * i64::from(falls)),
            run: 2 * length,
            rise: 2 * height,
            // On a falling line the larger coordinate is the one we are on, so a tie must stay.
            decision: 2 * height - length - i64::from(falls),
            remaining: length + 1,
        }
    }

    /// The same walk, as indices into a buffer with `stride` pixels to a row.
    #[inline]
    pub(crate) fn indices(self, stride: u32) -> impl Iterator<Item = usize> {
        let flat = |point: WidePoint| {
            WidePoint::new(point.y.wrapping_mul(stride.into()).wrapping_add(point.x), 0)
        };
        Self { at: flat(self.at), major: flat(self.major), minor: flat(self.minor), ..self }
            .map(|step| step.x as usize)
    }

    /// Skips the steps outside `clip`. Moving the ends instead would change the pixels between.
    pub(crate) fn clipped(mut self, clip: Bounds) -> Self {
        // How many moves along an axis it takes to enter the clip, and to leave it.
        let corners = [clip.top_left(), WidePoint::new(clip.right, clip.bottom)];
        let moves_along = |axis: WidePoint| {
            let [start, end] = corners.map(|corner| (corner - self.at).dot(axis));
            if axis.element_sum() > 0 { [start, end] } else { [end + 1, start + 1] }
        };
        // After `n` steps the walk has made `(n * rise + head_start) / run` minor moves.
        let head_start = self.decision - self.rise + self.run;
        let steps_until = |moves: i64| match moves {
            ..=0 => 0,
            _ if 2 * moves > self.rise => self.remaining,
            _ => {
                -divide(
                    i128::from(head_start) - i128::from(moves) * i128::from(self.run),
                    self.rise,
                )
                .0
            }
        };
        let [enter, leave] = moves_along(self.major);
        let [rise_enter, rise_leave] = moves_along(self.minor).map(steps_until);
        let skipped = enter.max(rise_enter);
        self.remaining = self.remaining.min(leave).min(rise_leave) - skipped;
        if self.remaining > 0 && skipped > 0 {
            let risen = i128::from(skipped) * i128::from(self.rise) + i128::from(head_start);
            let (moves, left_over) = divide(risen, self.run);
            self.at += self.major * skipped + self.minor * moves;
            self.decision = left_over + self.rise - self.run;
        }
        self
    }
}
