//! What a pixel becomes when a picture is drawn on it.

use fearless_simd::prelude::*;

use super::Ink;
use super::lanes::{Lanes, composite, load, multiply};
use crate::draw::sampler::Sampler;
use crate::draw::{Color, Pixel};
use crate::raster::{Span, WidePoint};

/// A sprite's palette swaps, then its tint and opacity.
#[derive(Clone, Copy, Debug)]
pub(in crate::draw) struct Recolor<'a> {
    pub swaps: &'a [(Color, Color)],
    pub tint: Color,
}

impl Recolor<'_> {
    pub const NONE: Self = Self { swaps: &[], tint: Color::WHITE };

    #[inline(always)]
    pub fn changes_nothing(self) -> bool {
        self.swaps.is_empty() && self.tint == Color::WHITE
    }

    #[inline(always)]
    fn apply<S: Simd>(self, simd: S, original: Lanes<S>) -> Lanes<S> {
        let mut lanes = original;
        // Comparing with the original lets two colours trade places; in reverse, the first match wins.
        for (from, to) in self.swaps.iter().rev() {
            lanes =
                original.simd_eq(from.packed()).select(Lanes::<S>::splat(simd, to.packed()), lanes);
        }
        if self.tint == Color::WHITE {
            return lanes;
        }
        multiply::<S>(lanes, Lanes::<S>::splat(simd, self.tint.packed()))
    }
}

/// A sprite at its own size, read straight from its image. `PLAIN` promises no mirror or recolour.
pub(in crate::draw) struct Blit<'a, const PLAIN: bool> {
    /// The image's padded storage.
    pub source: &'a [Pixel],
    /// The index in `source` of the pixel that lands on `corner`.
    pub first: usize,
    pub corner: WidePoint,
    /// From one row's index to the next; negative when upside down.
    pub row_step: i64,
    pub mirrored: bool,
    pub recolor: Recolor<'a>,
}

impl<const PLAIN: bool> Ink for Blit<'_, PLAIN> {
    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let (source, recolor, mirrored) = (self.source, self.recolor, !PLAIN && self.mirrored);
        let inside = span.start() - self.corner;
        let column = if mirrored { -inside.x } else { inside.x };
        let start = (self.first as i64 + inside.y * self.row_step + column) as usize;
        #[inline(always)]
        move |under, offset| {
            let top = if mirrored {
                load(simd, source, start + 1 - offset - Lanes::<S>::LEN).reverse()
            } else {
                load(simd, source, start + offset)
            };
            composite(simd, if PLAIN { top } else { recolor.apply(simd, top) }, under)
        }
    }
}

impl Ink for Sampler<'_> {
    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let recolor = self.recolor();
        let texels = self.texels(span);
        #[inline(always)]
        move |under, offset| composite(simd, recolor.apply(simd, load(simd, texels, offset)), under)
    }
}
