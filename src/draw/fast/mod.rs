//! Short cuts. Each gives the same pixels as the plain route, for one common case, and says what it
//! gains on that route. `tests.rs` holds each to that, and fails if one is no longer reached.
//! The gains are from the benchmark; see `docs/performance.md`.
//!
//! Skip this folder on a first reading: with `Canvas::without_short_cuts`, none of it draws.

mod affine;
mod alphas;
mod batch;
mod blit;
mod clear;
mod coordinates;
mod dots;
mod fills;
mod glyph_masks;
mod ink;
mod one_pixel;
mod overprint;
#[cfg(feature = "std")]
mod palette;
mod picture_ink;
mod prefetch;
mod profile_cache;
mod rims;
mod rotated;
mod round;
mod row_copies;
mod scaled;
mod short_cut;
mod small_blits;
mod small_circles;
mod small_triangles;
mod solid;
mod spans;
mod texels;
mod tiles;
mod unoptimised;
mod writer;

pub(super) use alphas::Alphas;
pub(super) use blit::blit;
pub(super) use clear::clear;
pub(super) use fills::fill_spans;
#[cfg(feature = "std")]
pub(super) use palette::map_colors;
pub(super) use rotated::blit_rotated;
pub(super) use short_cut::ShortCut;
pub(super) use solid::draw_in_depth;
pub(super) use tiles::{Cells, blit_tiles};

#[cfg(test)]
mod tests;
