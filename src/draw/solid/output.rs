//! The last stage: test each pixel's depth, shade it and store it.

use super::depth::{DepthBuffer, DepthUse};
use super::faces::Faces;
use super::interpolation::{Attributes, Planes};
use super::shading::PixelShader;
use crate::draw::Canvas;
use crate::draw::scratch::{RASTER, Raster, borrow};
use crate::raster::{Bounds, Shape, Span};

/// Takes the pixels of one drawing call. [`PixelWriter`] is the plain route, and `fast/solid/` has
/// a short cut.
pub(in crate::draw) trait Output {
    fn clip(&self) -> Bounds;

    fn fill_spans(&mut self, spans: &[Span], planes: &Planes, attributes: &Attributes);

    fn fill(&mut self, shape: &dyn Shape, planes: &Planes, attributes: &Attributes) {
        borrow(&RASTER, |Raster { list, work }| {
            list.reset(self.clip());
            shape.rasterise(list, work);
            self.fill_spans(&list.spans, planes, attributes);
        });
    }

    fn fill_face(&mut self, faces: &Faces, index: usize) {
        faces.draw(index, &mut |shape, planes, attributes| self.fill(shape, planes, attributes));
    }

    fn fill_faces(&mut self, faces: &Faces) {
        (0..faces.triangles.len()).for_each(|index| self.fill_face(faces, index));
    }
}

/// Draws a pixel at a time.
pub(super) struct PixelWriter<'a> {
    pub canvas: Canvas<'a>,
    pub depths: DepthBuffer<'a>,
    pub depth_use: DepthUse,
    pub shader: &'a PixelShader<'a>,
}

impl Output for PixelWriter<'_> {
    fn clip(&self) -> Bounds {
        self.canvas.target.clip
    }

    fn fill_spans(&mut self, spans: &[Span], planes: &Planes, attributes: &Attributes) {
        for &Span { x, y, len } in spans {
            (x..x + len).for_each(|x| self.draw_pixel(Span { x, y, len: 1 }, planes, attributes));
        }
    }
}

impl PixelWriter<'_> {
    #[inline]
    fn draw_pixel(&mut self, pixel: Span, planes: &Planes, attributes: &Attributes) {
        let index = pixel.index(self.canvas.target.stride);
        let depth = planes.depth(planes.offset(pixel.start()));
        // The test comes first, so a hidden pixel is never shaded. In a tie, the later one wins.
        if self.depth_use != DepthUse::Ignore && depth < self.depths.get(index) {
            return;
        }
        let color = self.shader.shade(pixel.start(), depth, planes, attributes);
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
