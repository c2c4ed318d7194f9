//! Sprites at their own size, read straight from their pictures. It is 3 to 11 times as fast.

use core::sync::atomic::Ordering::Relaxed;

use fearless_simd::prelude::*;

use super::fills::AnyWidth;
use super::ink::Ink;
use super::row_copies::copy_rows;
use super::short_cut::note;
use super::writer::write;
use crate::draw::rows::blending::{composite, cut_out, over};
use crate::draw::rows::lanes::{Lanes, load};
use crate::draw::rows::{Recolor, Target};
use crate::draw::sprite::Picture;
use crate::draw::{BlendMode, Image, Pixel, Sprite};
use crate::geometry::{Point, Rect};
use crate::raster::{Bounds, Span, WidePoint};

/// It is inlined, so for a plain `&Image` these tests are settled when the game is compiled.
#[inline(always)]
pub(in crate::draw) fn blit(
    target: &mut Target,
    corner: WidePoint,
    sprite: &Sprite,
    mode: BlendMode,
) -> bool {
    let is_own_size =
        sprite.angle == 0.0 && !sprite.transposed && sprite.size == sprite.region.size();
    if !is_own_size || !sprite.is_inside_picture() {
        return false;
    }
    let (Picture::Colors(image), BlendMode::Normal) = (sprite.picture, mode) else {
        return copy_rows(target, corner, &{ *sprite }, mode);
    };
    let part = Part { image, region: sprite.region, flips: [sprite.flip_x, sprite.flip_y] };
    match (sprite.key, sprite.recolor) {
        (None, recolor) if !sprite.flip_x && recolor.changes_nothing() => {
            blit_unchanged(target, corner, &part)
        }
        (None, recolor) => blit_any(target, corner, &part, &recolor),
        (Some(key), recolor) if recolor.swaps.is_empty() => {
            blit_any(target, corner, &part, &recolor.swapping(&key))
        }
        (Some(_), _) => return false,
    }
    true
}

/// A region that is inside its image.
struct Part<'a> {
    image: &'a Image,
    region: Rect,
    flips: [bool; 2],
}

impl Part<'_> {
    #[inline]
    fn visible(&self, corner: WidePoint, target: &Target) -> Option<Bounds> {
        Bounds::new(corner, self.region.size().as_i64vec2()).overlap(target.clip)
    }
}

fn blit_unchanged(target: &mut Target, corner: WidePoint, part: &Part) {
    let Some(area) = part.visible(corner, target) else { return };
    if is_known_cut_out(part.image, area.width() * area.height()) {
        note("cut-out blit");
        write(target, &area, Blit::<CUT_OUT>::new(part, corner, &Recolor::NONE));
    } else if target.opaque.get() {
        note("blit on opaque");
        write(target, &area, Blit::<ON_OPAQUE>::new(part, corner, &Recolor::NONE));
    } else {
        blit_any(target, corner, part, &Recolor::NONE);
    }
}

fn blit_any(target: &mut Target, corner: WidePoint, part: &Part, recolor: &Recolor) {
    let Some(area) = part.visible(corner, target) else { return };
    note("any blit");
    let (usual_widths, area) = (&area, &AnyWidth(&area));
    match (part.flips[0], recolor.changes_nothing()) {
        (false, true) => write(target, area, Blit::<0>::new(part, corner, recolor)),
        (true, true) => write(target, usual_widths, Blit::<MIRRORED>::new(part, corner, recolor)),
        (false, false)
            if recolor.tint.a < 255 && recolor.swaps.is_empty() && target.opaque.get() =>
        {
            write(target, area, Blit::<{ RECOLORED | ON_OPAQUE }>::new(part, corner, recolor))
        }
        (false, false) => write(target, area, Blit::<RECOLORED>::new(part, corner, recolor)),
        (true, false) => {
            write(target, area, Blit::<{ MIRRORED | RECOLORED }>::new(part, corner, recolor))
        }
    }
}

/// Whether every alpha is known to be 0 or 255, for a caller about to draw `area` pixels.
///
/// Looking takes a pass over the image. That waits until enough has been drawn to dwarf it, so a
/// corner of a large, changing image stays cheap to draw. Until then, the memo counts those pixels.
#[inline]
fn is_known_cut_out(image: &Image, area: i64) -> bool {
    const YES: usize = usize::MAX;
    const NO: usize = usize::MAX - 1;
    let memo = match image.memo().load(Relaxed) {
        known @ (YES | NO) => return known == YES,
        drawn if drawn <= 4 * image.pixels().len() => drawn + area as usize,
        _ if image.pixels().iter().all(|pixel| matches!(pixel[3], 0 | 255)) => YES,
        _ => NO,
    };
    image.memo().store(memo, Relaxed);
    memo == YES
}

// What is known about a `Blit`. Each combination gets a loop of its own.
const MIRRORED: u8 = 1;
const RECOLORED: u8 = 2;
/// Every alpha is 0 or 255. That gains 2 to 3 times on blending.
const CUT_OUT: u8 = 4;
/// Every pixel under it is opaque, and there are no swaps. That gains 10 to 35%.
const ON_OPAQUE: u8 = 8;

/// A sprite at its own size, read straight from its image.
struct Blit<'a, const KNOWN: u8> {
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
    fn new(part: &Part<'a>, corner: WidePoint, recolor: &'a Recolor) -> Self {
        let Part { image, region, flips: [mirrored, upside_down] } = *part;
        let flips = Point::new(mirrored.into(), upside_down.into());
        let (source, first) = image.padded(region.top_left() + (region.size() - 1) * flips);
        let row_step = i64::from(image.width()) * if upside_down { -1 } else { 1 };
        Self { source, first, corner, row_step, recolor }
    }
}

impl<const KNOWN: u8> Ink for Blit<'_, KNOWN> {
    #[inline(always)]
    fn brush<S: Simd>(&mut self, simd: S, span: Span) -> impl Fn(Lanes<S>, usize) -> Lanes<S> {
        let (source, recolor, mirrored) = (self.source, *self.recolor, KNOWN & MIRRORED != 0);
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
                CUT_OUT => cut_out::<S>(top, under),
                ON_OPAQUE => over::<S, true>(top, under),
                _ if KNOWN & ON_OPAQUE != 0 => over::<S, true>(recolor.tint(simd, top), under),
                0 | MIRRORED => composite::<S>(top, under),
                _ => composite::<S>(recolor.apply(simd, top), under),
            }
        }
    }
}
