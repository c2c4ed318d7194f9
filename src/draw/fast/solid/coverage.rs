//! The first pass: which pixels a shape covers, and which of those pass the depth test.

use fearless_simd::prelude::*;

use super::lookup::Lookup;
use super::queue::{CAPACITY, Queued, lane_numbers, plane_at};
use super::shade::Shading;
use crate::draw::fast::short_cut::note;
use crate::draw::rows::lanes::first_lanes;
use crate::draw::rows::{Job, Target, is_unoptimised};
use crate::draw::solid::{
    DepthBuffer, DepthUse, PixelShader, Primitive, SUBPIXEL_BITS, ScreenTriangle,
};
use crate::draw::{BlendMode, Pixel};
use crate::raster::{Bounds, Span, TriangleWalk, WidePoint};

/// What one drawing call keeps from triangle to triangle.
pub(in crate::draw) struct SolidShortCut<'a> {
    shading: Shading<'a>,
    queue: [Queued; CAPACITY],
}

impl<'a> SolidShortCut<'a> {
    /// It leaves a texture that overhangs its picture to the plain route. `table` is room for the
    /// colours of an indexed picture.
    #[inline]
    pub fn new(
        shader: &'a PixelShader<'a>,
        depth_use: DepthUse,
        mode: BlendMode,
        table: &'a mut Option<[Pixel; 256]>,
    ) -> Option<Self> {
        if is_unoptimised!() {
            return None;
        }
        let lookup = match &shader.sampler {
            Some(sampler) => Some(Lookup::new(sampler, table)?),
            None => None,
        };
        let shading = Shading { shader, lookup, depth_use, mode };
        Some(Self { shading, queue: [Queued::default(); _] })
    }

    #[inline]
    pub fn fill_triangle(
        &mut self,
        target: &mut Target,
        depths: &mut DepthBuffer,
        triangle: &ScreenTriangle,
        primitive: &Primitive,
    ) {
        if !is_unoptimised!() {
            let level = target.level;
            level.run(FillTriangle(
                Pass { short_cut: self, target, depths, primitive, count: 0 },
                triangle,
            ));
        }
    }

    pub fn fill_spans(
        &mut self,
        target: &mut Target,
        depths: &mut DepthBuffer,
        spans: &[Span],
        primitive: &Primitive,
    ) {
        if !is_unoptimised!() {
            note("spans in depth");
            let level = target.level;
            level.run(FillSpans(
                Pass { short_cut: self, target, depths, primitive, count: 0 },
                spans,
            ));
        }
    }
}

/// The drawing of one primitive.
struct Pass<'a, 'b, 'c, 'd> {
    short_cut: &'a mut SolidShortCut<'b>,
    target: &'a mut Target<'c>,
    depths: &'a mut DepthBuffer<'d>,
    primitive: &'a Primitive,
    /// How many vectors are in the queue.
    count: usize,
}

struct FillSpans<'a, 'b, 'c, 'd>(Pass<'a, 'b, 'c, 'd>, &'a [Span]);

impl Job for FillSpans<'_, '_, '_, '_> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(mut pass, spans) = self;
        for &span in spans {
            pass.add_span(simd, span);
        }
        pass.flush(simd);
    }
}

struct FillTriangle<'a, 'b, 'c, 'd>(Pass<'a, 'b, 'c, 'd>, &'a ScreenTriangle);

impl Job for FillTriangle<'_, '_, '_, '_> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(mut pass, triangle) = self;
        let (bounds, clip) = (triangle.bounds(), pass.target.clip);
        if bounds.width() <= SMALL && bounds.height() <= 4 * SMALL {
            note("small triangle in depth");
            pass.add_small_triangle(simd, triangle, bounds.overlap(clip).unwrap_or_default());
        } else {
            note("triangle in depth");
            for row in TriangleWalk::clipped(triangle.0, SUBPIXEL_BITS, clip) {
                if let Some(span) = clip.cut(row.y, row.columns) {
                    pass.add_span(simd, span);
                }
            }
        }
        pass.flush(simd);
    }
}

/// Up to this width, testing every pixel of a triangle's box is quicker than finding its spans.
const SMALL: i64 = 32;

