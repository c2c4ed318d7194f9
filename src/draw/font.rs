//! Fixed-width fonts, kept as one word of bits for each row of each glyph.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Color, Sheet};
use crate::error::{Error, Result};
use crate::geometry::Point;

/// One character's rows, in blocks of eight.
pub(super) type Glyph<'a> = &'a [[u64; 8]];

/// The shapes of some characters, all of one size. A character that it lacks is drawn as a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    size: Point,
    /// Every glyph's rows, the leftmost pixel lowest, in blocks of eight. The first glyph is
    /// the box.
    blocks: Vec<[u64; 8]>,
    /// Where each character's blocks start: by code for Latin-1, by search for the rest.
    latin: Box<[u32; 256]>,
    others: BTreeMap<char, u32>,
}

impl Font {
    /// The most pixels that a glyph may have each way.
    pub const MAX_GLYPH_SIZE: i32 = 64;

    /// The 8 by 8 font: Latin-1, Greek, box drawing, blocks and hiragana.
    pub fn built_in() -> &'static Self {
        static FONT: LazyLock<Font> = LazyLock::new(|| {
            use font8x8::{
                BASIC_UNICODE, BLOCK_UNICODE, BOX_UNICODE, GREEK_UNICODE, HIRAGANA_UNICODE,
                LATIN_UNICODE,
            };
            let sets = [
                &BASIC_UNICODE[..],
                &LATIN_UNICODE,
                &GREEK_UNICODE,
                &BOX_UNICODE,
                &BLOCK_UNICODE,
                &HIRAGANA_UNICODE,
            ];
            let mut font = Font::empty(Point::splat(8));
            for glyph in sets.into_iter().flatten() {
                // The tables have blanks where they have no glyph.
                if glyph.1 != [0; 8] || glyph.0 == '\u{a0}' {
                    font.add(glyph.0, glyph.1.map(u64::from));
                }
            }
            font
        });
        &FONT
    }

    /// A font whose glyphs are the cells of `sheet`, in the order of `characters`.
    ///
    /// Only the glyphs' shapes are kept, and text takes its paint when drawn. On a
    /// sheet with transparency the shape is what is at least half opaque. On an
    /// opaque sheet it is what differs from the commonest colour.
    ///
    /// ```
    /// use roundel::{Color, Font, Image, Sheet, Text};
    /// let digits = Image::from_rows(&["###..#..", "#.#..#..", "###..#.."], &[('#', Color::WHITE)])?;
    /// let font = Font::from_sheet(&Sheet::new(digits, (4, 3))?, "01")?;
    /// assert_eq!(Text::new("101").font(&font).size(), (12, 3).into());
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn from_sheet(sheet: &Sheet, characters: &str) -> Result<Self> {
        let (size, image) = (sheet.cell_size(), sheet.image());
        if size.max_element() > Self::MAX_GLYPH_SIZE {
            return Err(Error::invalid(format!(
                "glyphs of {} by {} are past the limit of 64 by 64; use smaller ones with `Text::scale`",
                size.x, size.y
            )));
        }
        let (named, cells) = (characters.chars().count(), sheet.cell_count() as usize);
        if named > cells {
            return Err(Error::invalid(format!(
                "{named} characters are named, but the sheet has {cells} cells; check the cell size"
            )));
        }
        let background =
            image.colors().all(|color| color.a == 255).then(|| commonest(image.colors()));
        let is_ink =
            |color: Color| background.map_or(color.a >= 128, |background| color != background);
        let mut font = Self::empty(size);
        for (index, character) in (0..).zip(characters.chars()) {
            let corner = sheet.sprite(index).region.top_left();
            let bit = |x: i32, y: i32| {
                u64::from(image.pixel(corner + Point::new(x, y)).is_some_and(is_ink)) << x
            };
            font.add(character, (0..size.y).map(|y| (0..size.x).map(|x| bit(x, y)).sum()));
        }
        Ok(font)
    }

    /// A font with only a space and the box for missing characters.
    fn empty(size: Point) -> Self {
        // The box leaves a gap to the right and below, as glyphs do.
        let last = (size - 2).max(Point::ZERO);
        let box_row = |y: i32| match y {
            _ if y == 0 || y == last.y => u64::MAX >> (63 - last.x),
            _ if y < last.y => 1 | 1 << last.x,
            _ => 0,
        };
        let mut font =
            Self { size, blocks: Vec::new(), latin: Box::new([0; 256]), others: BTreeMap::new() };
        font.add(char::REPLACEMENT_CHARACTER, (0..size.y).map(box_row));
        font.add(' ', (0..size.y).map(|_| 0));
        font
    }

    fn add(&mut self, character: char, rows: impl IntoIterator<Item = u64>) {
        let (start, mut rows) = (self.blocks.len() as u32, rows.into_iter());
        self.blocks.extend(
            (0..self.size.y).step_by(8).map(|_| [0; 8].map(|blank| rows.next().unwrap_or(blank))),
        );
        match self.latin.get_mut(character as usize) {
            Some(slot) => *slot = start,
            None => drop(self.others.insert(character, start)),
        }
    }

    /// The width and height of every glyph.
    #[inline]
    pub fn glyph_size(&self) -> Point {
        self.size
    }

    #[inline]
    pub(super) fn glyph(&self, character: char) -> Glyph<'_> {
        let start = self.latin.get(character as usize).or_else(|| self.others.get(&character));
        &self.blocks[start.map_or(0, |&start| start as usize)..]
            [..(self.size.y as usize).div_ceil(8)]
    }
}

fn commonest(colors: impl Iterator<Item = Color>) -> Color {
    let mut counts = BTreeMap::new();
    colors.for_each(|color| *counts.entry(color).or_insert(0_u32) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(Color::BLACK, |(color, _)| color)
}
