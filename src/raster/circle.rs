//! The midpoint circle.
//!
//! The walk follows one eighth of the rim, clockwise from the top. Each step
//! moves one pixel to the right, and asks whether the midpoint between the two
//! pixels that could come next is inside the circle. Symmetry gives the rest.
//!
//! Coordinates are in half pixels from the centre, with `y` upward. That keeps
//! midpoints whole numbers, and lets one walk draw odd and even diameters.

use core::ops::Range;

use super::row::Row;

/// The steps of the midpoint algorithm over one eighth of a circle.
#[derive(Clone, Debug)]
pub struct CircleWalk(CircleStep);

/// One pixel of a circle's rim, in half pixels from the centre, with `y` upward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CircleStep {
    /// Twice the pixel's distance to the right of the centre.
    pub x: i64,
    /// Twice the pixel's distance above the centre.
    pub y: i64,
    /// `(x + 2)² + (y - 1)² - radius²`: above zero when the next midpoint is outside.
    pub decision: i64,
}

impl CircleWalk {
    /// Starts at the top of a circle that is `diameter` pixels across.
    pub const fn new(diameter: u32) -> Self {
        // The rim runs through the centres of the outermost pixels.
        let radius = diameter as i64 - 1;
        let x = radius & 1;
        Self(CircleStep { x, y: radius, decision: (x + 2) * (x + 2) - 2 * radius + 1 })
    }

    /// Gives the pixel that the walk is on, and moves to the next.
    #[inline]
    pub(crate) const fn step(&mut self) -> Option<CircleStep> {
        let here = self.0;
        if here.x > here.y {
            return None; // Past the diagonal, where the mirror image takes over.
        }
        let CircleStep { x, y, decision } = &mut self.0;
        if here.goes_down() {
            *decision += 8 - 4 * *y;
            *y -= 2;
        }
        *decision += 4 * *x + 12;
        *x += 2;
        Some(here)
    }
}

impl CircleStep {
    /// Whether the next pixel is one row lower, because the midpoint is outside.
    #[inline]
    pub const fn goes_down(self) -> bool {
        self.decision > 0
    }

    /// The rows that this step settles. Over a whole walk, each comes exactly once.
    #[inline]
    pub const fn rows(self) -> [Option<Row>; 2] {
        // Mirrored in the diagonal, every step ends a row of its own.
        let mirrored = Row { y: self.x, reach: self.y };
        // The step's own row grows until the walk leaves it.
        let own = Row { y: self.y, reach: self.x };
        [Some(mirrored), if self.goes_down() && self.x < self.y { Some(own) } else { None }]
    }
}

impl Iterator for CircleWalk {
    type Item = CircleStep;

    #[inline]
    fn next(&mut self) -> Option<CircleStep> {
        self.step()
    }
}

/// Gives at least those rows of a circle whose `y` is in `wanted`.
pub(super) fn circle_rows(diameter: i64, wanted: Range<i64>, mut emit: impl FnMut(Row)) {
    if diameter <= 8 * (wanted.end - wanted.start) {
        CircleWalk::new(diameter as u32).flat_map(CircleStep::rows).flatten().for_each(emit);
    } else {
        // Nearly all of the walk would be off screen.
        wanted.step_by(2).for_each(|y| emit(jump_to_row(diameter - 1, y)));
    }
}

/// Where the walk would end row `y`, found by solving its test with a square root.
fn jump_to_row(radius: i64, y: i64) -> Row {
    let across = |up: i64| (radius.unsigned_abs().pow(2) - up.unsigned_abs().pow(2)).isqrt() as i64;
    // Near the sides the midpoint is half a pixel inward of the pixel; near the top, below it.
    let beside = across(y) + 1;
    Row::within(y, if beside > y { beside } else { across(y - 1) }, radius)
}
