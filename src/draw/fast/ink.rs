//! What a pixel becomes when a colour or a pattern is drawn on it.

use fearless_simd::prelude::*;

use super::short_cut::note;
use crate::draw::rows::blending::{composite, mix, over_any, over_apart};
use crate::draw::rows::lanes::{Lanes, is_opaque, load, select, store};
use crate::draw::{Color, Pattern, Pixel};
use crate::raster::{Span, WidePoint};

/// Works out new pixels, a vector at a time.
pub(super) trait Ink {
    /// The colour of an ink that has only one. No other ink is given tiles.
    #[inline(always)]
    fn color(&self) -> Color {
        unreachable!("a tile is only drawn in one colour")
    }

    /// The pixel that it always gives, if it has one.
    #[inline(always)]
    fn solid(&self) -> Option<Pixel> {
        None
    }

    /// May paint a row that is a vector or longer in some way of its own, and says if it has.
    #[inline(always)]
    fn paint_apart<S: Simd>(&self, _: S, _row: &mut [Pixel]) -> bool {
        false
    }

    /// Gets ready for one span, which is a vector or longer. The result takes the vector that
    /// lies some pixels into the span, and gives what should replace it.
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S>;
}

/// One colour, whatever was there. The compiler drops the loads that this ignores.
pub(super) struct Flat(pub Color);

impl Ink for Flat {
    #[inline(always)]
    fn color(&self) -> Color {
        self.0
    }

    #[inline(always)]
    fn solid(&self) -> Option<Pixel> {
        Some(self.0.into())
    }

    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, _: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let color = Lanes::<S>::splat(simd, self.0.packed());
        #[inline(always)]
        move |_, _| color
    }
}

/// One translucent colour. `ON_OPAQUE` promises that every pixel under it has alpha 255.
pub(super) struct Translucent<const ON_OPAQUE: bool>(pub Color);

impl<const ON_OPAQUE: bool> Ink for Translucent<ON_OPAQUE> {
    #[inline(always)]
    fn color(&self) -> Color {
        self.0
    }

    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, _: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let color = Lanes::<S>::splat(simd, self.0.packed());
        #[inline(always)]
        move |under, _| match ON_OPAQUE || is_opaque::<S>(under) {
            true => mix::<S>(color, under),
            false => over_apart::<S>(color, under),
        }
    }

    #[inline(always)]
    fn paint_apart<S: Simd>(&self, simd: S, row: &mut [Pixel]) -> bool {
        let is_translucent = !ON_OPAQUE && row[0][3] < 255;
        if is_translucent {
            blend_on_translucent(simd, row, self.0);
        }
        is_translucent
    }
}

/// A whole row in one call is about twice as fast as a vector in each.
#[inline(never)]
fn blend_on_translucent<S: Simd>(simd: S, row: &mut [Pixel], color: Color) {
    note("row on translucent");
    simd.vectorize(
        #[inline(always)]
        move || {
            let (top, last) =
                (Lanes::<S>::splat(simd, color.packed()), row.len() - Lanes::<S>::LEN);
            let tail = over_any::<S>(top, load(simd, row, last));
            for at in (0..last).step_by(Lanes::<S>::LEN) {
                store::<S>(over_any::<S>(top, load(simd, row, at)), row, at);
            }
            store::<S>(tail, row, last);
        },
    )
}

/// A [`Pattern`], anchored to a view's origin.
pub(super) struct TwoTone {
    pattern: Pattern,
    origin: WidePoint,
}

impl TwoTone {
    #[inline]
    pub fn new(pattern: &Pattern, origin: WidePoint) -> Self {
        Self { pattern: *pattern, origin }
    }
}

impl Ink for TwoTone {
    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let phase = (span.start() - self.origin) & 7;
        let repeated = u64::from(self.pattern.rows[phase.y as usize]) * 0x0101_0101;
        let replaces = self.pattern.on.a & self.pattern.off.a == 255;
        let on = Lanes::<S>::splat(simd, self.pattern.on.packed());
        let off = Lanes::<S>::splat(simd, self.pattern.off.packed());
        #[inline(always)]
        move |under, offset| {
            let bits = repeated >> ((phase.x as usize + offset) % 8);
            let top = select(simd, bits, on, off);
            if replaces { top } else { composite::<S>(top, under) }
        }
    }
}
