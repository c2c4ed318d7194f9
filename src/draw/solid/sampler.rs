//! Looking up the nearest texel, in a sprite or in a map of tiles.

use glam::Vec2 as Pair;

use crate::draw::{Color, SimdLevel, Sprite, TileMap};
use crate::geometry::{Point, Vec2, within};

/// Texel coordinates stop here. An `f32` could hardly tell one texel from the next further on.
pub(super) const TEXEL_LIMIT: f32 = (1 << 21) as f32;

/// A texture that can be asked for any texel.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Sampler<'a> {
    /// The texture; or the first cell of the sheet, if there are tiles.
    pub sprite: Sprite<'a>,
    pub tiles: Option<Tiles<'a>>,
}

/// A map, and how its sheet is cut up.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Tiles<'a> {
    pub map: &'a TileMap,
    pub columns: u32,
    pub cell_count: u32,
}

impl Sampler<'_> {
    /// The colour of the texel that holds a point.
    #[inline]
    pub(super) fn sample(&self, point: Pair, level: SimdLevel) -> Color {
        let (sprite, size) = (&self.sprite, self.sprite.texels());
        let texel = point.floor().as_ivec2();
        let Some(corner) = self.corner(texel.div_euclid(size)) else { return Color::TRANSPARENT };
        let in_picture = corner.saturating_add(sprite.unposed(texel.rem_euclid(size)));
        let mut color = [sprite.picture.color(in_picture).into()];
        sprite.recolor_row(&mut color, level);
        color[0].into()
    }

    /// Where the picture has the tile for a column and row. A plain texture is the same tile
    /// everywhere.
    #[inline]
    fn corner(&self, place: Point) -> Option<Point> {
        let region = self.sprite.region;
        let Some(tiles) = &self.tiles else { return Some(region.top_left()) };
        let tile = tiles.map.get(place).filter(|&tile| tile < tiles.cell_count)?;
        Some(
            Point::new((tile % tiles.columns) as i32, (tile / tiles.columns) as i32)
                * region.size(),
        )
    }
}

/// Turns a vertex's `uv` into texels. NaN becomes a number too.
#[inline(always)]
pub(super) fn in_texels(uv: Vec2, texture_size: Vec2) -> Pair {
    (uv * texture_size).as_vec2().map(|coordinate| within(coordinate, -TEXEL_LIMIT, TEXEL_LIMIT))
}

/// The least and the greatest point of a triangle in its texture. The far sides are left out, as
/// they are of a box, so a `uv` of 1 does not wrap round to the first texel.
#[inline(always)]
pub(super) fn texel_range([a, b, c]: [Pair; 3], texture_size: Pair) -> [Pair; 2] {
    let (least, end) = (a.min(b).min(c), a.max(b).max(c));
    let greatest = end - (end.abs() + 1.0) * f32::EPSILON;
    // If all three are 1, there is nothing between the sides.
    let least = Pair::select(end.cmpeq(texture_size), least.min(greatest), least);
    [least, greatest.max(least)]
}
