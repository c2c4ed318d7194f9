//! The whole clip, boxes and single pixels.

use crate::draw::{AsPaint, BlendMode, Canvas, Color, Paint, fast};
use crate::geometry::{Position, Rect};
use crate::raster::{BoxOutline, Dot};

impl Canvas<'_> {
    /// Sets every pixel inside the clip to `color`, alpha included. Nothing is blended.
    pub fn clear(&mut self, color: Color) {
        let (clip, was_opaque) = (self.target.clip, self.target.opaque.get());
        if self.takes_short_cuts() {
            fast::clear(&mut self.target, color);
        } else {
            self.blended(BlendMode::Replace).paint_plainly(&clip, &color.into());
        }
        let is_everything = clip.width() * clip.height() == self.target.pixels.len() as i64;
        self.target.opaque.set(color.a == 255 && (is_everything || was_opaque));
    }

    /// Paints one pixel. A translucent colour is blended, as in every other call.
    #[inline]
    pub fn set_pixel(&mut self, position: impl Position, paint: impl AsPaint) {
        if let Some(at) = self.locate(position) {
            match paint.as_paint() {
                paint @ Paint::Color(_) if self.takes_short_cuts_normally() => {
                    self.paint(&Dot(at), &paint)
                }
                // The compiler can then check this canvas once for a game's whole loop of pixels.
                paint => self.on_a_copy(|copy| copy.paint_plainly(&Dot(at), &paint)),
            }
        }
    }

    /// Fills a box.
    #[inline]
    pub fn fill_rect(&mut self, rect: Rect, paint: impl AsPaint) {
        self.paint(&self.place(rect), &paint.as_paint());
    }

    /// Draws the outermost pixels of a box.
    #[inline]
    pub fn outline_rect(&mut self, rect: Rect, paint: impl AsPaint) {
        self.paint(&BoxOutline(self.place(rect)), &paint.as_paint());
    }
}
