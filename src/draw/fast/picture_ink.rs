//! What a pixel becomes when a part of an image is drawn on it at its own size.

use fearless_simd::prelude::*;

use super::alphas::Alphas;
use super::ink::Ink;
use crate::draw::rows::blending::{composite, cut_out, over_opaque};
use crate::draw::rows::lanes::{Lanes, load};
use crate::draw::rows::{Recolor, Target};
use crate::draw::{Image, Pixel};
use crate::geometry::{Point, Rect};
use crate::raster::{Bounds, Span, WidePoint};

/// A region that is inside its image.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub image: &'a Image,
    pub region: Rect,
    pub flips: [bool; 2],
    pub alphas: Alphas,
}

impl Part<'_> {
    #[inline]
    pub fn visible(&self, corner: WidePoint, target: &Target) -> Option<Bounds> {
        Bounds::new(corner, self.region.size().as_i64vec2()).overlap(target.clip)
    }
}

// What is known about a blit. Each combination gets a loop of its own.
pub(super) const MIRRORED: u8 = 1;
pub(super) const RECOLORED: u8 = 2;
/// Every alpha is 0 or 255. That gains 2 to 3 times on blending.
pub(super) const CUT_OUT: u8 = 4;
/// Every pixel under it is opaque, and there are no swaps. That gains 10 to 35%.
pub(super) const ON_OPAQUE: u8 = 8;
/// Every alpha is 255, so the buffer need not be read.
pub(super) const OPAQUE: u8 = 16;

/// What replaces `under`, which is `offset` pixels into the row that shows `texels`.
#[inline(always)]
pub(super) fn paint<S: Simd, const KNOWN: u8>(
    texels: &[Pixel],
    offset: usize,
    under: Lanes<S>,
    recolor: &Recolor,
) -> Lanes<S> {
    let simd = under.token();
    let top = if KNOWN & MIRRORED != 0 {
        load(simd, texels, texels.len() - Lanes::<S>::LEN - offset).reverse()
    } else {
        load(simd, texels, offset)
    };
    match KNOWN & !MIRRORED {
        OPAQUE => top,
        CUT_OUT => cut_out::<S>(top, under),
        ON_OPAQUE => over_opaque::<S>(top, under),
        RECOLORED => composite::<S>(recolor.apply(simd, top), under),
        0 => composite::<S>(top, under),
        _ => over_opaque::<S>(recolor.tint(simd, top), under),
    }
}

/// A sprite at its own size, read straight from its image.
pub(super) struct Blit<'a, const KNOWN: u8> {
    /// The image's padded storage.
    source: &'a [Pixel],
    /// The index in `source` of the pixel that lands on `corner`.
    first: usize,
    corner: WidePoint,
    /// From one row's index to the next; negative when upside down.
    row_step: i64,
    recolor: &'a Recolor<'a>,
}

impl<'a, const KNOWN: u8> Blit<'a, KNOWN> {
    #[inline(always)]
    pub fn new(part: &Part<'a>, corner: WidePoint, recolor: &'a Recolor) -> Self {
        let Part { image, region, flips: [mirrored, upside_down], .. } = *part;
        let flips = Point::new(mirrored.into(), upside_down.into());
        let (source, first) = image.padded(region.top_left() + (region.size() - 1) * flips);
        let row_step = i64::from(image.width()) * if upside_down { -1 } else { 1 };
        Self { source, first, corner, row_step, recolor }
    }
}

impl<const KNOWN: u8> Ink for Blit<'_, KNOWN> {
    #[inline(always)]
    fn brush<S: Simd>(&mut self, _: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let (source, recolor, mirrored) = (self.source, *self.recolor, KNOWN & MIRRORED != 0);
        let inside = span.start() - self.corner;
        let column = if mirrored { -inside.x } else { inside.x };
        let first = (self.first as i64 + inside.y * self.row_step + column) as usize;
        // With its length known, the loop needs no bounds check for each vector.
        let len = span.len as usize;
        let row = &source[if mirrored { first + 1 - len } else { first }..][..len];
        #[inline(always)]
        move |under, offset| paint::<S, KNOWN>(row, offset, under, &recolor)
    }
}
