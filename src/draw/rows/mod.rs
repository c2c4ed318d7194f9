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
mod textured;
mod vectors;
mod wide;

use std::ops::Range;

use fearless_simd::Simd;

pub(super) use coverage::{Coverage, Filled, Mask, Outline, Rows, Triangle};
pub(super) use ink::{Blend, Ink, Replace, TwoTone};
pub(super) use lanes::MAX_LANES;
use level::Job;
pub use level::SimdLevel;
pub(super) use picture::{Blit, Recolor, known};
use vectors::Vectors;
pub(super) use vectors::fill_short;

use super::{Color, Pixel};
use crate::raster::{Bounds, Span, WidePoint};

/// How many pixels `clear` copies at a time: whole cache lines, few enough to stay in the
/// nearest cache.
const CLEAR_BLOCK: i64 = 480;

/// A buffer, and the instructions to write it with.
pub(super) struct Target<'a> {
    pub pixels: &'a mut [Pixel],
    /// Pixels from one row to the next.
    pub stride: u32,
    pub level: SimdLevel,
}

struct Write<'a, 'b, C: ?Sized, I>(&'a mut Target<'b>, &'a C, I);

impl<C: Coverage + ?Sized, I: Ink> Job for Write<'_, '_, C, I> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(target, coverage, ink) = self;
        coverage.write(&mut Vectors { simd, pixels: target.pixels, stride: target.stride, ink });
    }
}

impl Target<'_> {
    #[inline(always)]
    pub fn write(&mut self, coverage: &(impl Coverage + ?Sized), ink: impl Ink) {
        self.level.run(Write(self, coverage, ink));
    }

    /// Sets an area by copying its first pixels. `memcpy` is fast even in an unoptimised build.
    pub fn clear(&mut self, area: Bounds, color: Color) {
        // Whole rows are one run. That is copied in whole cache lines, whatever the width.
        let is_one_run = area.width() == i64::from(self.stride);
        let (runs, length) = if is_one_run {
            (1, area.width() * area.height())
        } else {
            (area.height(), area.width())
        };
        let (first, block) = (self.index(area.top_left()), length.min(CLEAR_BLOCK) as usize);
        // In one run this span may go on past the end of its row, into the next.
        self.write(&Bounds::new(area.top_left(), WidePoint::new(block as i64, 1)), Replace(color));
        for start in (first..).step_by(self.stride as usize).take(runs as usize) {
            let end = start + length as usize;
            for at in (start..end).step_by(block).filter(|&at| at != first) {
                self.pixels.copy_within(first..first + block.min(end - at), at);
            }
        }
    }

    /// Draws `color` on single pixels. For lines and outlines, whose runs are too short for
    /// vectors to pay.
    #[inline(always)]
    pub fn write_dots(&mut self, indices: impl Iterator<Item = usize>, color: Color) {
        let pixels = &mut *self.pixels;
        if color.a == 255 {
            indices.for_each(|index| pixels[index] = color.into());
        } else {
            indices.for_each(|index| pixels[index] = color.over(pixels[index].into()).into());
        }
    }

    /// Sets some pixels of a box's top left quarter, and their mirror images in the other three.
    ///
    /// The quarters may share their middle pixels, which an opaque colour does not show.
    #[inline(never)]
    pub fn write_mirrored(&mut self, quarter: &[[u8; 2]], area: Bounds, color: Color) {
        let (stride, last_column) = (self.stride as usize, area.width() as usize - 1);
        let inside = self.index(area.top_left())..self.row_range(area, area.bottom - 1).end;
        let (pixels, pixel) = (&mut self.pixels[inside], color.into());
        let last = pixels.len() - 1;
        for &[x, y] in quarter {
            let (left, row) = (usize::from(x), usize::from(y) * stride);
            // Counting from the box's last pixel turns it half way round.
            for index in [row + left, row + last_column - left] {
                (pixels[index], pixels[last - index]) = (pixel, pixel);
            }
        }
    }

    /// [`write_dots`](Self::write_dots) for a shape of short spans.
    #[inline(always)]
    pub fn write_thin(&mut self, coverage: &impl Coverage, color: Color) {
        struct Thin<'a>(Target<'a>, Color);
        impl Rows for Thin<'_> {
            #[inline(always)]
            fn span(&mut self, span: Span) {
                let start = span.index(self.0.stride);
                self.0.write_dots(start..start + span.len as usize, self.1);
            }
        }
        coverage.write(&mut Thin(Target { pixels: self.pixels, ..*self }, color));
    }

    /// Sets a bit in `words` for each pixel of `row` that equals `color`.
    pub fn find_color(&self, row: Range<usize>, color: Color, words: &mut [u64]) {
        self.level.run(lanes::FindColor { row: &self.pixels[row], color, words });
    }

    #[inline]
    pub fn index(&self, at: WidePoint) -> usize {
        at.y as usize * self.stride as usize + at.x as usize
    }

    /// Where the columns of `area` lie in row `y`.
    #[inline]
    pub fn row_range(&self, area: Bounds, y: i64) -> Range<usize> {
        let start = self.index(WidePoint::new(area.left, y));
        start..start + area.width() as usize
    }
}
