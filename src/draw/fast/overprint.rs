//! Opaque colours look the same however often a pixel is written, so overlaps need not be found.
//!
//! These are taken even while overdraw is measured, so that the heat map shows what they cost.

use super::short_cut::note;
use crate::draw::text::Glyphs;
use crate::draw::{BlendMode, Canvas, Color, Paint};
use crate::raster::{Polyline, WidePoint};

impl Canvas<'_> {
    /// A path as its lines, one after another. It is 2 to 17 times as fast.
    pub(in crate::draw) fn overprint_polyline(&mut self, path: &Polyline, paint: &Paint) -> bool {
        if !self.can_overprint(paint) {
            return false;
        }
        note("polyline");
        path.lines().for_each(|line| self.paint(&line, paint));
        true
    }

    /// A text's shadow and outline, as the text itself in several places. It is 4 to 12 times as
    /// fast.
    pub(in crate::draw) fn overprint_backdrop(
        &mut self,
        glyphs: Glyphs,
        outline: Option<Color>,
        shadow: Option<Color>,
        paint: &Paint,
    ) -> bool {
        let is_opaque = outline.into_iter().chain(shadow).all(|color| color.a == 255);
        if !is_opaque || !self.can_overprint(paint) {
            return false;
        }
        note("text backdrop");
        let border = i64::from(outline.is_some());
        for (color, moved) in [(shadow, 1), (outline, 0)] {
            let Some(color) = color else { continue };
            let around = (-border..=border)
                .flat_map(|y| (-border..=border).map(move |x| WidePoint::new(x, y)));
            // A copy that lies wholly under what is drawn later is left out.
            let is_seen = |offset: &WidePoint| offset.abs().max_element() > border * moved;
            for offset in around.map(|offset| offset + moved).filter(is_seen) {
                self.paint(
                    &Glyphs { at: glyphs.at + offset * glyphs.scale(), ..glyphs },
                    &color.into(),
                );
            }
        }
        true
    }

    fn can_overprint(&self, paint: &Paint) -> bool {
        let is_opaque = matches!(paint, Paint::Color(color) if color.a == 255);
        is_opaque && self.mode == BlendMode::Normal && self.allows_short_cuts
    }
}
