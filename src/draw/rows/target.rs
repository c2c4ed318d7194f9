//! The buffer, and the plain row writer: it blends a row of colours onto a span, in any mode.

use core::ops::Range;

use fearless_simd::prelude::*;

use super::blending::{add, composite, erase, filter, subtract};
use super::build::is_unoptimised;
use super::lanes::{Lanes, MAX_LANES, load, select, store};
use super::level::{Job, SimdLevel};
use crate::draw::scratch::{ROW, borrow};
use crate::draw::{BlendMode, Pixel};
use crate::raster::{Bounds, Span, WidePoint};

/// A buffer, the part of it that may be written, and the instructions to write it with.
pub(in crate::draw) struct Target<'a> {
    pub pixels: &'a mut [Pixel],
    /// Pixels from one row to the next.
    pub stride: u32,
    pub clip: Bounds,
    pub level: SimdLevel,
    /// Whether every pixel is known to have alpha 255, which makes blending cheaper.
    pub opaque: SharedFlag<'a>,
}

/// Gives the colours of a span. The row still holds what the call before left in it.
type Fill<'a> = &'a mut dyn FnMut(Span, &mut [Pixel]);

impl Target<'_> {
    /// Blends the colours that `fill` gives onto each span.
    pub fn write(&mut self, spans: &[Span], mode: BlendMode, fill: Fill) {
        self.opaque.set(self.opaque.get() && mode.keeps_opaque());
        borrow(&ROW, |colors| {
            // A span's last vector may read past its end.
            colors.resize(colors.len().max(self.clip.width() as usize + MAX_LANES), [0; 4]);
            let (pixels, stride) = (&mut *self.pixels, self.stride);
            if is_unoptimised!() {
                for &span in spans {
                    let colors = &mut colors[..span.len as usize];
                    fill(span, colors);
                    blend_each(mode, colors, &mut pixels[span.index(stride)..]);
                }
            } else {
                self.level.run(WriteSpans { pixels, stride, spans, mode, fill, colors });
            }
        });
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

struct WriteSpans<'a> {
    pixels: &'a mut [Pixel],
    stride: u32,
    spans: &'a [Span],
    mode: BlendMode,
    fill: Fill<'a>,
    colors: &'a mut [Pixel],
}

impl Job for WriteSpans<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { pixels, stride, spans, mode, fill, colors } = self;
        for &span in spans {
            let len = span.len as usize;
            fill(span, &mut colors[..len]);
            let row = Row { simd, colors, pixels: &mut pixels[span.index(stride)..], len, mode };
            match mode {
                BlendMode::Normal => row.blend(
                    #[inline(always)]
                    |top, under| composite::<S>(top, under),
                ),
                BlendMode::Add => row.blend(
                    #[inline(always)]
                    |top, under| add::<S>(top, under),
                ),
                BlendMode::Subtract => row.blend(
                    #[inline(always)]
                    |top, under| subtract::<S>(top, under),
                ),
                BlendMode::Multiply => row.blend(
                    #[inline(always)]
                    |top, under| filter::<S>(top, under),
                ),
                BlendMode::Erase => row.blend(
                    #[inline(always)]
                    |top, under| erase::<S>(top, under),
                ),
                BlendMode::Replace => row.pixels[..len].copy_from_slice(&colors[..len]),
            }
        }
    }
}

/// `len` colours, and the buffer from the pixel that the first of them goes on.
struct Row<'a, S> {
    simd: S,
    colors: &'a [Pixel],
    pixels: &'a mut [Pixel],
    len: usize,
    mode: BlendMode,
}

impl<S: Simd> Row<'_, S> {
    #[inline(always)]
    fn blend(self, blend: impl Fn(Lanes<S>, Lanes<S>) -> Lanes<S>) {
        let Self { simd, colors, pixels, len, mode } = self;
        let lanes = Lanes::<S>::LEN;
        let whole = len / lanes * lanes;
        for (top, under) in colors.chunks_exact(lanes).zip(pixels[..whole].chunks_exact_mut(lanes))
        {
            store::<S>(blend(load(simd, top, 0), load(simd, under, 0)), under, 0);
        }
        if whole < len && whole + lanes <= pixels.len() {
            // The last vector passes the span's end, and the lanes there get their own value back.
            let under = load(simd, pixels, whole);
            let blended = blend(load(simd, colors, whole), under);
            store::<S>(select(simd, (1 << (len - whole)) - 1, blended, under), pixels, whole);
        } else if whole < len {
            // At the very end of the buffer there is no room for a vector.
            blend_each(mode, &colors[whole..len], &mut pixels[whole..len]);
        }
    }
}

/// Blends colours onto as many pixels as there are, without vectors.
#[cold]
pub(in crate::draw) fn blend_each(mode: BlendMode, colors: &[Pixel], pixels: &mut [Pixel]) {
    let (mut at, len) = (0, colors.len().min(pixels.len()));
    while at < len {
        match (mode, colors[at][3]) {
            (BlendMode::Normal, 255) | (BlendMode::Replace, _) => pixels[at] = colors[at],
            (_, 0) => {}
            _ => pixels[at] = mode.apply(colors[at].into(), pixels[at].into()).into(),
        }
        at += 1;
    }
}

/// A flag that a canvas owns and lends to its views.
pub(in crate::draw) enum SharedFlag<'a> {
    Own(bool),
    Lent(&'a mut bool),
}

impl SharedFlag<'_> {
    #[inline]
    pub fn get(&self) -> bool {
        matches!(self, Self::Own(true) | Self::Lent(true))
    }

    #[inline]
    pub fn set(&mut self, value: bool) {
        *self.as_mut() = value;
    }

    #[inline]
    pub fn lend(&mut self) -> SharedFlag<'_> {
        SharedFlag::Lent(self.as_mut())
    }

    #[inline]
    fn as_mut(&mut self) -> &mut bool {
        match self {
            Self::Own(flag) => flag,
            Self::Lent(flag) => flag,
        }
    }
}
