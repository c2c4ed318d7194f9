//! Triangles, a row at a time between two edges.
//!
//! Vertices lie on pixel corners, and a pixel is in when its centre is. One long
//! edge runs from the top vertex to the bottom one. Two short edges, which meet
//! at the middle vertex, face it.

use core::ops::Range;

use super::edge::Edge;
use super::shape::{Shape, Workspace};
use super::span::{Bounds, SpanList, WidePoint};
use crate::geometry::Point;

/// The rows of a triangle, from the top.
#[derive(Clone, Debug)]
pub struct TriangleWalk {
    rows: Range<i64>,
    long: Edge,
    short: Edge,
    /// The short edge that takes over in row `middle`.
    lower: Edge,
    middle: i64,
}

/// One row of a triangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriangleStep {
    /// The row.
    pub y: i64,
    /// The columns whose centres are inside. Near a sharp tip there may be none.
    pub columns: Range<i64>,
    /// The remainders of the long and the short edge. One that reaches twice
    /// its edge's height carries a pixel into that edge's column.
    pub remainders: [i64; 2],
}

impl TriangleWalk {
    /// The whole triangle, in either winding.
    pub fn new(vertices: [Point; 3]) -> Self {
        Self::clipped(vertices.map(|vertex| vertex.as_i64vec2()), 0, Bounds::EVERYWHERE)
    }

    /// The triangle's rows that `clip` has too. The lowest `bits` of each coordinate are a fraction
    /// of a pixel, which only triangles in depth have.
    #[inline(always)]
    pub(crate) fn clipped([a, b, c]: [WidePoint; 3], bits: u32, clip: Bounds) -> Self {
        let by_height = |p: WidePoint, q: WidePoint| if p.y <= q.y { (p, q) } else { (q, p) };
        let (a, b) = by_height(a, b);
        let (b, bottom) = by_height(b, c);
        let (top, middle) = by_height(a, b);
        // The first row whose centres are level with a vertex, or below it.
        let row = |vertex: WidePoint| (vertex.y + ((1 << bits) - 1) / 2) >> bits;
        let first = row(top).max(clip.top);
        let turn = row(middle).max(first);
        Self {
            rows: first..row(bottom).min(clip.bottom),
            long: Edge::between(top, bottom, bits, first),
            short: Edge::between(top, middle, bits, first),
            lower: Edge::between(middle, bottom, bits, turn),
            middle: turn,
        }
    }
}

impl Iterator for TriangleWalk {
    type Item = TriangleStep;

    #[inline(always)]
    fn next(&mut self) -> Option<TriangleStep> {
        let y = self.rows.next()?;
        if y == self.middle {
            self.short = self.lower;
        }
        let remainders = [self.long.remainder, self.short.remainder];
        let (long, short) = (self.long.step(), self.short.step());
        Some(TriangleStep { y, columns: long.min(short)..long.max(short), remainders })
    }
}

/// The triangle whose vertices lie on these pixel corners.
#[derive(Clone, Copy)]
pub(crate) struct Triangle(pub [WidePoint; 3]);

impl Shape for Triangle {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        TriangleWalk::clipped(self.0, 0, out.clip).for_each(|row| out.push(row.y, row.columns));
    }
}
