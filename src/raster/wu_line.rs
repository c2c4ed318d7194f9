//! Wu's anti-aliased line.
//!
//! At each step along the longer axis, the ideal line passes between two pixels. They share it,
//! and the nearer one gets more.

use super::edge::Edge;
use super::shape::{Shape, Workspace};
use super::span::{Bounds, SpanList, WidePoint};

#[derive(Clone, Copy)]
pub(crate) struct WuLine(pub WidePoint, pub WidePoint);

impl WuLine {
    /// Gives each pixel in `clip` with its coverage, from 1 to 255.
    #[inline]
    pub fn for_each(&self, clip: Bounds, mut emit: impl FnMut(WidePoint, u8)) {
        // A steep line is a shallow one with `x` and `y` traded.
        let extent = (self.1 - self.0).abs();
        let turn =
            |at: WidePoint| if extent.y > extent.x { WidePoint::new(at.y, at.x) } else { at };
        let (a, b) = (turn(self.0), turn(self.1));
        let (start, end) = if a.x <= b.x { (a, b) } else { (b, a) };
        let (near, far) = (turn(clip.top_left()), turn(WidePoint::new(clip.right, clip.bottom)));

        // The line's height above its start, in 255ths of a pixel and rounded.
        let (run, rise) = ((end.x - start.x).max(1), 255 * (end.y - start.y));
        let first = start.x.max(near.x);
        let skipped = i128::from(first - start.x) * i128::from(2 * rise);
        let mut height = Edge::new(skipped + i128::from(run), 2 * rise, 2 * run);
        for x in first..(end.x + 1).min(far.x) {
            let height = height.step();
            let (y, past) = (start.y + height.div_euclid(255), height.rem_euclid(255) as u8);
            for (y, coverage) in [(y, 255 - past), (y + 1, past)] {
                if coverage > 0 && (near.y..far.y).contains(&y) {
                    emit(turn(WidePoint::new(x, y)), coverage);
                }
            }
        }
    }
}

impl Shape for WuLine {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        self.for_each(out.clip, |at, coverage| {
            out.push(at.y, at.x..at.x + 1);
            out.coverage.push(coverage);
        });
    }
}
