//! Changing a sprite's colours as it is drawn.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, MAX_LANES, RGB, load, multiply, store};
use super::level::{Job, SimdLevel};
use crate::draw::{Color, Pixel};

/// Swaps of colours, and then a silhouette, tint and opacity.
#[derive(Clone, Copy, Debug)]
pub(in crate::draw) struct Recolor<'a> {
    pub swaps: &'a [(Color, Color)],
    /// Bits to set before the tint. With all of red, green and blue, only a silhouette is left.
    whitening: u32,
    pub tint: Color,
}

impl<'a> Recolor<'a> {
    pub const NONE: Self = Self { swaps: &[], whitening: 0, tint: Color::WHITE };

    #[inline]
    pub fn whiten(&mut self) {
        self.whitening = RGB;
    }

    #[inline]
    pub fn swapping(self, swaps: &'a [(Color, Color)]) -> Self {
        Self { swaps, ..self }
    }

    #[inline(always)]
    pub fn changes_nothing(&self) -> bool {
        self.swaps.is_empty() && !self.is_tinted()
    }

    #[inline(always)]
    fn is_tinted(&self) -> bool {
        self.whitening | !self.tint.packed() != 0
    }

    #[inline(always)]
    pub fn apply<S: Simd>(self, simd: S, original: Lanes<S>) -> Lanes<S> {
        let mut lanes = original;
        // Comparing with the original lets two colours trade places; in reverse, the first
        // match wins.
        for (from, to) in self.swaps.iter().rev() {
            lanes =
                original.simd_eq(from.packed()).select(Lanes::<S>::splat(simd, to.packed()), lanes);
        }
        if self.is_tinted() { self.tint(simd, lanes) } else { lanes }
    }

    /// All but the swaps.
    #[inline(always)]
    pub fn tint<S: Simd>(self, simd: S, lanes: Lanes<S>) -> Lanes<S> {
        multiply::<S>(lanes | self.whitening, Lanes::<S>::splat(simd, self.tint.packed()))
    }

    #[inline]
    pub fn apply_to_row(&self, row: &mut [Pixel], level: SimdLevel) {
        if !self.changes_nothing() {
            level.run(RecolorRow(*self, row));
        }
    }
}

struct RecolorRow<'a>(Recolor<'a>, &'a mut [Pixel]);

impl Job for RecolorRow<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(recolor, row) = self;
        let mut vectors = row.chunks_exact_mut(Lanes::<S>::LEN);
        for vector in &mut vectors {
            store::<S>(recolor.apply(simd, load(simd, vector, 0)), vector, 0);
        }
        let (rest, mut padded) = (vectors.into_remainder(), [[0; 4]; MAX_LANES]);
        if !rest.is_empty() {
            padded[..rest.len()].copy_from_slice(rest);
            store::<S>(recolor.apply(simd, load(simd, &padded, 0)), &mut padded, 0);
            rest.copy_from_slice(&padded[..rest.len()]);
        }
    }
}
