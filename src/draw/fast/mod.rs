//! Short cuts. Each gives the same pixels as the plain route, for one common case, and says what it
//! gains on that route. `tests.rs` holds each to that, and fails if one is no longer reached.
//! The gains are from the benchmark; see `docs/performance.md`.
//!
//! Skip this folder on a first reading: with `Canvas::without_short_cuts`, none of it runs.

mod blit;
mod clear;
mod dots;
mod fills;
mod glyph_masks;
mod ink;
mod overprint;
#[cfg(feature = "std")]
mod palette;
mod profile_cache;
mod round;
mod row_copies;
mod short_cut;
mod small_circles;
mod spans;
mod writer;

pub(super) use blit::blit;
pub(super) use clear::clear;
pub(super) use fills::fill_spans;
#[cfg(feature = "std")]
pub(super) use palette::map_colors;
pub(super) use short_cut::ShortCut;

#[cfg(test)]
mod tests;
