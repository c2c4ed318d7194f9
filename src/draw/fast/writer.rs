//! The fused row writer, which most short cuts share.
//!
//! The plain route lists a shape's spans, and then makes a row of colours for each. Here, a
//! shape's [`Spans`] and an [`Ink`] are joined into a single loop, with neither list nor row.

use fearless_simd::prelude::*;

use super::ink::{Flat, Ink, Translucent};
use super::spans::{SpanSink, Spans};
use crate::draw::rows::lanes::{Lanes, load, store};
use crate::draw::rows::{Job, Target};
use crate::draw::{Color, Pixel};
use crate::raster::Span;

/// From this many vectors up, a span repays the unpredictable loop that aligning it takes.
const ALIGN_FROM: usize = 10;

#[inline(always)]
pub(super) fn write(target: &mut Target, spans: &(impl Spans + ?Sized), ink: impl Ink) {
    target.level.run(Write(target, spans, ink));
}

#[inline(always)]
pub(super) fn write_color(target: &mut Target, spans: &(impl Spans + ?Sized), color: Color) {
    if color.a == 255 {
        write(target, spans, Flat(color));
    } else if target.opaque.get() {
        write(target, spans, Translucent::<true>(color));
    } else {
        write(target, spans, Translucent::<false>(color));
    }
}

struct Write<'a, 'b, P: ?Sized, I>(&'a mut Target<'b>, &'a P, I);

impl<P: Spans + ?Sized, I: Ink> Job for Write<'_, '_, P, I> {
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
        if len < lanes {
            return match self.ink.solid() {
                // Without a masked store, a mask means waiting to read the pixels first.
                Some(pixel) if lanes <= 8 => fill_short(self.pixels, self.stride, span, pixel),
                _ => self.masked(Span { len: lanes as u32, ..span }, (1 << len) - 1),
            };
        }
        let brush = self.ink.brush(simd, span);
        let row = &mut self.pixels[span.index(self.stride)..span.index(self.stride) + len];
        // One vector at each end may overlap its neighbour. Both are worked out before
        // anything is stored, so a pixel that two vectors share is blended only once.
        let head = brush(load(simd, row, 0), 0);
        if len > lanes {
            let last = len - lanes;
            let tail = brush(load(simd, row, last), last);
            let mut offset = lanes;
            if len >= ALIGN_FROM * lanes {
                // A store that straddles two cache lines is slow.
                offset -= row.as_ptr().addr() / 4 % lanes;
                while offset + 4 * lanes < len {
                    let four = &mut row[offset..offset + 4 * lanes];
                    for at in [0, lanes, 2 * lanes, 3 * lanes] {
                        store::<S>(brush(load(simd, four, at), offset + at), four, at);
                    }
                    offset += 4 * lanes;
                }
            }
            while offset + lanes < len {
                store::<S>(brush(load(simd, row, offset), offset), row, offset);
                offset += lanes;
            }
            store::<S>(tail, row, last);
        }
        store::<S>(head, row, 0);
    }

    /// Lanes without a bit get their own value back.
    #[inline(always)]
    fn masked(&mut self, span: Span, bits: u64) {
        let (simd, start) = (self.simd, span.index(self.stride));
        let padded = (span.len as usize).next_multiple_of(Lanes::<S>::LEN);
        let brush = self.ink.brush(simd, Span { len: padded as u32, ..span });
        if let Some(row) = self.pixels.get_mut(start..start + padded) {
            write_masked(simd, row, bits, &brush);
        } else {
            // The last vector would pass the end of the buffer, so this row is done in a copy.
            let mut copy = [[255; 4]; 64];
            copy_shorter(&mut copy, &self.pixels[start..]);
            write_masked(simd, &mut copy[..padded], bits, &brush);
            copy_shorter(&mut self.pixels[start..], &copy);
        }
    }
}

#[inline(always)]
fn write_masked<S: Simd>(
    simd: S,
    row: &mut [Pixel],
    bits: u64,
    brush: &impl Fn(Lanes<S>, usize) -> Lanes<S>,
) {
    let lanes = Lanes::<S>::LEN;
    let first_lanes = Lanes::<S>::from_fn(simd, |lane| 1 << lane);
    for (half, row) in row.chunks_mut(32).enumerate() {
        let (bits, mut wanted) =
            (Lanes::<S>::splat(simd, (bits >> (32 * half)) as u32), first_lanes);
        for (index, vector) in row.chunks_exact_mut(lanes).enumerate() {
            let under = load(simd, vector, 0);
            let painted = brush(under, 32 * half + index * lanes);
            store::<S>((bits & wanted).simd_eq(0).select(under, painted), vector, 0);
            wanted <<= lanes as u32;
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
        row[..len - 1].as_chunks_mut().0.fill([pixel; 4]);
        row[len - 4..].copy_from_slice(&[pixel; 4]);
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
