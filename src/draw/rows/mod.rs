//! Rows of pixels, a SIMD vector at a time.
//!
//! Each loop is written once, as a [`Job`], and compiled for every SIMD level. That works only if
//! everything beneath it is inlined, which is why `#[inline(always)]` is all over.

pub(super) mod blending;
mod build;
pub(super) mod lanes;
mod level;
mod recolor;
mod target;
mod wide;

#[cfg(test)]
pub(super) use build::UNOPTIMISED;
pub(super) use build::is_unoptimised;
pub(super) use lanes::MAX_LANES;
pub(super) use level::Job;
pub use level::SimdLevel;
pub(super) use recolor::Recolor;
pub(super) use target::{SharedFlag, Target, blend_each};
