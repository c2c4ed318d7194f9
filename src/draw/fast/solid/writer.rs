//! The short cut's way in.

use fearless_simd::prelude::*;

use super::batch::{BATCH, CAPACITY, Position};
use super::lookup::Lookup;
use super::queue::Queue;
use super::set_up::Group;
use super::small_faces::add_small_face;
use crate::draw::BlendMode;
use crate::draw::fast::prefetch::Prefetcher;
use crate::draw::fast::short_cut::note;
use crate::draw::rows::{Job, Target, is_unoptimised};
use crate::draw::scratch::borrow;
use crate::draw::solid::{Attributes, DepthBuffer, DepthUse, Faces, Output, PixelShader, Planes};
use crate::raster::{Bounds, Span, set_bits};

/// Lends `draw` the short cut, or gives false. It leaves a texture that overhangs its picture to
/// the plain route.
pub(in crate::draw) fn draw_in_depth(
    draw: &dyn Fn(&mut dyn Output),
    target: &mut Target,
    mode: BlendMode,
    depths: DepthBuffer,
    depth_use: DepthUse,
    shader: &PixelShader,
) -> bool {
    if is_unoptimised!() {
        return false;
    }
    let mut table = None;
    let lookup = shader.sampler.as_ref().and_then(|sampler| Lookup::new(sampler, &mut table));
    if lookup.is_some() != shader.sampler.is_some() {
        return false;
    }
    borrow(&BATCH, |batch| {
        let queue = Queue {
            lines: Prefetcher::at(target.pixels),
            pixels: target.pixels,
            stride: target.stride,
            mode,
            depths: DepthBuffer { ..depths },
            depth_use,
            shader,
            lookup,
            batch,
            vector_count: 0,
            primitive_count: 0,
            visible: 0,
            needs: Default::default(),
        };
        let mut writer = VectorWriter { queue, clip: target.clip };
        draw(&mut writer);
        writer.queue.flush();
    });
    true
}

struct VectorWriter<'a> {
    queue: Queue<'a>,
    clip: Bounds,
}

impl Output for VectorWriter<'_> {
    fn clip(&self) -> Bounds {
        self.clip
    }

    fn fill_spans(&mut self, spans: &[Span], planes: &Planes, attributes: &Attributes) {
        note("spans in depth");
        let queue = &mut self.queue;
        queue.shader.level.run(AddSpans { queue, spans, planes, attributes });
    }

    fn fill_faces(&mut self, faces: &Faces) {
        self.queue.shader.level.run(AddFaces(self, faces));
    }
}

struct AddFaces<'a, 'b>(&'a mut VectorWriter<'b>, &'a Faces<'a>);

impl Job for AddFaces<'_, '_> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(writer, faces) = self;
        for first in (0..faces.triangles.len()).step_by(S::f32s::LEN) {
            let group = Group::set_up(simd, faces, first);
            for lane in set_bits(group.small | group.others) {
                if group.small >> lane & 1 == 1 {
                    add_small_face(&mut writer.queue, faces, &group, lane);
                } else {
                    writer.fill_face(faces, first + lane);
                }
            }
        }
    }
}

struct AddSpans<'a, 'b> {
    queue: &'a mut Queue<'b>,
    spans: &'a [Span],
    planes: &'a Planes,
    attributes: &'a Attributes,
}

impl Job for AddSpans<'_, '_> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { queue, spans, planes, attributes } = self;
        // A copy can stay in registers.
        let (planes, lanes, mut count) = (&{ *planes }, S::f32s::LEN, queue.vector_count);
        let mut visible = 0;
        for span in spans {
            let offset = planes.offset(span.start());
            let mut at = Position {
                index: span.index(queue.stride) as u32,
                column: offset.x,
                row: offset.y,
            };
            let mut margins = S::i32s::from_fn(simd, |lane| !(lane as i32)) + span.len as i32;
            for _ in 0..span.len.div_ceil(lanes as u32) {
                if count == CAPACITY {
                    queue.keep(count, visible, || (*planes, *attributes));
                    queue.flush();
                    (count, visible) = (0, 0);
                }
                visible |= queue.test::<S>(count, planes, at, margins);
                count += 1;
                (at.index, at.column, margins) =
                    (at.index + lanes as u32, at.column + lanes as f32, margins - lanes as i32);
            }
        }
        queue.keep(count, visible, || (*planes, *attributes));
    }
}
