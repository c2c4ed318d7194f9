//! Rows of pixels, a SIMD vector at a time.
//!
//! Each loop is written once, as a [`Job`], and compiled for every SIMD level. That works only if
//! everything beneath it is inlined, which is why `#[inline(always)]` is all over.

pub(super) mod blending;
pub(super) mod lanes;
mod level;
mod recolor;
mod target;
mod wide;

pub(super) use lanes::MAX_LANES;
pub(super) use level::Job;
pub use level::SimdLevel;
pub(super) use recolor::Recolor;
pub(super) use target::{SharedFlag, Target};