impl Pass<'_, '_, '_, '_> {
    #[inline(always)]
    fn add_span<S: Simd>(&mut self, simd: S, span: Span) {
        let (index, offset) =
            (span.index(self.target.stride), self.primitive.planes.offset(span.start()));
        let (mut done, mut column) = (0, offset.x);
        while done < span.len as usize {
            self.add::<S>(index + done, column, offset.y, first_lanes(simd, span.len as usize - done));
            (done, column) = (done + S::f32s::LEN, column + S::f32s::LEN as f32);
        }
    }

    /// A pixel is inside if none of the three edge functions is negative there.
    #[inline(always)]
    fn add_small_triangle<S: Simd>(&mut self, simd: S, triangle: &ScreenTriangle, area: Bounds) {
        let [a, b, c] = triangle.0;
        let (b, c) = if triangle.signed_area() > 0 { (b, c) } else { (c, b) };
        let corner = area.top_left();
        let edges = [
            EdgeFunction::new(a, b, corner),
            EdgeFunction::new(b, c, corner),
            EdgeFunction::new(c, a, corner),
        ];
        let (first, offset) = (self.target.index(corner), self.primitive.planes.offset(corner));
        let (width, stride) = (area.width() as usize, self.target.stride as usize);
        let mut left = 0;
        while left < width {
            let columns = S::i32s::from_fn(simd, |lane| lane as i32) + left as i32;
            let past_box = S::i32s::splat(simd, width as i32 - 1) - columns;
            let mut first_edge = columns * edges[0].per_column + edges[0].at_corner;
            let mut second_edge = columns * edges[1].per_column + edges[1].at_corner;
            let mut third_edge = columns * edges[2].per_column + edges[2].at_corner;
            let (mut index, mut row) = (first + left, offset.y);
            for _ in area.rows() {
                let covered = (first_edge | second_edge | third_edge | past_box).simd_gt(-1);
                self.add::<S>(index, offset.x + left as f32, row, covered);
                first_edge += edges[0].per_row;
                second_edge += edges[1].per_row;
                third_edge += edges[2].per_row;
                (index, row) = (index + stride, row + 1.0);
            }
            left += S::f32s::LEN;
        }
    }

    /// Queues a vector if any of it is visible. There is no branch on that, since it would often be
    /// mispredicted.
    #[inline(always)]
    fn add<S: Simd>(&mut self, index: usize, column: f32, row: f32, covered: S::mask32s) {
        let (simd, planes, lanes) = (covered.token(), &self.primitive.planes, S::f32s::LEN);
        let [least, greatest] = planes.depth_range;
        let depths =
            plane_at::<S>(&planes.depth, lane_numbers(simd) + column, row).max(least).min(greatest);
        let mut visible = covered;
        if self.short_cut.shading.depth_use != DepthUse::Ignore {
            let stored = &self.depths.depths[index - self.depths.first..][..lanes];
            visible &= depths.simd_ge(S::f32s::from_slice(simd, stored));
        }
        let queued = &mut self.short_cut.queue[self.count % CAPACITY];
        visible.select(depths, -depths).store_slice(&mut queued.depths[..lanes]);
        (queued.column, queued.row, queued.index) = (column, row, index as u32);
        self.count += usize::from(visible.any_true());
        if self.count == CAPACITY {
            self.flush(simd);
        }
    }

    #[inline(always)]
    fn flush<S: Simd>(&mut self, simd: S) {
        let SolidShortCut { shading, queue } = &*self.short_cut;
        if self.count > 0 {
            shading.shade(simd, &queue[..self.count], self.primitive, self.target, self.depths);
        }
        self.count = 0;
    }
}

/// Twice the area that a pixel's centre makes with an edge of a clockwise triangle.
struct EdgeFunction {
    at_corner: i32,
    per_column: i32,
    per_row: i32,
}

impl EdgeFunction {
    /// From one pixel to the next it changes by a multiple of the sub-pixels in a pixel. So it can
    /// be divided by that many, rounding down, and keep its sign everywhere.
    #[inline(always)]
    fn new(from: WidePoint, to: WidePoint, corner: WidePoint) -> Self {
        let (along, center) = (to - from, (corner << SUBPIXEL_BITS) + (1 << (SUBPIXEL_BITS - 1)));
        // Left edges run up, and top edges run right. Only those own the centres that lie on them.
        let is_top_left = (along.y < 0) | ((along.y == 0) & (along.x > 0));
        let area = along.perp_dot(center - from) - i64::from(!is_top_left);
        Self {
            at_corner: (area >> SUBPIXEL_BITS) as i32,
            per_column: -along.y as i32,
            per_row: along.x as i32,
        }
    }
}
