//! Drawing text: its shadow, then its outline, and then its glyphs.

use super::glyphs::{Backdrop, Glyphs};
use super::style::{AsText, Style};
use crate::draw::{AsPaint, Canvas, Paint};
use crate::geometry::Position;

impl Canvas<'_> {
    /// Draws a string or a [`Text`](crate::Text). The top of its first line is at `position`.
    #[inline]
    pub fn text(&mut self, position: impl Position, text: impl AsText, paint: impl AsPaint) {
        if let Some(at) = self.locate(position) {
            self.paint_text(Glyphs { text: &text.as_text(), at }, &paint.as_paint());
        }
    }

    fn paint_text(&mut self, glyphs: Glyphs, paint: &Paint) {
        let Style { outline, shadow, .. } = glyphs.text.style;
        if (outline.is_some() || shadow.is_some())
            && !self.overprint_backdrop(glyphs, outline, shadow, paint)
        {
            let border = outline.is_some().into();
            if let Some(color) = shadow {
                self.paint_plainly(
                    &Backdrop { glyphs, grown: border, moved: 1, front: border },
                    &color.into(),
                );
            }
            if let Some(color) = outline {
                self.paint_plainly(
                    &Backdrop { glyphs, grown: 1, moved: 0, front: 0 },
                    &color.into(),
                );
            }
        }
        self.paint(&glyphs, paint);
    }
}
