//! Which pixels get written. Every shape comes down to two loops: a span, and a row under a mask.

use fearless_simd::prelude::*;

use super::Ink;
use super::lanes::{Lanes, MAX_LANES, load, select, store};
use crate::draw::Pixel;
use crate::raster::{Bounds, Profile, Span};

/// A set of pixels, all inside the buffer.
pub(in crate::draw) trait Coverage: Copy {
    /// Gives each pixel of the set to `ink`, exactly once.
    fn write<S: Simd>(self, simd: S, pixels: &mut [Pixel], stride: usize, ink: impl Ink);
}

impl Coverage for &[Span] {
    #[inline(always)]
    fn write<S: Simd>(self, simd: S, pixels: &mut [Pixel], stride: usize, mut ink: impl Ink) {
        for &span in self {
            write_span(simd, pixels, stride, span, &mut ink);
        }
    }
}

impl Coverage for Bounds {
    #[inline(always)]
    fn write<S: Simd>(self, simd: S, pixels: &mut [Pixel], stride: usize, mut ink: impl Ink) {
        for y in self.rows() {
            let span = Span { x: self.left as u32, y: y as u32, len: self.width() as u32 };
            write_span(simd, pixels, stride, span, &mut ink);
        }
    }
}

/// A filled round shape, whose profile has only rows of the clip.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Filled<'a>(pub Profile<'a>, pub Bounds);

impl Coverage for Filled<'_> {
    #[inline(always)]
    fn write<S: Simd>(self, simd: S, pixels: &mut [Pixel], stride: usize, mut ink: impl Ink) {
        let Self(profile, clip) = self;
        for (y, &inset) in (profile.top..).zip(profile.insets) {
            if let Some(span) = profile.span(y, inset, clip) {
                write_span(simd, pixels, stride, span, &mut ink);
            }
        }
    }
}

/// A small shape as one word of bits for each row, the leftmost pixel lowest.
///
/// Every row takes the same instructions, so no branch depends on the shape.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Mask<'a> {
    rows: &'a [u64],
    /// The visible part of the top row.
    top: Span,
    /// How many columns are cut off on the left.
    skipped: u32,
}

impl<'a> Mask<'a> {
    /// The part of a mask that `clip` shows. `shape` is its box, at most 64 wide.
    #[inline]
    pub fn clipped(rows: &'a [u64], shape: Bounds, clip: Bounds) -> Option<Self> {
        let area = shape.overlap(clip)?;
        Some(Self {
            rows: &rows[(area.top - shape.top) as usize..(area.bottom - shape.top) as usize],
            top: Span { x: area.left as u32, y: area.top as u32, len: area.width() as u32 },
            skipped: (area.left - shape.left) as u32,
        })
    }
}

impl Coverage for Mask<'_> {
    #[inline(always)]
    fn write<S: Simd>(self, simd: S, pixels: &mut [Pixel], stride: usize, mut ink: impl Ink) {
        let visible = u64::MAX >> (64 - self.top.len);
        for (y, &bits) in (self.top.y..).zip(self.rows) {
            let span = Span { y, ..self.top };
            let start = y as usize * stride + span.x as usize;
            let bits = (bits >> self.skipped) & visible;
            let brush = ink.brush(simd, span);
            let mut offset = 0;
            while offset < span.len as usize {
                write_masked(simd, pixels, start, offset, bits >> offset, &brush);
                offset += Lanes::<S>::LEN;
            }
        }
    }
}

#[inline(always)]
fn write_span<S: Simd>(
    simd: S,
    pixels: &mut [Pixel],
    stride: usize,
    span: Span,
    ink: &mut impl Ink,
) {
    let lanes = Lanes::<S>::LEN;
    let (start, len) = (span.y as usize * stride + span.x as usize, span.len as usize);
    let brush = ink.brush(simd, span);
    if len < lanes {
        return write_masked(simd, pixels, start, 0, (1 << len) - 1, &brush);
    }
    // One vector at each end overlaps the middle. Both are worked out before
    // anything is stored, so a pixel that two vectors share is blended only once.
    let row = &mut pixels[start..start + len];
    let last = len - lanes;
    let (head, tail) = (brush(load(simd, row, 0), 0), brush(load(simd, row, last), last));
    if len > 2 * lanes {
        // A store that straddles two cache lines is slow, so the middle is aligned.
        let mut offset = lanes - row.as_ptr().addr() / 4 % lanes;
        while offset < last {
            store::<S>(brush(load(simd, row, offset), offset), row, offset);
            offset += lanes;
        }
    }
    store::<S>(head, row, 0);
    store::<S>(tail, row, last);
}

/// Writes the lanes of one vector whose bit is set. The others get their own value back.
#[inline(always)]
fn write_masked<S: Simd>(
    simd: S,
    pixels: &mut [Pixel],
    start: usize,
    offset: usize,
    bits: u64,
    brush: &impl Fn(Lanes<S>, usize) -> Lanes<S>,
) {
    let at = start + offset;
    if let Some(vector) = pixels.get_mut(at..at + Lanes::<S>::LEN) {
        let under = load(simd, vector, 0);
        store::<S>(select(simd, bits, brush(under, offset), under), vector, 0);
    } else {
        // The vector would pass the end of the buffer, so it works on a copy.
        let mut copy = [[255; 4]; MAX_LANES];
        copy_shorter(&mut copy, &pixels[at..]);
        let under = load(simd, &copy, 0);
        store::<S>(select(simd, bits, brush(under, offset), under), &mut copy, 0);
        copy_shorter(&mut pixels[at..], &copy);
    }
}

#[cold]
#[inline(never)]
fn copy_shorter(to: &mut [Pixel], from: &[Pixel]) {
    let count = to.len().min(from.len());
    to[..count].copy_from_slice(&from[..count]);
}
