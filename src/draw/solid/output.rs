//! The last stage: test each pixel's depth, shade it and store it.

use super::depth::{DepthBuffer, DepthUse};
use super::interpolation::Primitive;
use super::shading::PixelShader;
use super::triangle::ScreenTriangle;
use crate::draw::Canvas;
use crate::draw::fast::SolidShortCut;
use crate::draw::scratch::Raster;
use crate::raster::{Shape, Span, SpanList, WidePoint, Workspace};

/// Where the pixels of one drawing call go, and how they are coloured.
pub(super) struct Output<'a, 'b> {
    pub canvas: Canvas<'a>,
    pub depths: DepthBuffer<'a>,
    pub depth_use: DepthUse,
    pub shader: &'a PixelShader<'a>,
    pub short_cut: Option<&'a mut SolidShortCut<'b>>,
    pub raster: &'a mut Raster,
}

impl Output<'_, '_> {
    #[inline]
    pub fn fill_triangle(&mut self, triangle: &ScreenTriangle, primitive: &Primitive) {
        match &mut self.short_cut {
            Some(short_cut) => short_cut.fill_triangle(
                &mut self.canvas.target,
                &mut self.depths,
                triangle,
                primitive,
            ),
            None => self.fill(primitive, |list, work| triangle.rasterise(list, work)),
        }
    }

    /// Draws the pixels that `rasterise` gives.
    #[inline(never)]
    pub fn fill(
        &mut self,
        primitive: &Primitive,
        rasterise: impl FnOnce(&mut SpanList, &mut Workspace),
    ) {
        let Raster { list, work } = &mut *self.raster;
        list.reset(self.canvas.target.clip);
        rasterise(list, work);
        if let Some(short_cut) = &mut self.short_cut {
            return short_cut.fill_spans(
                &mut self.canvas.target,
                &mut self.depths,
                &list.spans,
                primitive,
            );
        }
        for at in 0..list.spans.len() {
            let Span { x, y, len } = self.raster.list.spans[at];
            (x..x + len).for_each(|x| self.draw_pixel(primitive, Span { x, y, len: 1 }));
        }
    }

    fn draw_pixel(&mut self, primitive: &Primitive, pixel: Span) {
        let (at, index): (WidePoint, _) = (pixel.start(), pixel.index(self.canvas.target.stride));
        let depth = primitive.planes.depth(primitive.planes.offset(at));
        // The test comes first, so a hidden pixel is never shaded. In a tie, the later one wins.
        if self.depth_use != DepthUse::Ignore && depth < self.depths.get(index) {
            return;
        }
        let color = self.shader.shade(primitive, at, depth);
        if color.a == 0 {
            return;
        }
        if self.depth_use == DepthUse::TestAndWrite && color.a >= DepthBuffer::LEAST_ALPHA {
            self.depths.set(index, depth);
        }
        let under = &mut self.canvas.target.pixels[index];
        *under = self.canvas.mode.apply(color, (*under).into()).into();
        self.canvas.count_writes(&[pixel]);
    }
}
