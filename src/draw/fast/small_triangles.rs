//! Small triangles, by testing every pixel of their box. That gains two thirds on walking.
//!
//! A pixel is in if it is on the inner side of all three edges. That takes no division, no sorting
//! and no branch, and a vector tests several pixels at once.

use fearless_simd::prelude::*;

use super::ink::{Flat, Ink, Translucent};
use super::prefetch::Prefetcher;
use super::short_cut::note;
use crate::draw::Color;
use crate::draw::rows::lanes::{Lanes, MAX_LANES, load, store};
use crate::draw::rows::{Job, Target};
use crate::geometry::Point;
use crate::raster::{Bounds, Span, WidePoint};

/// In a larger box, too many of the tested pixels are outside.
const LARGEST: i64 = 33;

/// `area` is the visible part of the box around the vertices.
#[inline(always)]
pub(super) fn fill_small_triangle(
    vertices: &[WidePoint; 3],
    area: &Bounds,
    target: &mut Target,
    color: Color,
) -> bool {
    let shape = Bounds::around(vertices);
    let end = target.row_range(*area, area.bottom - 1).end + 2 * MAX_LANES;
    if shape.width().max(shape.height()) > LARGEST || end > target.pixels.len() {
        return false;
    }
    // The last column and row of the box lie beyond a corner, so no pixel of theirs is inside.
    let inner = Bounds { right: shape.right - 1, bottom: shape.bottom - 1, ..shape };
    let Some(area) = &inner.overlap(*area) else { return true };
    if color.a == 255 {
        target.level.run(TestPixels { vertices, area, target, ink: Flat(color) });
    } else if target.opaque.get() {
        target.level.run(TestPixels { vertices, area, target, ink: Translucent::<true>(color) });
    } else {
        return false;
    }
    note("small triangle");
    true
}

struct TestPixels<'a, 'b, I> {
    vertices: &'a [WidePoint; 3],
    area: &'a Bounds,
    target: &'a mut Target<'b>,
    ink: I,
}

impl<I: Ink> Job for TestPixels<'_, '_, I> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { vertices, area, target, mut ink } = self;
        let corner = |index: usize| (vertices[index] - area.top_left()).as_ivec2();
        let (a, b, c) = (corner(0), corner(1), corner(2));
        let turn = (b - a).perp_dot(c - a).signum();
        let edges = [Edge::new(a, b, turn), Edge::new(b, c, turn), Edge::new(c, a, turn)];

        let (lanes, width, stride) = (Lanes::<S>::LEN, area.width() as i32, target.stride);
        let (first, pixels) = (target.index(area.top_left()), &mut *target.pixels);
        let brush = ink.brush(simd, Span { x: 0, y: 0, len: lanes as u32 });
        let mut left = 0;
        while (left as i32) < width {
            // Two vectors at a time, since they mostly share their cache lines.
            let columns = S::i32s::from_fn(simd, |lane| lane as i32) + left as i32;
            let mut sides = [[columns; 3]; 2];
            for (half, sides) in sides.iter_mut().enumerate() {
                let columns = columns + (half * lanes) as i32;
                for (side, edge) in sides.iter_mut().zip(&edges) {
                    *side = columns * edge.slope.x + edge.at_first;
                }
                // Columns past the clip are put far outside.
                sides[0] += (S::i32s::splat(simd, width - 1) - columns) >> 31 << 24;
            }
            for y in 0..area.height() as usize {
                let row = &mut pixels[first + left + y * stride as usize..][..2 * lanes];
                Prefetcher::below(row, stride).fetch(lanes);
                for (half, sides) in sides.iter_mut().enumerate() {
                    let under = load(simd, row, half * lanes);
                    let is_outside = (sides[0] | sides[1] | sides[2]).simd_lt(0);
                    store::<S>(is_outside.select(under, brush(under, 0)), row, half * lanes);
                    for (side, edge) in sides.iter_mut().zip(&edges) {
                        *side += edge.slope.y;
                    }
                }
            }
            left += 2 * lanes;
        }
    }
}

/// A linear function of the pixel that is negative outside one edge.
struct Edge {
    at_first: i32,
    slope: Point,
}

impl Edge {
    /// `turn` is the sign of the triangle's area. With no area, every pixel is outside.
    #[inline(always)]
    fn new(from: Point, to: Point, turn: i32) -> Self {
        let inward = (to - from).perp() * turn;
        // A centre on the edge belongs to the shape on its right. Halves are avoided by doubling.
        let at_first = inward.dot(1 - 2 * from) - i32::from(inward.x <= 0);
        Self { at_first, slope: 2 * inward }
    }
}
