//! [`Sampler::sample`] in every lane.

use fearless_simd::prelude::*;
use glam::Vec2 as Pair;

use super::queue::LANES;
use crate::draw::Pixel;
use crate::draw::fast::texels::{Texels, has_small_indices};
use crate::draw::rows::lanes::Lanes;
use crate::draw::solid::{Sampler, Tiles};
use crate::geometry::Point;

/// A texture, as sums that give a texel's index in its picture.
pub(super) struct Lookup<'a> {
    texels: Texels<'a>,
    tiles: Option<Tiles<'a>>,
    /// The size of the texture or of a tile, and one over that.
    size: Pair,
    per_texel: Pair,
    /// The index of the first texel, and what a step across and a step down add to it.
    first: i32,
    steps: [i32; 2],
}

impl<'a> Lookup<'a> {
    #[inline]
    pub fn new(sampler: &'a Sampler, table: &'a mut Option<[Pixel; 256]>) -> Option<Self> {
        let Sampler { sprite, tiles } = sampler;
        let fits = |tiles: &Tiles| {
            let grid = Point::new(tiles.columns as i32, (tiles.cell_count / tiles.columns) as i32);
            let used = grid * sprite.region.size();
            tiles.cell_count < 1 << 21 && used.cmple(sprite.picture.size()).all()
        };
        if !(sprite.is_inside_picture() && has_small_indices(sprite) && tiles.iter().all(fits)) {
            return None;
        }
        let index = |texel: Point| {
            let at = sprite.region.top_left() + sprite.unposed(texel);
            at.y * sprite.picture.size().x + at.x
        };
        let (first, size) = (index(Point::ZERO), sprite.texels().as_vec2());
        Some(Self {
            texels: Texels::new(sprite, table),
            tiles: *tiles,
            size,
            per_texel: size.recip(),
            first,
            steps: [index(Point::X) - first, index(Point::Y) - first],
        })
    }

    /// Whether every point in a range is in the texture itself, and not in a repeat or a tile.
    #[inline(always)]
    pub fn holds(&self, [least, greatest]: [Pair; 2]) -> bool {
        (least.cmpge(Pair::ZERO) & greatest.cmplt(self.size)).all() && self.tiles.is_none()
    }

    /// The texels at some points. `is_inside` is what [`holds`](Self::holds) says of them.
    #[inline(always)]
    pub fn sample<S: Simd>(&self, mut u: S::f32s, mut v: S::f32s, is_inside: bool) -> Lanes<S> {
        let simd = u.token();
        let (mut first, mut is_hole) = (S::i32s::splat(simd, self.first), None);
        if !is_inside {
            let (column, row);
            (column, u) = divide::<S>(u.floor(), self.size.x, self.per_texel.x);
            (row, v) = divide::<S>(v.floor(), self.size.y, self.per_texel.y);
            if let Some(tiles) = &self.tiles {
                let tile = tiles_at::<S>(tiles, column.to_int(), row.to_int());
                is_hole = Some(tile.simd_lt(0));
                first += self.cell_starts::<S>(tiles, tile.max(0));
            }
        }
        let indices =
            first + u.to_int::<S::i32s>() * self.steps[0] + v.to_int::<S::i32s>() * self.steps[1];
        let mut offsets = [0; LANES];
        indices.bitcast::<Lanes<S>>().store_slice(&mut offsets[..S::f32s::LEN]);
        let texels = self.texels.gather::<S, false>(simd, 0, &offsets);
        let texels = self.texels.finish::<S, false>(texels, LANES);
        match is_hole {
            Some(is_hole) => is_hole.select(Lanes::<S>::splat(simd, 0), texels),
            None => texels,
        }
    }

    /// How far each tile's cell is from the first cell, in the picture's texels.
    #[inline(always)]
    fn cell_starts<S: Simd>(&self, tiles: &Tiles, tile: S::i32s) -> S::i32s {
        let (sprite, columns) = (self.texels.sprite, tiles.columns as f32);
        let (row, column) = divide::<S>(tile.to_float(), columns, 1.0 / columns);
        column.to_int::<S::i32s>() * sprite.region.width
            + row.to_int::<S::i32s>() * (sprite.region.height * sprite.picture.size().x)
    }
}

/// The quotients and remainders of whole numbers up to 2²¹. The half keeps each product further from
/// a whole number than rounding can move it.
#[inline(always)]
fn divide<S: Simd>(numbers: S::f32s, divisor: f32, reciprocal: f32) -> (S::f32s, S::f32s) {
    let quotients = ((numbers + 0.5) * reciprocal).floor();
    (quotients, numbers - quotients * divisor)
}

/// The tiles at some places of a map, or -1 where there is none to draw.
#[inline(always)]
fn tiles_at<S: Simd>(tiles: &Tiles, columns: S::i32s, rows: S::i32s) -> S::i32s {
    let (simd, size, places) = (columns.token(), tiles.map.size(), tiles.map.places());
    let is_inside = (columns | rows).simd_gt(-1) & columns.simd_lt(size.x) & rows.simd_lt(size.y);
    let indices = is_inside.select(rows * size.x + columns, S::i32s::splat(simd, -1));
    let found = Lanes::<S>::from_fn(
        simd,
        #[inline(always)]
        |lane| places.get(indices[lane] as u32 as usize).copied().flatten().unwrap_or(u32::MAX),
    );
    found.simd_lt(tiles.cell_count).select(found.bitcast(), S::i32s::splat(simd, -1))
}
