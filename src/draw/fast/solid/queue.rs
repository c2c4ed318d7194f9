//! Filling a batch with the vectors that pass the depth test, and drawing it.

use fearless_simd::prelude::*;

use super::batch::{Batch, CAPACITY, Position, Primitive, plane_at};
use super::lookup::Lookup;
use super::stages::{Needs, Stages};
use super::store::store_batch;
use crate::draw::fast::prefetch::Prefetcher;
use crate::draw::rows::Job;
use crate::draw::solid::{Attributes, DepthBuffer, DepthUse, PixelShader, Plane, Planes};
use crate::draw::{BlendMode, Pixel};

pub(super) struct Queue<'a> {
    pub pixels: &'a mut [Pixel],
    pub stride: u32,
    pub lines: Prefetcher,
    pub mode: BlendMode,
    pub depths: DepthBuffer<'a>,
    pub depth_use: DepthUse,
    pub shader: &'a PixelShader<'a>,
    pub lookup: Option<Lookup<'a>>,
    pub batch: &'a mut Batch,
    /// How much of the batch is in use, and what that needs.
    pub vector_count: usize,
    pub primitive_count: usize,
    pub needs: Needs,
}

impl Queue<'_> {
    /// Puts a vector in a slot of the batch, and gives 1 if any of it is visible. Otherwise the slot
    /// is used again: a branch on that would often be mispredicted.
    ///
    /// `margins` is negative in the lanes that are outside the shape.
    #[inline(always)]
    pub fn test<S: Simd>(
        &mut self,
        slot: usize,
        (plane, [least, greatest]): (Plane, [f32; 2]),
        position: Position,
        margins: S::i32s,
    ) -> usize {
        let (simd, index) = (margins.token(), position.index as usize);
        let new = plane_at(simd, &plane, position).max(least).min(greatest);
        let old = S::f32s::from_slice(
            simd,
            &self.depths.depths[index - self.depths.first..][..S::f32s::LEN],
        );
        let is_tested = if self.depth_use == DepthUse::Ignore { 0 } else { -1 };
        let lead: S::i32s = (new - old).bitcast();
        let signs = (margins | (lead & is_tested)) & i32::MIN;

        self.lines.fetch(index);
        let vector = &mut self.batch.vectors[slot % CAPACITY];
        vector.depths.set::<S>((new.bitcast::<S::i32s>() | signs).bitcast());
        (vector.position, vector.primitive) = (position, self.primitive_count as u32);
        signs.simd_eq(0).any_true().into()
    }

    /// Keeps the vectors up to the slot `end`. If any is new, `primitive` says what they are part of.
    #[inline(always)]
    pub fn keep(&mut self, end: usize, primitive: impl FnOnce() -> (Planes, Attributes)) {
        if end > self.vector_count {
            let (planes, attributes) = primitive();
            self.batch.primitives[self.primitive_count % CAPACITY] =
                Primitive { planes, attributes };
            (self.vector_count, self.primitive_count) = (end, self.primitive_count + 1);
            self.needs.add(&attributes, self.lookup.as_ref());
            // A game's function must not be asked about a pixel that this primitive hides.
            if self.shader.function.is_some() {
                self.flush();
            }
        }
    }

    /// Draws the vectors that wait, and empties the batch.
    #[inline(never)]
    pub fn flush(&mut self) {
        self.shader.level.run(Flush(self));
        (self.vector_count, self.primitive_count, self.needs) = (0, 0, Needs::default());
    }
}

struct Flush<'a, 'b>(&'a mut Queue<'b>);

impl Job for Flush<'_, '_> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(queue) = self;
        let Batch { vectors, primitives } = queue.batch;
        let vectors = &mut vectors[..queue.vector_count];
        Stages { simd, vectors, primitives }.shade(
            queue.shader,
            queue.lookup.as_ref(),
            queue.needs,
        );
        store_batch(simd, vectors, queue.pixels, queue.depths.view(), queue.depth_use, queue.mode);
    }
}
