//! Text at scale 1, as masks of 64 columns. It is 5 to 6 times as fast.
//!
//! Every row of a mask takes the same instructions, so no branch depends on the glyphs.

use alloc::vec::Vec;

use super::short_cut::{ShortCut, note};
use super::spans::{SpanSink, Spans};
use super::writer::write_color;
use crate::draw::rows::Target;
use crate::draw::scratch::{borrow, scratch};
use crate::draw::text::Glyphs;
use crate::draw::{Color, Font};
use crate::raster::{Bounds, Span, WidePoint};

// Eight rows of a line, as tiles of 8 by 8 bits from left to right.
scratch!(static STRIP: Vec<u64>);

impl ShortCut for Glyphs<'_> {
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        if self.scale() != 1 {
            return false;
        }
        self.for_each_line(target.clip, |corner, line| {
            if self.font().has_one_tile_a_cell() && line.is_ascii() && !line.contains('\t') {
                write_ascii_line(self.font(), corner, line, target, color);
            } else {
                write_line(self, corner, line, target, color);
            }
        });
        true
    }
}

/// Eight bytes are eight whole tiles, with no layout to work out. That gains another half.
fn write_ascii_line(font: &Font, corner: WidePoint, line: &str, target: &mut Target, color: Color) {
    note("ASCII line");
    let hidden = (target.clip.left - corner.x).max(0) / 64;
    let chunks = line.as_bytes().chunks(8).skip(hidden.try_into().unwrap_or(usize::MAX));
    for (bytes, left) in chunks.zip((corner.x + 64 * hidden..target.clip.right).step_by(64)) {
        let tiles =
            core::array::from_fn(|index| bytes.get(index).map_or(0, |&byte| font.only_tile(byte)));
        let size = WidePoint::new(8 * bytes.len() as i64, font.glyph_size().y.into());
        write_mask(target, tiles, Bounds::new(WidePoint::new(left, corner.y), size), color);
    }
}

fn write_line<'a>(
    glyphs: &Glyphs<'a>,
    corner: WidePoint,
    line: &'a str,
    target: &mut Target,
    color: Color,
) {
    note("any line");
    let (clip, font) = (target.clip, glyphs.font());
    let ([across, down], bottom) = (font.tile_grid(), corner.y + i64::from(font.glyph_size().y));
    // The strip starts two masks early, because a glyph's tiles may begin before the clip.
    let left = corner.x.max(clip.left) - 128;
    borrow(&STRIP, |strip| {
        for (band, top) in (0..down).zip((corner.y..).step_by(8)) {
            let mut right = left;
            strip.clear();
            glyphs.for_each_glyph(line, corner.x, clip, |glyph| {
                let tiles = glyph.tiles.get(band * across..(band + 1) * across);
                if let (Some(tiles), Ok(column)) =
                    (tiles, (corner.x + glyph.left - left).try_into())
                {
                    add_tiles(strip, tiles, column);
                }
                right = corner.x + glyph.end;
            });
            for (&tiles, left) in strip.as_chunks().0.iter().zip((left..right).step_by(64)).skip(2)
            {
                let shape =
                    Bounds { left, top, right: right.min(left + 64), bottom: bottom.min(top + 8) };
                write_mask(target, tiles, shape, color);
            }
        }
    });
}

/// Lays `tiles` side by side on the strip, from its `column`.
#[inline]
fn add_tiles(strip: &mut Vec<u64>, tiles: &[u64], column: usize) {
    let (first, shift) = (column / 8, column % 8);
    if strip.len() <= first + tiles.len() {
        strip.resize((first + tiles.len()) / 32 * 32 + 32, 0);
    }
    // The columns of each row that stay in the first of the two tiles that a glyph's tile lands on.
    let staying = 0x0101_0101_0101_0101 * (0xff >> shift);
    for (index, &tile) in (first..).zip(tiles) {
        strip[index] |= (tile & staying) << shift;
        strip[index + 1] |= (tile & !staying) >> (8 - shift);
    }
}

/// Eight tiles as eight rows of 64 bits: the transpose of 8 by 8 bytes, by swapping ever smaller
/// blocks across the diagonal.
#[inline]
fn transposed(mut words: [u64; 8]) -> [u64; 8] {
    for (step, low) in
        [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)]
    {
        for index in 0..8 {
            if index & step == 0 {
                let difference = ((words[index] >> (8 * step)) ^ words[index + step]) & low;
                words[index] ^= difference << (8 * step);
                words[index + step] ^= difference;
            }
        }
    }
    words
}

/// `shape` is the box of eight `tiles` side by side, or of their top left part.
#[inline(always)]
fn write_mask(target: &mut Target, tiles: [u64; 8], shape: Bounds, color: Color) {
    if let Some(area) = shape.overlap(target.clip) {
        let rows = transposed(tiles).map(|bits| bits >> (area.left - shape.left));
        let rows = &rows[(area.top - shape.top) as usize..(area.bottom - shape.top) as usize];
        let top = Span { x: area.left as u32, y: area.top as u32, len: area.width() as u32 };
        write_color(target, &Mask { rows, top }, color);
    }
}

/// A word of bits for each row, the leftmost pixel lowest, and the span of the top row.
struct Mask<'a> {
    rows: &'a [u64],
    top: Span,
}

impl Spans for Mask<'_> {
    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        let visible = u64::MAX >> (64 - self.top.len);
        for (y, &bits) in (self.top.y..).zip(self.rows) {
            if self.top.len == 64 {
                // The same, but with a constant length the writer's loop is unrolled.
                sink.masked(Span { y, len: 64, ..self.top }, bits);
            } else {
                sink.masked(Span { y, ..self.top }, bits & visible);
            }
        }
    }
}
