//! The pixels between two parallel lines. Two strips cross in a turned rectangle,
//! such as a thick line's body or a rotated sprite.

use core::ops::{Range, RangeInclusive};

use super::edge::{Edge, FAR, NO_COLUMNS, divide};
use super::span::WidePoint;

/// The pixels where a linear function of the position lies in a range, a row at a time.
#[derive(Clone, Debug)]
pub(crate) struct Strip {
    left: Edge,
    right: Edge,
    /// The rows, counted from the current one, that a level strip covers.
    rows: Range<i64>,
}

impl Strip {
    /// Where `value + gradient · (x, rows down)` is within `range`.
    #[inline(always)]
    pub fn new(value: i128, gradient: WidePoint, range: RangeInclusive<i128>) -> Self {
        let (low, high) = (range.start() - value, range.end() - value);
        if gradient.x < 0 || (gradient.x == 0 && gradient.y < 0) {
            return Self::new(0, -gradient, -high..=-low);
        }
        // Solving `low <= step * n <= high` gives n from ceil(low / step) to floor(high / step).
        let step = if gradient.x > 0 { gradient.x } else { gradient.y.max(1) };
        let (first, end) = (low + i128::from(step - 1), high + i128::from(step));
        if gradient.x > 0 {
            let edge = |start| Edge::new(start, -gradient.y, step);
            Self { left: edge(first), right: edge(end), rows: 0..FAR }
        } else {
            let edge = |column: i64| Edge::new(column.into(), 0, 1);
            Self {
                left: edge(-FAR),
                right: edge(FAR),
                rows: divide(first, step).0..divide(end, step).0,
            }
        }
    }

    /// Gives this row's columns that are in both strips, and moves both down a row.
    #[inline(always)]
    pub fn step_with(&mut self, other: &mut Self) -> Range<i64> {
        let (a, b) = (self.step(), other.step());
        a.start.max(b.start)..a.end.min(b.end)
    }

    #[inline(always)]
    fn step(&mut self) -> Range<i64> {
        let covered = self.rows.contains(&0);
        self.rows = self.rows.start - 1..self.rows.end - 1;
        let columns = self.left.step()..self.right.step();
        if covered { columns } else { NO_COLUMNS }
    }
}
