//! Sprites that are scaled or turned by quarters. It is 2 to 4 times as fast.
//!
//! Each vector of texels is fetched once for all the rows that show it. If the sprite is enlarged,
//! those texels lie close together, so fetching them is one load and a shuffle.

use alloc::vec::Vec;

use fearless_simd::prelude::*;

use super::prefetch::Prefetcher;
use super::short_cut::note;
use super::texels::{Texels, has_small_indices, is_cut_out, lay};
use crate::draw::rows::lanes::{Lanes, MAX_LANES, load};
use crate::draw::rows::{Job, Target};
use crate::draw::scratch::{borrow, scratch};
use crate::draw::{BlendMode, Sprite};
use crate::raster::{Bounds, WidePoint};

/// Up to this size, 32 bits of fraction find every texel exactly.
const LARGEST: i32 = 1 << 15;
/// More rows than this at a time would push each other out of the cache.
const BAND: usize = 8;

scratch!(static SHARES: Vec<u32>);

/// The sprite lies inside its picture, and is not rotated.
#[inline(never)]
pub(super) fn blit_scaled(
    target: &mut Target,
    corner: WidePoint,
    sprite: &Sprite,
    mode: BlendMode,
) -> bool {
    let is_empty = sprite.texels().min_element() <= 0;
    if mode != BlendMode::Normal
        || sprite.size.max_element() > LARGEST
        || !has_small_indices(sprite)
        || is_empty
    {
        return false;
    }
    let Some(area) = &Bounds::new(corner, sprite.size.as_i64vec2()).overlap(target.clip) else {
        return true;
    };
    borrow(&SHARES, |shares| {
        let (width, height) = (area.width() as usize, area.height() as usize);
        let padded = width.next_multiple_of(MAX_LANES);
        shares.resize(shares.len().max(height + 2 * padded), 0);
        let (rows, rest) = shares.split_at_mut(height);
        let (columns, shuffles) = rest[..2 * padded].split_at_mut(padded);
        index_shares(sprite, 1, area.top - corner.y, rows);
        index_shares(sprite, 0, area.left - corner.x, &mut columns[..width]);
        let last = columns[width - 1];
        columns[width..].fill(last);
        if is_cut_out(sprite, area.width() * area.height()) {
            note("scaled cut-out");
            target.level.run(Scaled::<true> { target, area, sprite, rows, columns, shuffles });
        } else {
            note("scaled");
            target.level.run(Scaled::<false> { target, area, sprite, rows, columns, shuffles });
        }
    });
    true
}

/// How far into the picture the sprite's columns or rows look, from its `first` on. A column's
/// share and a row's add up to a texel's index.
#[inline(always)]
fn index_shares(sprite: &Sprite, axis: usize, first: i64, shares: &mut [u32]) {
    let (pixels, source_axis) =
        (i64::from(sprite.size[axis]), axis ^ usize::from(sprite.transposed));
    let half_step = ((sprite.texels()[axis] as u64) << 31).div_ceil(pixels as u64) as i64;
    let (first, step) = match [sprite.flip_x, sprite.flip_y][axis] {
        true => (pixels - 1 - first, -2 * half_step),
        false => (first, 2 * half_step),
    };
    let unit = [1, sprite.picture.size().x as u32][source_axis];
    let mut place =
        (2 * first + 1) * half_step + (i64::from(sprite.region.top_left()[source_axis]) << 32);
    for share in shares {
        *share = (place >> 32) as u32 * unit;
        place += step;
    }
}

struct Scaled<'a, 'b, const CUT_OUT: bool> {
    target: &'a mut Target<'b>,
    area: &'a Bounds,
    sprite: &'a Sprite<'a>,
    rows: &'a [u32],
    /// The last is repeated to fill a vector.
    columns: &'a mut [u32],
    /// Room for as many.
    shuffles: &'a mut [u32],
}

impl<const CUT_OUT: bool> Job for Scaled<'_, '_, CUT_OUT> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { target, area, sprite, mut rows, columns, shuffles } = self;
        let mut table = None;
        let texels = Texels::new(sprite, &mut table);
        let (lanes, width, stride) = (Lanes::<S>::LEN, area.width() as usize, target.stride);
        // Four lanes are fetched as soon one by one, and SSE2 has no such shuffle.
        let is_enlarged = !sprite.transposed && sprite.size.x >= sprite.region.width;
        let is_shuffled = is_enlarged && texels.indices.is_none() && lanes > 4;
        if is_shuffled {
            // Each vector's first column becomes where to load, and the lanes pick their bytes
            // there.
            for (columns, shuffle) in
                columns.chunks_exact_mut(lanes).zip(shuffles.chunks_exact_mut(lanes))
            {
                let lowest = columns[0].min(columns[lanes - 1]);
                let offsets = Lanes::<S>::from_slice(simd, columns) - lowest;
                (offsets * 0x0404_0404 + 0x0302_0100).store_slice(shuffle);
                columns[0] = lowest;
            }
        }

        let (mut start, pixels) = (target.index(area.top_left()) as u32, &mut *target.pixels);
        let ahead = Prefetcher::below(pixels, stride);
        while let [row, later @ ..] = rows {
            let band = 1 + later.iter().take(BAND - 1).take_while(|next| *next == row).count();
            let (row, end) = (*row, start + band as u32 * stride);
            let vectors = columns.chunks_exact(lanes).zip(shuffles.chunks_exact(lanes));
            for (index, (columns, shuffle)) in vectors.take(width.div_ceil(lanes)).enumerate() {
                let top = if is_shuffled {
                    let shuffle = Lanes::<S>::from_slice(simd, shuffle).to_bytes();
                    load(simd, texels.colors, (row + columns[0]) as usize).swizzle_dyn(shuffle)
                } else {
                    texels.gather::<S, CUT_OUT>(simd, row, columns)
                };
                let top = texels.finish::<S, CUT_OUT>(top, width - index * lanes);
                let mut at = start + (index * lanes) as u32;
                while at < end {
                    lay::<S, CUT_OUT>(top, pixels, at);
                    ahead.fetch(at as usize);
                    at += stride;
                }
            }
            (rows, start) = (&rows[band..], end);
        }
    }
}
