//! [`Sampler::sample`] in every lane.

use fearless_simd::prelude::*;
use glam::Vec2 as Pair;

use super::batch::{CAPACITY, LANES, Vector};
use crate::draw::Pixel;
use crate::draw::fast::texels::{Texels, has_small_indices};
use crate::draw::rows::lanes::{Lanes, store};
use crate::draw::solid::{Sampler, Tiles};
use crate::geometry::Point;
use crate::raster::set_bits;

/// Marks the index of a texel that is in an empty place of a map.
const HOLE: u32 = 1 << 31;

pub(super) struct Lookup<'a> {
    texels: Texels<'a>,
    pub grid: Grid<'a>,
}

/// A texture, as sums that give a texel's index in its picture.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    tiles: Option<Tiles<'a>>,
    /// The size of the texture or of a tile, and one over that.
    size: Pair,
    per_texel: Pair,
    /// The index of the first texel, and what a step across and a step down add to it.
    first: i32,
    steps: Point,
    /// The same for a step from one cell of a sheet to the next.
    cell_steps: Point,
}

impl<'a> Lookup<'a> {
    #[inline]
    pub fn new(sampler: &'a Sampler, table: &'a mut Option<[Pixel; 256]>) -> Option<Self> {
        let (Sampler { sprite, tiles }, picture) = (sampler, sampler.sprite.picture.size());
        let fits = |tiles: &Tiles| {
            let cells = Point::new(tiles.columns as i32, (tiles.cell_count / tiles.columns) as i32);
            tiles.cell_count < 1 << 21 && cells.cmple(picture / sprite.region.size()).all()
        };
        if !(sprite.is_inside_picture() && has_small_indices(sprite) && tiles.iter().all(fits)) {
            return None;
        }
        let strides = Point::new(1, picture.x);
        let index = |texel: Point| (sprite.region.top_left() + sprite.unposed(texel)).dot(strides);
        let (first, size) = (index(Point::ZERO), sprite.texels().as_vec2());
        let grid = Grid {
            tiles: *tiles,
            size,
            per_texel: size.recip(),
            first,
            steps: Point::new(index(Point::X), index(Point::Y)) - first,
            cell_steps: sprite.region.size() * strides,
        };
        Some(Self { texels: Texels::new(sprite, table), grid })
    }

    /// Whether every point in a range is in the texture itself, and not in a repeat or a tile.
    #[inline(always)]
    pub fn holds(&self, [least, greatest]: [Pair; 2]) -> bool {
        (least.cmpge(Pair::ZERO) & greatest.cmplt(self.grid.size)).all() & self.grid.tiles.is_none()
    }

    /// Turns each vector's indices into colours.
    #[inline(always)]
    pub fn fetch<S: Simd>(&self, simd: S, vectors: &mut [Vector; CAPACITY], visible: u64) {
        let texels = self.texels;
        if self.grid.tiles.is_none() && texels.indices.is_none() && !texels.sprite.is_recolored() {
            for slot in set_bits(visible) {
                let vector = &mut vectors[slot];
                store::<S>(
                    texels.gather::<S, true>(simd, 0, &vector.texel_indices),
                    &mut vector.colors,
                    0,
                );
            }
            return;
        }
        for slot in set_bits(visible) {
            let vector = &mut vectors[slot];
            let marked = Lanes::<S>::from_slice(simd, &vector.texel_indices[..S::f32s::LEN]);
            (marked & !HOLE).store_slice(&mut vector.texel_indices[..S::f32s::LEN]);
            let colors = texels.gather::<S, false>(simd, 0, &vector.texel_indices);
            let colors = texels.finish::<S, false>(colors, LANES);
            let colors = (marked & HOLE).simd_eq(0).select(colors, Lanes::<S>::splat(simd, 0));
            store::<S>(colors, &mut vector.colors, 0);
        }
    }
}

impl Grid<'_> {
    /// The indices of the texels at some points. Unless it `wraps`, they must be in the texture.
    #[inline(always)]
    pub fn indices<S: Simd>(&self, mut u: S::f32s, mut v: S::f32s, wraps: bool) -> Lanes<S> {
        let mut first = S::i32s::splat(u.token(), self.first);
        if wraps {
            let (column, row);
            (column, u) = divide::<S>(u.floor(), self.size.x, self.per_texel.x);
            (row, v) = divide::<S>(v.floor(), self.size.y, self.per_texel.y);
            if let Some(tiles) = &self.tiles {
                let tile = tiles_at::<S>(tiles, column.to_int(), row.to_int());
                let columns = tiles.columns as f32;
                let (row, column) = divide::<S>(tile.max(0).to_float(), columns, 1.0 / columns);
                first += dot::<S>(column, row, self.cell_steps) | (tile & HOLE as i32);
            }
        }
        (first + dot::<S>(u, v, self.steps)).bitcast()
    }
}

#[inline(always)]
fn dot<S: Simd>(across: S::f32s, down: S::f32s, steps: Point) -> S::i32s {
    across.to_int::<S::i32s>() * steps.x + down.to_int::<S::i32s>() * steps.y
}

/// The quotients and remainders of whole numbers up to 2²¹. The half keeps each product further
/// from a whole number than rounding can move it.
#[inline(always)]
fn divide<S: Simd>(numbers: S::f32s, divisor: f32, reciprocal: f32) -> (S::f32s, S::f32s) {
    let quotients = ((numbers + 0.5) * reciprocal).floor();
    (quotients, numbers - quotients * divisor)
}

/// The tiles at some places of a map, or -1 where there is none to draw.
#[inline(always)]
fn tiles_at<S: Simd>(tiles: &Tiles, columns: S::i32s, rows: S::i32s) -> S::i32s {
    let (simd, size, places) = (columns.token(), tiles.map.size(), tiles.map.places());
    let is_inside = (columns | rows | (!columns + size.x) | (!rows + size.y)).simd_gt(-1);
    let indices = is_inside.select(rows * size.x + columns, S::i32s::splat(simd, -1));
    let found = Lanes::<S>::from_fn(
        simd,
        #[inline(always)]
        |lane| places.get(indices[lane] as u32 as usize).copied().flatten().unwrap_or(u32::MAX),
    );
    found.simd_lt(tiles.cell_count).select(found.bitcast(), S::i32s::splat(simd, -1))
}
