//! What a pixel becomes when a picture is drawn on it.

use fearless_simd::prelude::*;

use super::Ink;
use super::lanes::{Lanes, blend, composite, cut_out, load, multiply};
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
    pub(super) fn apply<S: Simd>(self, simd: S, original: Lanes<S>) -> Lanes<S> {
        let mut lanes = original;
        // Comparing with the original lets two colours trade places; in reverse, the first
        // match wins.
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

/// What a [`Blit`] may take for granted. Each gets a loop of its own.
pub(in crate::draw) mod known {
    pub const NOTHING: u8 = 0;
    /// No mirror or recolour, and every alpha is 0 or 255.
    pub const CUT_OUT: u8 = 1;
    /// No mirror or recolour, and every pixel under it is opaque.
    pub const ON_OPAQUE: u8 = 2;
}

/// A sprite at its own size, read straight from its image.
pub(in crate::draw) struct Blit<'a, const KNOWN: u8> {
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

impl<const KNOWN: u8> Ink for Blit<'_, KNOWN> {
    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let (source, recolor, mirrored) =
            (self.source, self.recolor, KNOWN == known::NOTHING && self.mirrored);
        let inside = span.start() - self.corner;
        let column = if mirrored { -inside.x } else { inside.x };
        let first = (self.first as i64 + inside.y * self.row_step + column) as usize;
        // With its length known, the loop needs no bounds check for each vector.
        let len = span.len as usize;
        let row = &source[if mirrored { first + 1 - len } else { first }..][..len];
        #[inline(always)]
        move |under, offset| {
            let top = if mirrored {
                load(simd, row, len - Lanes::<S>::LEN - offset).reverse()
            } else {
                load(simd, row, offset)
            };
            match KNOWN {
                known::CUT_OUT => cut_out::<S>(top, under),
                known::ON_OPAQUE => blend::<S, true>(simd, top, under),
                _ => composite(simd, recolor.apply(simd, top), under),
            }
        }
    }
}
