//! Making a font from a picture of its glyphs.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use super::font::{Font, Tile, is_in_box};
use crate::draw::{Color, Image, Sheet};
use crate::error::{Error, Result};
use crate::geometry::Point;

impl Font {
    /// A font whose glyphs are the cells of `sheet`, in the order of `characters`.
    ///
    /// Only the glyphs' shapes are kept, and text takes its paint when drawn. On a sheet with
    /// transparency, the shape is what is at least half opaque. On an opaque sheet, it is what
    /// stands out from the commonest colour at least half as much as the usual ink does. So specks
    /// and faint edges are left out.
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
        let is_ink = ink_test(image);
        // A space is blank unless the sheet has one. If a character is named twice, the last
        // counts.
        let corners = (0..).map(|index: u32| Some(sheet.sprite(index).region.top_left()));
        let cells: BTreeMap<char, Option<Point>> =
            [(' ', None)].into_iter().chain(characters.chars().zip(corners)).collect();
        let mut tiles = Vec::new();
        for corner in cells.values() {
            add_glyph(&mut tiles, size, |at| {
                image.pixel(corner.map(|corner| corner + at)).is_some_and(&is_ink)
            });
        }
        add_glyph(&mut tiles, size, |at| is_in_box(size, at.x, at.y));
        Ok(Self::new(size, cells.into_keys().collect(), tiles.into()))
    }
}

fn add_glyph(tiles: &mut Vec<Tile>, size: Point, is_ink: impl Fn(Point) -> bool) {
    for top in (0..size.y).step_by(8) {
        for left in (0..size.x).step_by(8) {
            let pixel = |bit: i32| Point::new(left + bit % 8, top + bit / 8);
            let inked = (0..64).filter(|&bit| pixel(bit).cmplt(size).all() && is_ink(pixel(bit)));
            tiles.push(inked.map(|bit| 1 << bit).sum());
        }
    }
}

fn ink_test(image: &Image) -> impl Fn(Color) -> bool {
    let mut counts = BTreeMap::new();
    image.colors().for_each(|color| *counts.entry(color).or_insert(0_u64) += 1);
    let paper = counts.iter().max_by_key(|entry| entry.1).map_or(Color::BLACK, |entry| *entry.0);
    let contrast = move |color: Color| {
        let differences = color.map_rgb(paper, u8::abs_diff);
        u64::from(differences.r.max(differences.g).max(differences.b))
    };
    // The usual ink is the colour that does the most to mark the paper. Squaring keeps a crowd of
    // specks from counting for much.
    let ink = counts.iter().max_by_key(|&(&color, count)| contrast(color).pow(2) * count);
    let ink_contrast = ink.map_or(0, |ink| contrast(*ink.0)).max(1);
    let is_opaque = counts.keys().all(|color| color.a >= 128);
    move |color| if is_opaque { 2 * contrast(color) >= ink_contrast } else { color.a >= 128 }
}
