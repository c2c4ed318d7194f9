//! Laying out text and drawing it.

use super::font::Glyph;
use super::rows::Mask;
use super::{Canvas, Font, Paint};
use crate::geometry::{Point, Position};
use crate::raster::{Bounds, SpanList, WidePoint, runs};

/// Columns from one tab stop to the next.
const TAB: usize = 4;

/// Which part of each line lies at the position that text is drawn at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Lines start there.
    #[default]
    Left,
    /// Lines are centred on it.
    Center,
    /// Lines end just before it.
    Right,
}

/// A string with its font, scale and alignment. For the defaults, draw a plain `&str`.
///
/// Lines end at `\n` or `\r\n`, and tabs stop at every fourth column.
///
/// ```
/// use roundel::{Align, Color, Image, Text};
/// let title = Text::new("GAME\nOVER").scale(2).align(Align::Center);
/// assert_eq!(title.size(), (64, 32).into());
/// Image::new(160, 120)?.canvas().text((80, 44), title, Color::WHITE);
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    string: &'a str,
    font: &'a Font,
    scale: i32,
    align: Align,
    line_gap: u16,
}

impl<'a> Text<'a> {
    /// `string` in the built-in font, at scale 1, aligned left.
    #[inline]
    pub fn new(string: &'a str) -> Self {
        Self { string, font: Font::built_in(), scale: 1, align: Align::Left, line_gap: 0 }
    }

    /// In another font.
    pub fn font(self, font: &'a Font) -> Self {
        Self { font, ..self }
    }

    /// With each pixel of a glyph as a block of `scale` by `scale`. Zero or less draws nothing.
    pub fn scale(self, scale: i32) -> Self {
        Self { scale: scale.max(0), ..self }
    }

    /// With another alignment.
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With `pixels` of space between lines, whatever the scale.
    pub fn line_gap(self, pixels: u16) -> Self {
        Self { line_gap: pixels, ..self }
    }

    /// The width of the longest line and the height of all lines, in pixels.
    pub fn size(&self) -> Point {
        let columns = self.string.lines().map(|line| cells(line).count()).max().unwrap_or(0);
        let lines = self.string.lines().count() as i64;
        let size = self.cell().saturating_mul(WidePoint::new(columns as i64, lines));
        let gaps = WidePoint::new(0, (lines - 1).max(0) * i64::from(self.line_gap));
        size.saturating_add(gaps).min(WidePoint::splat(i32::MAX.into())).as_ivec2()
    }

    fn cell(&self) -> WidePoint {
        self.font.glyph_size().as_i64vec2() * i64::from(self.scale)
    }
}

impl<'a, S: AsRef<str> + ?Sized> From<&'a S> for Text<'a> {
    #[inline]
    fn from(string: &'a S) -> Self {
        Self::new(string.as_ref())
    }
}

/// The character in each column of a line, with tabs turned into spaces.
#[inline]
fn cells(line: &str) -> impl Iterator<Item = char> {
    let (mut characters, mut column, mut in_tab) = (line.chars(), 0, false);
    std::iter::from_fn(move || {
        let character = if in_tab { '\t' } else { characters.next()? };
        column += 1;
        in_tab = character == '\t' && column % TAB != 0;
        Some(if character == '\t' { ' ' } else { character })
    })
}

impl Canvas<'_> {
    /// Draws a `&str`, a `&String` or a [`Text`]. The top of its first line is at `position`.
    #[inline]
    pub fn text<'t, 'p>(
        &mut self,
        position: impl Position,
        text: impl Into<Text<'t>>,
        paint: impl Into<Paint<'p>>,
    ) {
        if let Some(at) = self.locate(position) {
            self.paint_text(at, &text.into(), &paint.into());
        }
    }

    fn paint_text(&mut self, mut at: WidePoint, text: &Text, paint: &Paint) {
        let (cell, clip) = (text.cell(), self.clip);
        for line in text.string.lines() {
            if at.y >= clip.bottom || text.scale == 0 {
                return;
            }
            if at.y + cell.y > clip.top {
                let width = || cell.x.saturating_mul(cells(line).count() as i64).min(1 << 60);
                let left = match text.align {
                    Align::Left => at.x,
                    Align::Center => at.x - width() / 2,
                    Align::Right => at.x - width(),
                };
                let first = (clip.left - left).max(0) / cell.x;
                let end = (clip.right - left + cell.x - 1).max(0) / cell.x;
                let mut visible = cells(line).take(end as usize);
                visible.by_ref().take(first as usize).for_each(drop);
                let glyphs = visible.map(|character| text.font.glyph(character));
                let corner = WidePoint::new(left + first * cell.x, at.y);
                if text.scale == 1 {
                    self.paint_glyphs(corner, cell, glyphs, paint);
                } else {
                    self.paint_with(paint, |list| {
                        enlarge(corner, cell, text.scale.into(), glyphs, list)
                    });
                }
            }
            at.y += cell.y + i64::from(text.line_gap);
        }
    }

    /// Packs as many glyphs as fit side by side into each mask of 64 columns.
    fn paint_glyphs<'g>(
        &mut self,
        mut corner: WidePoint,
        cell: WidePoint,
        mut glyphs: impl Iterator<Item = Glyph<'g>>,
        paint: &Paint,
    ) {
        let mut batch: [Glyph; 16] = [&[]; 16];
        let room = batch.len().min((64 / cell.x) as usize);
        loop {
            let count = batch[..room]
                .iter_mut()
                .zip(&mut glyphs)
                .map(|(slot, glyph)| *slot = glyph)
                .count();
            if count == 0 {
                return;
            }
            let width = count as i64 * cell.x;
            for (block, top) in (0..cell.y).step_by(8).enumerate() {
                let mut rows = [0; 8];
                for glyph in batch[..count].iter().rev() {
                    rows =
                        std::array::from_fn(|row| rows[row] << (cell.x % 64) | glyph[block][row]);
                }
                let shape = Bounds::new(
                    corner + WidePoint::Y * top,
                    WidePoint::new(width, (cell.y - top).min(8)),
                );
                if let Some(mask) = Mask::clipped(&rows, shape, self.clip) {
                    self.paint(&mask, paint);
                }
            }
            corner.x += width;
        }
    }
}

/// Gives the spans of glyphs whose every pixel is a block of `scale` by `scale`.
fn enlarge<'g>(
    mut corner: WidePoint,
    cell: WidePoint,
    scale: i64,
    glyphs: impl Iterator<Item = Glyph<'g>>,
    list: &mut SpanList,
) {
    for glyph in glyphs {
        for (row, &bits) in (0..).zip(glyph.as_flattened()) {
            let top = corner.y + row * scale;
            for run in runs(bits) {
                let [start, end] =
                    [run.start, run.end].map(|column| corner.x + i64::from(column) * scale);
                (top.max(list.clip.top)..(top + scale).min(list.clip.bottom))
                    .for_each(|y| list.push(y, start..end));
            }
        }
        corner.x += cell.x;
    }
}
