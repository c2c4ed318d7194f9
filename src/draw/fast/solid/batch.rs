//! The vectors of pixels that wait to be shaded, and what each stage leaves for the next.

use fearless_simd::prelude::*;

use crate::draw::Pixel;
use crate::draw::scratch::{Scratch, scratch};
use crate::draw::solid::{Attributes, Plane, Planes};

scratch!(pub(super) static BATCH: Batch);

/// One for each bit of a `u64`.
pub(super) const CAPACITY: usize = 64;

/// The most lanes that a [narrow](crate::SimdLevel::narrow) level has.
pub(super) const LANES: usize = 8;

pub(super) struct Batch {
    pub vectors: [Vector; CAPACITY],
    pub primitives: [Primitive; CAPACITY],
}

impl Default for Batch {
    fn default() -> Self {
        Self { vectors: [Vector::default(); _], primitives: [Primitive::default(); _] }
    }
}

impl Scratch for Batch {}

#[derive(Clone, Copy, Default)]
pub(super) struct Primitive {
    pub planes: Planes,
    pub attributes: Attributes,
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Vector {
    /// A lane that is not drawn has a negative one.
    pub depths: Floats,
    pub distances: Floats,
    pub weights: [Floats; 2],
    pub texel_indices: [u32; LANES],
    pub colors: [Pixel; LANES],
    pub position: Position,
    /// Which of the batch's primitives it is a part of.
    pub primitive: u32,
}

/// A vector's first pixel: its index in the buffer, and its offset from the anchor.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    pub index: u32,
    pub column: f32,
    pub row: f32,
}

impl Vector {
    #[inline(always)]
    pub fn primitive<'a>(&self, primitives: &'a [Primitive; CAPACITY]) -> &'a Primitive {
        &primitives[self.primitive as usize % CAPACITY]
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Floats(pub [f32; LANES]);

impl Floats {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S) -> S::f32s {
        S::f32s::from_slice(simd, &self.0[..S::f32s::LEN])
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, lanes: S::f32s) {
        lanes.store_slice(&mut self.0[..S::f32s::LEN]);
    }
}

/// [`Plane::at`] for the pixels of a vector.
#[inline(always)]
pub(super) fn plane_at<S: Simd>(
    simd: S,
    plane: &Plane,
    Position { column, row, .. }: Position,
) -> S::f32s {
    let columns = S::f32s::from_fn(simd, |lane| lane as f32) + column;
    (S::f32s::splat(simd, row) * plane.per_row + plane.at_anchor) + columns * plane.per_column
}
