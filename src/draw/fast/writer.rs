//! The fused row writer, which most short cuts share.
//!
//! The plain route lists a shape's spans, and then makes a row of colours for each. Here, a
//! shape's [`Spans`] and an [`Ink`] are joined into a single loop, with neither list nor row.

use fearless_simd::prelude::*;

use super::ink::{Flat, Ink, Translucent};
use super::prefetch::Prefetcher;
use super::spans::{SpanSink, Spans};
use super::unoptimised::{write_by_pixels, write_tile};
use crate::draw::rows::lanes::{Lanes, MAX_LANES, first_lanes, load, store};
use crate::draw::rows::{Job, Target, is_unoptimised};
use crate::draw::{Color, Pixel};
use crate::raster::Span;

/// From this many vectors up, a span repays the unpredictable loop that aligning it takes.
const ALIGN_FROM: usize = 10;
/// The pixels in a cache line.
const LINE: usize = 16;

#[inline(always)]
pub(super) fn write(target: &mut Target, spans: &(impl Spans + ?Sized), ink: impl Ink) {
    let level = if spans.happens_to_be_narrow() { target.level.narrow() } else { target.level };
    level.run(Write(target, spans, ink));
}

#[inline(always)]
pub(super) fn write_color(target: &mut Target, spans: &(impl Spans + ?Sized), color: Color) {
    if is_unoptimised!() {
        write_by_pixels(target, spans, color, color.a < 255);
    } else if color.a == 255 {
        write(target, spans, Flat(color));
    } else if target.opaque.get() {
        write(target, spans, Translucent::<true>(color));
    } else {
        write(target, spans, Translucent::<false>(color));
    }
}

/// Sets pixels to `color`, alpha included.
#[inline(always)]
pub(super) fn replace(target: &mut Target, spans: &(impl Spans + ?Sized), color: Color) {
    if is_unoptimised!() {
        write_by_pixels(target, spans, color, false);
    } else {
        write(target, spans, Flat(color));
    }
}

struct Write<'a, 'b, P: ?Sized, I>(&'a mut Target<'b>, &'a P, I);

impl<P: Spans + ?Sized, I: Ink> Job for Write<'_, '_, P, I> {
    const IS_NARROW: bool = P::IS_NARROW;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(target, spans, ink) = self;
        spans.feed(&mut Writer { simd, pixels: target.pixels, stride: target.stride, ink });
    }
}

/// Writes rows a vector at a time.
struct Writer<'a, S, I> {
    simd: S,
    pixels: &'a mut [Pixel],
    stride: u32,
    ink: I,
}

