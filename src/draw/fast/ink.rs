//! What a pixel becomes when a colour or a pattern is drawn on it.

use fearless_simd::prelude::*;

use crate::draw::rows::blending::{composite, over};
use crate::draw::rows::lanes::{Lanes, select};
use crate::draw::{Color, Pattern, Pixel};
use crate::raster::{Span, WidePoint};

/// Works out new pixels, a vector at a time.
pub(super) trait Ink {
    /// The pixel that it always gives, if it has one.
    #[inline(always)]
    fn solid(&self) -> Option<Pixel> {
        None
    }

    /// Gets ready for one span, which is a vector or longer. The result takes the vector that
    /// lies some pixels into the span, and gives what should replace it.
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S>;
}

/// One colour, whatever was there. The compiler drops the loads that this ignores.
pub(super) struct Flat(pub Color);

impl Ink for Flat {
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
    fn brush<S: Simd>(&mut self, simd: S, _: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let color = Lanes::<S>::splat(simd, self.0.packed());
        #[inline(always)]
        move |under, _| over::<S, ON_OPAQUE>(color, under)
    }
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
