//! Shapes that mirror left to right and top to bottom: circles, ellipses and rounded boxes.
//!
//! Such a shape is its box, less an *inset* at both ends of each row. The fill
//! and the outline both follow from the insets.

use std::ops::Range;

use super::circle::circle_rows;
use super::ellipse::ellipse_rows;
use super::span::{Bounds, Span, SpanList};

/// The spans at `y` and `-y` of a round shape, in half pixels from its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Twice the row's distance from the centre.
    pub y: i64,
    /// The row's pixels run from `-reach` to `reach`, so there are `reach + 1` of them.
    pub reach: i64,
}

impl Row {
    /// The row that ends at the last pixel centre up to `limit`, in a shape that reaches `widest`.
    pub(super) fn within(y: i64, limit: i64, widest: i64) -> Self {
        Self { y, reach: limit - ((limit ^ widest) & 1) }
    }
}

/// How a shape fills its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roundness {
    /// An ellipse, which in a square box is the circle.
    Ellipse,
    /// Straight sides between quarter circles of this radius.
    Corners(i32),
}

/// The insets of some consecutive rows of a shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile<'a> {
    pub shape: Bounds,
    /// The row of `insets[0]`.
    pub top: i64,
    pub insets: &'a [u32],
}

impl<'a> Profile<'a> {
    /// Works out the insets of `rows`, which are rows of `shape`, into `insets`.
    pub fn new(shape: Bounds, kind: Roundness, rows: Range<i64>, insets: &'a mut Vec<u32>) -> Self {
        let (width, height) = (shape.width(), shape.height());
        let (curve_width, curve_height) = match kind {
            Roundness::Ellipse => (width, height),
            Roundness::Corners(radius) => {
                let diameter = (2 * i64::from(radius.max(0)) + 1).min(width).min(height);
                (diameter, diameter)
            }
        };
        // The curve's halves are pulled apart by the straight sides, if there are any.
        let depth = |y: i64| (y - shape.top).min(shape.bottom - 1 - y);
        let curve_y = |y: i64| (curve_height - 1 - 2 * depth(y)).max((curve_height - 1) & 1);
        let innermost = (shape.top + height / 2).clamp(rows.start, rows.end - 1);
        let wanted = curve_y(innermost)..curve_y(rows.start).max(curve_y(rows.end - 1)) + 1;

        insets.clear();
        insets.resize((rows.end - rows.start) as usize, 0);
        let store = |row: Row| {
            let depth = (curve_height - 1 - row.y) / 2;
            for y in [shape.top + depth, shape.bottom - 1 - depth] {
                if rows.contains(&y) {
                    insets[(y - rows.start) as usize] = ((curve_width - 1 - row.reach) / 2) as u32;
                }
            }
        };
        if curve_width == curve_height {
            circle_rows(curve_width, wanted, store);
        } else {
            ellipse_rows(curve_width, curve_height, wanted, store);
        }
        Self { shape, top: rows.start, insets }
    }

    /// The filled shape's span in row `y`, whose inset is `inset`.
    #[inline]
    pub fn span(self, y: i64, inset: u32, clip: Bounds) -> Option<Span> {
        clip.cut(y, self.shape.left + i64::from(inset)..self.shape.right - i64::from(inset))
    }

    /// The outline: the filled pixels with a left, right, upper or lower neighbour outside.
    ///
    /// The profile must hold the rows next to the clip too, where the shape has them.
    pub fn outline(self, out: &mut SpanList) {
        let Bounds { left, right, .. } = self.shape;
        let inset = |y: i64| match self.insets.get((y - self.top) as usize) {
            Some(&inset) => i64::from(inset),
            None => right - left,
        };
        for y in self.shape.top.max(out.clip.top)..self.shape.bottom.min(out.clip.bottom) {
            let outer = inset(y);
            let inner = (outer + 1).max(inset(y - 1)).max(inset(y + 1));
            if left + inner < right - inner {
                out.push(y, left + outer..left + inner);
                out.push(y, right - inner..right - outer);
            } else {
                out.push(y, left + outer..right - outer);
            }
        }
    }
}
