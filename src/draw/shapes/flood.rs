//! Flood fill: the one shape that depends on what is already drawn.

use crate::draw::rows::lanes::FindColor;
use crate::draw::scratch::{RASTER, Raster, borrow};
use crate::draw::{AsPaint, Canvas, Color, Paint};
use crate::geometry::Position;
use crate::raster::{self, WidePoint};

impl Canvas<'_> {
    /// Paints the region of one colour around `seed`. It spreads up, down, left and right,
    /// and stops at the clip. Pixels with alpha 0 all count as one colour.
    pub fn flood_fill(&mut self, seed: impl Position, paint: impl AsPaint) {
        if let (Some(at), Some(color)) = (self.locate(seed), self.pixel(seed)) {
            self.paint_region(at, color, &paint.as_paint());
        }
    }

    fn paint_region(&mut self, seed: WidePoint, color: Color, paint: &Paint) {
        borrow(&RASTER, |Raster { list, work }| {
            let target = &self.target;
            let read_row = |y, words: &mut [u64]| {
                let row = &target.pixels[target.row_range(target.clip, y)];
                target.level.run(FindColor { row, color, words });
            };
            list.reset(target.clip);
            raster::flood(seed, read_row, &mut work.grid, list);
            self.paint_spans(list, paint);
        });
    }
}
