//! Lines of any width, alone and joined.

use super::line::LineWalk;
use super::shape::{Shape, Workspace};
use super::span::{Bounds, SpanList, WidePoint};
use super::thick_line::thick_line;

#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub from: WidePoint,
    pub to: WidePoint,
    pub width: i32,
}

impl Shape for Line {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        match self.width {
            ..=0 => {}
            1 => LineWalk::between(self.from, self.to)
                .clipped(out.clip)
                .for_each(|at| out.push(at.y, at.x..at.x + 1)),
            width => thick_line(self.from, self.to, width.into(), out),
        }
    }
}

/// The union of the lines from each point to the next.
pub(crate) struct Polyline<'a> {
    pub points: &'a [WidePoint],
    pub width: i32,
}

impl Polyline<'_> {
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.points.windows(2).map(|ends| Line { from: ends[0], to: ends[1], width: self.width })
    }
}

impl Shape for Polyline<'_> {
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace) {
        let reach = Bounds::around(self.points).grown(i64::from(self.width) / 2);
        let Some(area) = reach.overlap(out.clip) else { return };
        // Lines overlap where they join or cross. Setting a bit twice is the same as once.
        work.grid.reset(area);
        for line in self.lines() {
            line.rasterise(out, work);
            for span in out.spans.drain(..) {
                work.grid.set(span.y.into(), span.x.into()..(span.x + span.len).into(), true);
            }
        }
        work.grid.spans_of_runs(out);
    }
}
