//! The vectors of pixels that have passed the depth test, and wait to be shaded.

use fearless_simd::prelude::*;

use crate::draw::solid::Plane;

pub(super) const CAPACITY: usize = 32;

/// The most lanes that a [narrow](crate::SimdLevel::narrow) level has.
pub(super) const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Queued {
    /// A lane that is not drawn has a negative one.
    pub depths: [f32; LANES],
    /// The first pixel's offset from the anchor, and its index in the buffer.
    pub column: f32,
    pub row: f32,
    pub index: u32,
}

/// Each lane's own number.
#[inline(always)]
pub(super) fn lane_numbers<S: Simd>(simd: S) -> S::f32s {
    S::f32s::from_fn(simd, |lane| lane as f32)
}

/// [`Plane::at`] in every lane.
#[inline(always)]
pub(super) fn plane_at<S: Simd>(plane: &Plane, columns: S::f32s, row: f32) -> S::f32s {
    (S::f32s::splat(columns.token(), row) * plane.per_row + plane.at_anchor)
        + columns * plane.per_column
}
