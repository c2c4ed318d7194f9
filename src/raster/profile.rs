//! Shapes that mirror left to right and top to bottom: circles, ellipses and rounded boxes.
//!
//! Such a shape is its box, less an *inset* at both ends of each row. The fill
//! and the outline both follow from the insets.

use alloc::vec::Vec;
use core::ops::Range;

use super::circle::circle_rows;
use super::ellipse::ellipse_rows;
use super::row::Row;
use super::shape::{Shape, Workspace};
use super::span::{Bounds, Span, SpanList};

/// How a shape fills its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roundness {
    /// An ellipse, which in a square box is the circle.
    Ellipse,
    /// Straight sides between quarter circles of this radius.
    Corners(i32),
}

/// A filled circle, ellipse or rounded box.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub shape: Bounds,
    pub kind: Roundness,
}

impl Round {
    /// Walks the shape, and gives the profile of some `rows`.
    pub fn profile<'a>(&self, rows: Range<i64>, insets: &'a mut Vec<u32>) -> Profile<'a> {
        insets.resize((rows.end - rows.start) as usize, 0);
        Profile::new(self.shape, self.kind, rows.start, insets)
    }
}

impl Shape for Round {
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace) {
        if let Some(area) = self.shape.overlap(out.clip) {
            self.profile(area.rows(), &mut work.insets).fill(area, |span| out.spans.push(span));
        }
    }
}

/// The outermost pixels of a round shape.
#[derive(Clone, Copy)]
pub(crate) struct RoundOutline(pub Round);

impl RoundOutline {
    /// Whether a pixel of `area` is outermost depends on the rows above and below it too.
    #[inline]
    pub fn rows_for(&self, area: Bounds) -> Range<i64> {
        (area.top - 1).max(self.0.shape.top)..(area.bottom + 1).min(self.0.shape.bottom)
    }
}

impl Shape for RoundOutline {
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace) {
        if let Some(area) = self.0.shape.overlap(out.clip) {
            let profile = self.0.profile(self.rows_for(area), &mut work.insets);
            profile.outline(area, |span| out.spans.push(span));
        }
    }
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
    /// Works out the insets of the shape's rows from `top` down, as many as `insets` has room for.
    pub fn new(shape: Bounds, kind: Roundness, top: i64, insets: &'a mut [u32]) -> Self {
        let rows = top..top + insets.len() as i64;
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

        insets.fill(0);
        let store = |row: Row| {
            let (depth, inset) = row.in_box(curve_width, curve_height);
            for y in [shape.top + depth, shape.bottom - 1 - depth] {
                if rows.contains(&y) {
                    insets[(y - rows.start) as usize] = inset as u32;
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

    /// The filled shape's pixels in the columns of `clip`.
    #[inline(always)]
    pub fn fill(self, clip: Bounds, mut emit: impl FnMut(Span)) {
        let Bounds { left, right, .. } = self.shape;
        for (y, &inset) in (self.top..).zip(self.insets) {
            if let Some(span) = clip.cut(y, left + i64::from(inset)..right - i64::from(inset)) {
                emit(span);
            }
        }
    }

    /// The outline: the filled pixels with a left, right, upper or lower neighbour outside.
    ///
    /// The profile must hold the rows next to the clip too, where the shape has them.
    #[inline(always)]
    pub fn outline(self, clip: Bounds, mut emit: impl FnMut(Span)) {
        let Bounds { left, right, .. } = self.shape;
        let inset = |y: i64| {
            self.insets.get((y - self.top) as usize).map_or(right - left, |&inset| inset.into())
        };
        let rows = self.shape.top.max(clip.top)..self.shape.bottom.min(clip.bottom);
        let (mut above, mut outer) = (inset(rows.start - 1), inset(rows.start));
        for y in rows {
            let below = inset(y + 1);
            let inner = (outer + 1).max(above).max(below);
            // Where the two sides meet there is no hole, and they must not overlap.
            let hole = (left + inner).min(right - outer)..(right - inner).max(left + inner);
            if let Some(span) = clip.cut(y, left + outer..hole.start) {
                emit(span);
            }
            if let Some(span) = clip.cut(y, hole.end..right - outer) {
                emit(span);
            }
            (above, outer) = (outer, below);
        }
    }
}
