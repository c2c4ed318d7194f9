//! The ink of a texture.

use fearless_simd::prelude::*;

use super::Ink;
use super::lanes::{Lanes, composite, load};
use crate::draw::sampler::Sampler;
use crate::raster::Span;

impl Ink for Sampler<'_> {
    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let recolor = self.recolor();
        let texels = self.texels(span);
        #[inline(always)]
        move |under, offset| composite(simd, recolor.apply(simd, load(simd, texels, offset)), under)
    }
}
