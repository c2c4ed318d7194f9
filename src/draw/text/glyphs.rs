//! Text as shapes: its glyphs, and the outline and shadow around them.

use super::Font;
use super::layout::{Placed, line_width, place_glyphs};
use super::style::{Align, Style, Text};
use crate::raster::{Bounds, Shape, SpanList, WidePoint, Workspace, runs};

/// The ink of a text whose position is the buffer's pixel `at`.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Glyphs<'a> {
    pub text: &'a Text<'a>,
    pub at: WidePoint,
}

impl<'a> Glyphs<'a> {
    pub fn font(&self) -> &'a Font {
        self.text.style.font
    }

    pub fn scale(&self) -> i64 {
        self.text.style.scale
    }

    /// Gives the top left of each line that has rows in `clip`, and what is revealed of that line.
    #[inline]
    pub fn for_each_line(&self, clip: Bounds, mut visit: impl FnMut(WidePoint, &'a str)) {
        let (string, Style { font, scale, align, line_gap, revealed, .. }) =
            (self.text.string, self.text.style);
        let hidden_from = revealed.and_then(|count| string.char_indices().nth(count));
        let (height, mut top) = (i64::from(font.glyph_size().y) * scale, self.at.y);
        for line in self.text.lines() {
            if top >= clip.bottom || scale == 0 {
                return;
            }
            if top + height > clip.top {
                let width = || line_width(line, font).saturating_mul(scale).min(1 << 60);
                let left = match align {
                    Align::Left => self.at.x,
                    Align::Center => self.at.x - width() / 2,
                    Align::Right => self.at.x - width(),
                };
                let line_start = line.as_ptr().addr() - string.as_ptr().addr();
                let shown =
                    hidden_from.and_then(|(end, _)| line.get(..end.saturating_sub(line_start)));
                visit(WidePoint::new(left, top), shown.unwrap_or(line));
            }
            top += height + i64::from(line_gap);
        }
    }

    /// Gives the glyphs of a line that starts in column `left`, if they have columns in `clip`.
    #[inline]
    pub fn for_each_glyph(
        &self,
        line: &'a str,
        left: i64,
        clip: Bounds,
        mut visit: impl FnMut(&Placed),
    ) {
        let scale = self.scale();
        for glyph in place_glyphs(line, self.font()) {
            let end = left + glyph.end * scale;
            if end > clip.left {
                visit(&glyph);
            }
            if end >= clip.right {
                return;
            }
        }
    }

    /// Gives the ink near `clip` as boxes, one for each run of a glyph's row. They do not overlap.
    fn for_each_block(&self, clip: Bounds, mut visit: impl FnMut(Bounds)) {
        let (scale, [across, _]) = (self.scale(), self.font().tile_grid());
        self.for_each_line(clip, |corner, line| {
            self.for_each_glyph(line, corner.x, clip, |glyph| {
                for (index, tile) in glyph.tiles.iter().enumerate() {
                    let left = glyph.left + 8 * (index % across) as i64;
                    for (y, bits) in (8 * (index / across) as i64..).zip(tile.to_le_bytes()) {
                        for run in runs(bits.into()) {
                            let start = WidePoint::new(left + i64::from(run.start), y);
                            visit(Bounds::new(
                                corner + start * scale,
                                WidePoint::new(run.len() as i64, 1) * scale,
                            ));
                        }
                    }
                }
            });
        });
    }
}

impl Shape for Glyphs<'_> {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        self.for_each_block(out.clip, |block| out.push_block(block));
    }
}

/// An outline or a shadow: the ink, grown and moved, less what will be drawn in front of it.
/// Distances are in pixels of the glyphs.
pub(super) struct Backdrop<'a> {
    pub glyphs: Glyphs<'a>,
    pub grown: i64,
    pub moved: i64,
    /// How far the ink is grown to be what lies in front.
    pub front: i64,
}

impl Shape for Backdrop<'_> {
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace) {
        let (glyphs, scale) = (self.glyphs, self.glyphs.scale());
        let near = out.clip.grown((self.grown + self.moved) * scale);
        let behind = |block: Bounds| {
            block.grown(self.grown * scale).moved(WidePoint::splat(self.moved * scale))
        };
        let mut reach: Option<Bounds> = None;
        glyphs.for_each_block(near, |block| {
            reach = Some(reach.map_or(block, |reach| reach.union(block)))
        });
        let Some(area) = reach.and_then(|reach| behind(reach).overlap(out.clip)) else { return };
        work.grid.reset(area);
        glyphs.for_each_block(near, |block| work.grid.set_block(behind(block), true));
        glyphs.for_each_block(near, |block| {
            work.grid.set_block(block.grown(self.front * scale), false)
        });
        work.grid.spans_of_runs(out);
    }
}
