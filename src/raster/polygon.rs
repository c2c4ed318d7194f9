//! Even-odd polygon fill.
//!
//! Each edge flips one bit in every row that it crosses. Read from the left, a
//! row's set bits then start and end its spans in turn. Nothing is sorted, so
//! the time grows with the number of crossings and no faster.

use super::edge::Edge;
use super::shape::{Shape, Workspace};
use super::span::{Bounds, SpanList, WidePoint};

/// The polygon whose vertices lie on these pixel corners.
pub(crate) struct Polygon<'a>(pub &'a [WidePoint]);

impl Shape for Polygon<'_> {
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace) {
        let (points, crossings) = (self.0, &mut work.grid);
        let Some(area) = Bounds::around(points).overlap(out.clip) else { return };
        crossings.reset(area);
        for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
            let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
            let rows = top.y.max(area.top)..bottom.y.min(area.bottom);
            if !rows.is_empty() {
                let mut edge = Edge::between(top, bottom, 0, rows.start);
                // A crossing beside the clip still counts, so it moves to the clip's side.
                crossings.flip_in_each(rows, || edge.step().max(area.left).min(area.right));
            }
        }
        crossings.spans_between_bits(out);
    }
}
