//! The two built-in fonts. They are put together while Roundel is compiled, so they need no memory
//! of their own when it runs.
//!
//! Our glyphs are drawn as text in `fonts/`, in bands. A band is a line of characters, each above
//! its glyph, and then the glyphs' rows, with `#` for ink. Characters are in rising order.

use alloc::borrow::Cow;

use font8x8::legacy::{
    BASIC_LEGACY, BLOCK_LEGACY, BOX_LEGACY, GREEK_LEGACY, HIRAGANA_LEGACY, LATIN_LEGACY,
};

use super::font::{Font, Tile, is_in_box};
use crate::geometry::Point;

/// font8x8's tables, each with its first character. Our own glyphs fill their gaps, and take the
/// place of those that are wrong.
const FONT8X8: [(char, &[[u8; 8]]); 7] = [
    (' ', BASIC_LEGACY.split_at(0x20).1),
    ('\u{a0}', &LATIN_LEGACY),
    // U+03A2, between these two, is no character.
    ('ΐ', GREEK_LEGACY.split_at(18).0),
    ('Σ', GREEK_LEGACY.split_at(19).1),
    ('─', &BOX_LEGACY),
    ('▀', &BLOCK_LEGACY),
    ('\u{3040}', &HIRAGANA_LEGACY),
];

macro_rules! font {
    ($file:literal, $size:expr, $borrowed:expr) => {{
        const TABLE: Table = Table::read(include_bytes!($file), $size).merged($borrowed);
        static CHARACTERS: [char; TABLE.len] = *TABLE.characters.first_chunk().unwrap();
        static TILES: [Tile; TABLE.len + 1] = *TABLE.with_box($size).first_chunk().unwrap();
        static FONT: Font = Font::new($size, Cow::Borrowed(&CHARACTERS), Cow::Borrowed(&TILES));
        &FONT
    }};
}

impl Font {
    /// The 8 by 8 font. It has the Latin letters of Europe, Greek, Cyrillic, hiragana, box drawing,
    /// blocks, and symbols for games.
    #[inline]
    pub fn built_in() -> &'static Self {
        font!("fonts/8x8.txt", Point::new(8, 8), &FONT8X8)
    }

    /// The 4 by 6 font, which fits 32 columns on a screen of 128 pixels. It has ASCII, the letters
    /// of Latin-1, and symbols for games.
    #[inline]
    pub fn small() -> &'static Self {
        font!("fonts/4x6.txt", Point::new(4, 6), &[])
    }
}

const CAPACITY: usize = 1200;

/// Glyphs in rising order. A `const fn` cannot use a `Vec` or an iterator, hence the plain loops.
struct Table {
    characters: [char; CAPACITY],
    tiles: [Tile; CAPACITY],
    len: usize,
}

impl Table {
    const EMPTY: Self = Self { characters: [' '; CAPACITY], tiles: [0; CAPACITY], len: 0 };

    const fn push(&mut self, character: char, tile: Tile) {
        assert!(
            self.len == 0 || self.characters[self.len - 1] < character,
            "glyphs must be in order"
        );
        (self.characters[self.len], self.tiles[self.len]) = (character, tile);
        self.len += 1;
    }

    const fn read(art: &[u8], size: Point) -> Self {
        let (mut table, mut at) = (Self::EMPTY, 0);
        while at < art.len() {
            let first = table.len;
            while art[at] != b'\n' {
                let (character, length) = decode(art, at);
                if character != ' ' {
                    table.push(character, 0);
                }
                at += length;
            }
            let mut y = 0;
            while y < size.y && first < table.len {
                let mut glyph = first;
                while glyph < table.len {
                    let mut x = 0;
                    while x < size.x as usize {
                        table.tiles[glyph] |=
                            ((art[at + 1 + x] == b'#') as Tile) << (8 * y as usize + x);
                        x += 1;
                    }
                    (glyph, at) = (glyph + 1, at + 1 + x);
                }
                assert!(art[at] == b'\n', "a row must have one glyph for each character");
                y += 1;
            }
            at += 1;
        }
        table
    }

    /// With a space, and the glyphs of `tables` for characters that this one lacks.
    const fn merged(self, tables: &[(char, &[[u8; 8]])]) -> Self {
        let (mut merged, mut own, mut table, mut index) = (Self::EMPTY, 0, 0, 0);
        merged.push(' ', 0);
        loop {
            let next_own = if own < self.len { self.characters[own] } else { char::MAX };
            let next_borrowed = match table < tables.len() {
                true => char::from_u32(tables[table].0 as u32 + index as u32).unwrap(),
                false => char::MAX,
            };
            if own < self.len && next_own <= next_borrowed {
                merged.push(next_own, self.tiles[own]);
                own += 1;
            } else if table < tables.len() {
                // The tables have blanks where they have no glyph.
                let tile = Tile::from_le_bytes(tables[table].1[index]);
                if tile != 0 && merged.characters[merged.len - 1] != next_borrowed {
                    merged.push(next_borrowed, tile);
                }
                (table, index) = if index + 1 < tables[table].1.len() {
                    (table, index + 1)
                } else {
                    (table + 1, 0)
                };
            } else {
                return merged;
            }
        }
    }

    const fn with_box(mut self, size: Point) -> [Tile; CAPACITY] {
        let mut bit = 0;
        while bit < 64 {
            self.tiles[self.len] |= (is_in_box(size, bit % 8, bit / 8) as Tile) << bit;
            bit += 1;
        }
        self.tiles
    }
}

/// The character at `at` in some UTF-8, and its length in bytes.
const fn decode(text: &[u8], at: usize) -> (char, usize) {
    let ones = text[at].leading_ones() as usize;
    let (mut code, mut length) = ((text[at] & 0x7f >> ones) as u32, 1);
    while length < ones {
        (code, length) = (code << 6 | (text[at + length] & 0x3f) as u32, length + 1);
    }
    (char::from_u32(code).unwrap(), length)
}
