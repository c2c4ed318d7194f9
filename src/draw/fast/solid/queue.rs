//! Filling a batch with the vectors that pass the depth test, and drawing it.

use fearless_simd::prelude::*;

use super::batch::{Batch, CAPACITY, Position, Primitive, plane_at};
use super::lookup::Lookup;
use super::stages::{Needs, Stages};
use super::store::store_batch;
use crate::draw::fast::prefetch::Prefetcher;
use crate::draw::rows::Job;
use crate::draw::solid::{Attributes, DepthBuffer, DepthUse, PixelShader, Planes};
use crate::draw::{BlendMode, Pixel};
use crate::raster::set_bits;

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
    /// A bit for each vector that has a visible pixel. Packing those vectors together would be
    /// slower: each store's address would wait for the depth test before it.
    pub visible: u64,
}

impl Queue<'_> {
    /// Puts a vector in a slot of the batch, and gives that slot's bit if any of it is visible.
    ///
    /// `margins` is negative in the lanes that are outside the shape.
    #[inline(always)]
    pub fn test<S: Simd>(
        &mut self,
        slot: usize,
        planes: &Planes,
        position: Position,
        margins: S::i32s,
    ) -> u64 {
        let (simd, index) = (margins.token(), position.index as usize);
        let [least, greatest] = planes.depth_range;
        let new = plane_at(simd, &planes.depth, position).max(least).min(greatest);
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
        u64::from(signs.simd_eq(0).any_true()) << (slot % CAPACITY)
    }

    /// Keeps the new vectors up to the slot `end`, if any is visible. `primitive` says what they
    /// are a part of.
    #[inline(always)]
    pub fn keep(
        &mut self,
        end: usize,
        visible: u64,
        primitive: impl FnOnce() -> (Planes, Attributes),
    ) {
        if visible != 0 {
            self.visible |= visible;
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
        (self.vector_count, self.primitive_count) = (0, 0);
        (self.visible, self.needs) = Default::default();
    }
}

struct Flush<'a, 'b>(&'a mut Queue<'b>);

impl Job for Flush<'_, '_> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(queue) = self;
        let Batch { vectors, primitives } = queue.batch;
        let visible = queue.visible;
        Stages { simd, vectors, visible, primitives }.shade(
            queue.shader,
            queue.lookup.as_ref(),
            queue.needs,
        );
        store_batch(
            simd,
            set_bits(visible).map(|slot| &vectors[slot]),
            queue.pixels,
            queue.depths.view(),
            queue.depth_use,
            queue.mode,
        );
    }
}
