//! Fonts: the shapes of glyphs, one bit for each pixel.

use alloc::borrow::Cow;

use crate::geometry::Point;

/// Eight by eight pixels of a glyph. Each row is a byte, with the top one lowest, and the leftmost
/// pixel is a byte's lowest bit.
pub(in crate::draw) type Tile = u64;

/// The shapes of some characters. A character that it lacks is drawn as a box.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Font {
    size: Point,
    is_proportional: bool,
    /// In order, for searching.
    characters: Cow<'static, [char]>,
    /// Each character's tiles in reading order, and then those of the box.
    tiles: Cow<'static, [Tile]>,
    /// The glyph of each character up to U+00FF, plus 1, or 0. It spares most text the search.
    latin: [u16; 256],
}

impl Font {
    /// The most pixels that a glyph may have each way.
    pub const MAX_GLYPH_SIZE: i32 = 64;

    pub(super) const fn new(
        size: Point,
        characters: Cow<'static, [char]>,
        tiles: Cow<'static, [Tile]>,
    ) -> Self {
        let sorted = match &characters {
            Cow::Borrowed(sorted) => *sorted,
            Cow::Owned(sorted) => sorted.as_slice(),
        };
        let (mut latin, mut glyph) = ([0; 256], 0);
        while glyph < sorted.len() && (sorted[glyph] as usize) < latin.len() {
            latin[sorted[glyph] as usize] = glyph as u16 + 1;
            glyph += 1;
        }
        Self { size, is_proportional: false, characters, tiles, latin }
    }

    /// The same glyphs, each only as wide as its ink, with one pixel after it. A space is half a
    /// cell wide. For a built-in font this allocates nothing.
    ///
    /// ```
    /// use roundel::{Font, Text};
    /// let font = Font::built_in().proportional();
    /// assert!(Text::new("ill").font(&font).size().x < Text::new("www").font(&font).size().x);
    /// ```
    pub fn proportional(&self) -> Self {
        Self { is_proportional: true, ..self.clone() }
    }

    /// The size of a glyph's cell. In a proportional font, only the height holds for every glyph.
    #[inline]
    pub fn glyph_size(&self) -> Point {
        self.size
    }

    /// Every character that it has, in order.
    pub fn characters(&self) -> &[char] {
        &self.characters
    }

    /// The number of a character's glyph, if it has one.
    #[inline]
    pub(super) fn glyph(&self, character: char) -> Option<usize> {
        match self.latin.get(character as usize) {
            Some(&entry) => usize::from(entry).checked_sub(1),
            None => self.characters.binary_search(&character).ok(),
        }
    }

    /// How many tiles a glyph has across and down.
    #[inline]
    pub(in crate::draw) fn tile_grid(&self) -> [usize; 2] {
        self.size.to_array().map(|side| (side as u8).div_ceil(8).into())
    }

    /// A glyph's tiles, or with `None` those of the box.
    #[inline]
    pub(super) fn tiles(&self, glyph: Option<usize>) -> &[Tile] {
        let [across, down] = self.tile_grid();
        &self.tiles[glyph.unwrap_or(self.characters.len()) * across * down..][..across * down]
    }

    /// Whether it is fixed, 8 wide and at most 8 high.
    #[inline]
    pub(in crate::draw) fn has_one_tile_a_cell(&self) -> bool {
        !self.is_proportional && self.size.x == 8 && self.size.y <= 8
    }

    /// In such a font, what gives the tile for an ASCII character.
    #[inline]
    pub(in crate::draw) fn ascii_tiles(&self) -> impl Fn(u8) -> Tile + Copy {
        let (latin, tiles) = (&self.latin, &*self.tiles);
        #[inline(always)]
        move |ascii| match latin[ascii as usize] {
            0 => tiles[tiles.len() - 1],
            entry => tiles[entry as usize - 1],
        }
    }

    /// How many blank columns to skip on a glyph's left, and how far it moves the pen.
    #[inline(always)]
    pub(super) fn spacing(&self, tiles: &[Tile]) -> (i64, i64) {
        if self.is_proportional { self.ink_spacing(tiles) } else { (0, self.size.x.into()) }
    }

    fn ink_spacing(&self, tiles: &[Tile]) -> (i64, i64) {
        // A bit for each column that has ink in any row.
        let mut columns = 0;
        for (tile, shift) in tiles.iter().zip((0..8 * self.tile_grid()[0]).step_by(8).cycle()) {
            columns |=
                u64::from(tile.to_le_bytes().iter().fold(0, |bits, row| bits | row)) << shift;
        }
        match columns.checked_ilog2() {
            Some(last) => {
                (columns.trailing_zeros().into(), (last + 2 - columns.trailing_zeros()).into())
            }
            None => (0, i64::from(self.size.x + 1) / 2),
        }
    }
}

/// Whether a pixel is part of the box for missing characters. The box leaves a gap to the right
/// and below, as glyphs do.
pub(super) const fn is_in_box(size: Point, x: i32, y: i32) -> bool {
    let (right, bottom) =
        (if size.x > 1 { size.x - 2 } else { 0 }, if size.y > 1 { size.y - 2 } else { 0 });
    x <= right && y <= bottom && (x == 0 || y == 0 || x == right || y == bottom)
}
