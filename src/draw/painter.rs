//! From a shape and a paint to the rows: the one place that chooses how pixels are written.

use super::color::product;
use super::fast::{self, ShortCut};
use super::scratch::{RASTER, Raster, borrow};
use super::sprite::with_sampler;
use super::{BlendMode, Canvas, Paint, Pixel};
use crate::raster::{Shape, SpanList, WidePoint};

impl Canvas<'_> {
    /// Paints a shape: by its short cut if it has one for this case, and otherwise plainly.
    #[inline(always)]
    pub(super) fn paint(&mut self, shape: &impl ShortCut, paint: &Paint) {
        let &Paint::Color(color) = paint else { return self.paint_plainly(shape, paint) };
        if !(self.takes_short_cuts_normally() && shape.short_cut(&mut self.target, color)) {
            // Lending copies lets the originals stay in registers when the short cut is taken.
            self.paint_plainly(&{ *shape }, &Paint::Color(color));
        }
    }

    /// The plain route, which can draw everything: the shape gives spans, and those are painted.
    #[inline(never)]
    pub(super) fn paint_plainly(&mut self, shape: &dyn Shape, paint: &Paint) {
        borrow(&RASTER, |Raster { list, work }| {
            list.reset(self.target.clip);
            shape.rasterise(list, work);
            self.paint_spans(list, paint);
        });
    }

    /// Chooses where a span's colours come from.
    pub(super) fn paint_spans(&mut self, list: &SpanList, paint: &Paint) {
        if self.takes_short_cuts()
            && fast::fill_spans(&mut self.target, list, paint, self.origin, self.mode)
        {
            return;
        }
        let level = self.target.level;
        match paint {
            Paint::Color(color) => self.write(list, |_, row| row.fill((*color).into())),
            Paint::Pattern(pattern) => self.write(list, |start, row| pattern.fill(start, row)),
            Paint::Texture(texture) => {
                with_sampler(texture, list, self.origin, level, |sample| self.write(list, sample))
            }
            Paint::Function(function) => {
                self.write(list, |start, row| function.fill(start.as_ivec2(), row, level))
            }
        }
    }

    /// Blends in the colours that `fill` gives for the view's pixels from some start rightward.
    fn write(&mut self, list: &SpanList, mut fill: impl FnMut(WidePoint, &mut [Pixel])) {
        self.count_writes(&list.spans);
        let (origin, mut coverage, mut whole) = (self.origin, list.coverage.iter(), [[0; 4]]);
        self.target.write(&list.spans, self.mode, &mut |span, row| match coverage.next() {
            None => fill(span.start() - origin, row),
            Some(&covered) => {
                fill(span.start() - origin, &mut whole);
                let [[r, g, b, a]] = whole;
                row[0] = [r, g, b, product(a, covered)];
            }
        });
    }

    /// Writes are counted on the plain route, so there is no short cut while overdraw is measured.
    #[inline]
    pub(super) fn takes_short_cuts(&self) -> bool {
        self.allows_short_cuts && self.write_counts.is_none()
    }

    /// Most short cuts are for the normal blend mode alone.
    #[inline(always)]
    pub(super) fn takes_short_cuts_normally(&self) -> bool {
        matches!(self.mode, BlendMode::Normal) && self.takes_short_cuts()
    }
}