impl<S: Simd, I: Ink> SpanSink for Writer<'_, S, I> {
    #[inline(always)]
    fn span(&mut self, span: Span) {
        let (simd, lanes, len) = (self.simd, Lanes::<S>::LEN, span.len as usize);
        let (start, solid) = (span.index(self.stride), self.ink.solid());
        if len < lanes {
            return match solid {
                // Without a masked store, a mask means waiting to read the pixels first.
                Some(pixel) if lanes <= 8 => fill_short(self.pixels, self.stride, span, pixel),
                _ => self.short_span(span),
            };
        }
        let row = &mut self.pixels[start..start + len];
        if self.ink.paint_apart(simd, row) {
            return;
        }
        let (brush, ahead) = (self.ink.brush(simd, span), Prefetcher::below(row, self.stride));
        // Stores alone do not wait for their lines, so there it pays only in the longest spans.
        let fetch = |offset| {
            if solid.is_none() {
                ahead.fetch(offset)
            }
        };
        // One vector at each end may overlap its neighbour. Both are worked out before
        // anything is stored, so a pixel that two vectors share is blended only once.
        let head = brush(load(simd, row, 0), 0);
        if len > lanes {
            fetch(0);
            let last = len - lanes;
            let tail = brush(load(simd, row, last), last);
            fetch(len - 1);
            let mut offset = lanes;
            if len >= ALIGN_FROM * lanes {
                // A store that straddles two cache lines is slow.
                offset -= row.as_ptr().addr() / 4 % lanes;
                while offset + 4 * lanes < len {
                    let four = &mut row[offset..offset + 4 * lanes];
                    for at in [0, lanes, 2 * lanes, 3 * lanes] {
                        store::<S>(brush(load(simd, four, at), offset + at), four, at);
                        if at % LINE == 0 {
                            ahead.fetch(offset + at);
                        }
                    }
                    offset += 4 * lanes;
                }
            }
            while offset + lanes < len {
                store::<S>(brush(load(simd, row, offset), offset), row, offset);
                fetch(offset);
                offset += lanes;
            }
            store::<S>(tail, row, last);
        }
        store::<S>(head, row, 0);
    }

    #[inline(always)]
    fn expect(&mut self, top: Span, rows: u32) {
        if self.ink.solid().is_none() {
            let corner = Prefetcher::at(&self.pixels[top.index(self.stride)..]);
            corner.fetch_box(top.len as usize, rows as usize, self.stride as usize);
        }
    }

    #[inline(always)]
    fn tile<const ROWS: usize>(&mut self, x: u32, y: u32, bits: u64) {
        let (simd, lanes, stride) = (self.simd, Lanes::<S>::LEN, self.stride as usize);
        let first = Span { x, y, len: lanes as u32 };
        let start = first.index(self.stride);
        let Some(block) = self.pixels.get_mut(start..start + (ROWS - 1) * stride + lanes.max(8))
        else {
            // It is too near the end of the buffer for vectors.
            return write_tile(self.pixels, start, stride, bits, self.ink.color().into());
        };
        let brush = self.ink.brush(simd, first);
        let columns = Lanes::<S>::from_fn(simd, |lane| 1 << lane & 0xff);
        let halves =
            [Lanes::<S>::splat(simd, bits as u32), Lanes::<S>::splat(simd, (bits >> 32) as u32)];
        for_eight_rows(
            #[inline(always)]
            |row| {
                for vector in 0..if row < ROWS { 8_usize.div_ceil(lanes) } else { 0 } {
                    let (at, shift) = (row * stride + vector * lanes, row % 4 * 8 + vector * lanes);
                    let (is_clear, under) = (
                        (halves[row / 4] & columns << shift as u32).simd_eq(0),
                        load(simd, block, at),
                    );
                    store::<S>(is_clear.select(under, brush(under, 0)), block, at);
                }
            },
        );
    }
}

impl<S: Simd, I: Ink> Writer<'_, S, I> {
    /// A span that is shorter than a vector. The lanes past its end get their own value back.
    #[inline(always)]
    fn short_span(&mut self, span: Span) {
        let (simd, lanes, start) = (self.simd, Lanes::<S>::LEN, span.index(self.stride));
        let brush = self.ink.brush(simd, Span { len: lanes as u32, ..span });
        let paint = {
            #[inline(always)]
            |row: &mut [Pixel]| {
                let under = load(simd, row, 0);
                store::<S>(
                    first_lanes(simd, span.len as usize).select(brush(under, 0), under),
                    row,
                    0,
                )
            }
        };
        if let Some(row) = self.pixels.get_mut(start..start + lanes) {
            paint(row);
        } else {
            // The vector would pass the end of the buffer, so this is done in a copy.
            let mut copy = [[255; 4]; MAX_LANES];
            copy_shorter(&mut copy, &self.pixels[start..]);
            paint(&mut copy);
            copy_shorter(&mut self.pixels[start..], &copy);
        }
    }
}

/// Fills a short span with stores that may overlap. Where its length is a
/// constant, no branch is left.
#[inline(always)]
pub(super) fn fill_short(pixels: &mut [Pixel], stride: u32, span: Span, pixel: Pixel) {
    let (start, len) = (span.index(stride), span.len as usize);
    let row = &mut pixels[start..start + len];
    if len >= 4 {
        for four in row[..len - 1].as_chunks_mut().0 {
            *four = [pixel; 4];
        }
        row[len - 4..].as_chunks_mut().0[0] = [pixel; 4];
    } else {
        (row[0], row[len / 2], row[len - 1]) = (pixel, pixel, pixel);
    }
}

#[cold]
#[inline(never)]
fn copy_shorter(to: &mut [Pixel], from: &[Pixel]) {
    let count = to.len().min(from.len());
    to[..count].copy_from_slice(&from[..count]);
}

/// Calls `row` with 0 to 7. The compiler would not unroll a loop with so long a body.
#[inline(always)]
pub(super) fn for_eight_rows(mut row: impl FnMut(usize)) {
    macro_rules! each {
        ($($index:literal)*) => { $(row($index);)* };
    }
    each!(0 1 2 3 4 5 6 7);
}
