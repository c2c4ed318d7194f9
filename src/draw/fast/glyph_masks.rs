//! Text at scale 1, as tiles of 8 by 8 bits. It is 5 to 13 times as fast.
//!
//! Every tile takes the same instructions, so no branch depends on the glyphs.

use alloc::vec::Vec;

use super::short_cut::{ShortCut, note};
use super::spans::{SpanSink, Spans};
use super::writer::write_color;
use crate::draw::rows::Target;
use crate::draw::scratch::{borrow, scratch};
use crate::draw::text::Glyphs;
use crate::draw::{Color, Font};
use crate::raster::{Bounds, WidePoint};

/// Times a byte, it gives a tile with that byte in every row.
const EACH_ROW: u64 = 0x0101_0101_0101_0101;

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

/// Each byte is one whole tile, with no layout to work out. That gains another half.
fn write_ascii_line(font: &Font, corner: WidePoint, line: &str, target: &mut Target, color: Color) {
    note("ASCII line");
    let size = WidePoint::new(8 * line.len() as i64, font.glyph_size().y.into());
    let (bytes, tile_of) = (line.as_bytes(), font.ascii_tiles());
    let tile = {
        #[inline(always)]
        move |index: usize| tile_of(bytes[index])
    };
    write_tiles(target, Bounds::new(corner, size), tile, color);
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
    // The strip starts early, because a glyph's tiles may begin before the clip.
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
            let right = right.min(left + 8 * strip.len() as i64);
            let tiles = strip.as_slice();
            let shape = Bounds { left, top, right, bottom: bottom.min(top + 8) };
            write_tiles(target, shape, |index| tiles[index], color);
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
    let staying = EACH_ROW * (0xff >> shift);
    for (index, &tile) in (first..).zip(tiles) {
        strip[index] |= (tile & staying) << shift;
        strip[index + 1] |= (tile & !staying) >> (8 - shift);
    }
}

/// `shape` is the box of some tiles side by side, or of their top left part.
#[inline(always)]
fn write_tiles(
    target: &mut Target,
    shape: Bounds,
    tile: impl Fn(usize) -> u64 + Copy,
    color: Color,
) {
    if let Some(area) = shape.overlap(target.clip) {
        write_color(target, &Tiles { corner: shape.top_left(), area, tile }, color);
    }
}

/// The part that is in `area` of the tiles that start at `corner`.
struct Tiles<F> {
    corner: WidePoint,
    area: Bounds,
    tile: F,
}

impl<F: Fn(usize) -> u64 + Copy> Spans for Tiles<F> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        let Self { corner, area, tile } = *self;
        let (hidden_rows, rows) = (8 * (area.top - corner.y), u64::MAX >> (64 - 8 * area.height()));
        let (first, end) = ((area.left - corner.x) as usize, (area.right - corner.x) as usize);
        let (mut column, left) = (first, (area.left as usize).wrapping_sub(first));
        while column < end {
            let mut bits = (tile(column / 8) >> hidden_rows) & rows;
            let next = (column | 7) + 1;
            if column % 8 > 0 || next > end {
                let width = next.min(end) - column;
                bits = (bits >> (column % 8)) & (EACH_ROW * (0xff >> (8 - width)));
            }
            if bits != 0 {
                sink.tile::<8>(left.wrapping_add(column) as u32, area.top as u32, bits);
            }
            column = next;
        }
    }
}
