//! The row writers. All of Roundel's SIMD is in this folder.
//!
//! A [`Coverage`] knows which pixels to write and an [`Ink`] knows what each
//! becomes. [`Target::write`] joins one of each into a single loop, compiled for
//! every SIMD level, and picks the level once for the shape. That works only if
//! everything beneath it is inlined, which is why `#[inline(always)]` is all over.

mod coverage;
mod ink;
mod lanes;
mod level;
mod picture;

use std::ops::Range;

use fearless_simd::dispatch;

pub(super) use coverage::{Coverage, Filled, Mask};
pub(super) use ink::{Blend, Ink, Replace, TwoTone};
pub(super) use lanes::MAX_LANES;
pub use level::SimdLevel;
pub(super) use picture::{Blit, Recolor};

use super::{Color, Pixel};
use crate::raster::{Bounds, LineWalk, WidePoint};

/// A buffer, and the instructions to write it with.
pub(super) struct Target<'a> {
    pub pixels: &'a mut [Pixel],
    /// Pixels from one row to the next.
    pub stride: usize,
    pub level: SimdLevel,
}

impl Target<'_> {
    #[inline]
    pub fn write(&mut self, coverage: impl Coverage, ink: impl Ink) {
        let (pixels, stride) = (&mut *self.pixels, self.stride);
        dispatch!(self.level.0, simd => coverage.write(simd, pixels, stride, ink));
    }

    /// Sets an area by copying its first row. `memcpy` is quick even in an unoptimised build.
    pub fn clear(&mut self, area: Bounds, color: Color) {
        if cfg!(debug_assertions) {
            self.write(Bounds { bottom: area.top + 1, ..area }, Replace(color));
            let first = self.row_range(area, area.top);
            for y in area.top + 1..area.bottom {
                self.pixels.copy_within(first.clone(), self.row_range(area, y).start);
            }
        } else {
            self.write(area, Replace(color));
        }
    }

    /// Changes a line's pixels one by one. Its runs are too short for vectors to pay.
    #[inline(always)]
    pub fn write_line(&mut self, line: LineWalk, change: impl Fn(Color) -> Color) {
        let (pixels, stride) = (&mut *self.pixels, self.stride);
        for step in line {
            let pixel = &mut pixels[step.y as usize * stride + step.x as usize];
            *pixel = change((*pixel).into()).into();
        }
    }

    /// Sets a bit in `words` for each pixel of `row` that equals `color`.
    pub fn find_color(&self, row: Range<usize>, color: Color, words: &mut [u64]) {
        let row = &self.pixels[row];
        dispatch!(self.level.0, simd => lanes::find_color(simd, row, color, words));
    }

    #[inline]
    pub fn index(&self, at: WidePoint) -> usize {
        at.y as usize * self.stride + at.x as usize
    }

    /// Where the columns of `area` lie in row `y`.
    #[inline]
    pub fn row_range(&self, area: Bounds, y: i64) -> Range<usize> {
        let start = self.index(WidePoint::new(area.left, y));
        start..start + area.width() as usize
    }
}
