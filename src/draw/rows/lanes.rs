//! Vectors of pixels: loading, storing and blending them.

use fearless_simd::prelude::*;

use super::Job;
pub(in crate::draw) use super::wide::Lanes;
use super::wide::{join_over_255, split};
use crate::draw::{Color, Pixel};

// Alpha is taken to be the top byte of a lane.
const _: () = assert!(cfg!(target_endian = "little"));

/// The pixels in the widest vector of any level.
pub(in crate::draw) const MAX_LANES: usize = 16;

const ALPHA: u32 = 0xff00_0000;

/// The vector that starts at `pixels[at]`.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, pixels: &[Pixel], at: usize) -> Lanes<S> {
    S::u8s::from_slice(simd, pixels[at..at + Lanes::<S>::LEN].as_flattened()).bitcast()
}

#[inline(always)]
pub(super) fn store<S: Simd>(lanes: Lanes<S>, pixels: &mut [Pixel], at: usize) {
    lanes.to_bytes().store_slice(pixels[at..at + Lanes::<S>::LEN].as_flattened_mut());
}

/// `on` in the lanes whose bit is set, and `off` in the others.
#[inline(always)]
pub(super) fn select<S: Simd>(simd: S, bits: u64, on: Lanes<S>, off: Lanes<S>) -> Lanes<S> {
    S::mask32s::from_bitmask(simd, bits).select(on, off)
}

/// Whether every lane has alpha 255.
#[inline(always)]
fn is_opaque<S: Simd>(lanes: Lanes<S>) -> bool {
    let alphas = 0x8888_8888_8888_8888 >> (64 - S::u8s::LEN);
    lanes.to_bytes().simd_eq(255).to_bitmask() & alphas == alphas
}

/// Each channel times the same channel of `tint`, with 255 as one.
#[inline(always)]
pub(super) fn multiply<S: Simd>(lanes: Lanes<S>, tint: Lanes<S>) -> Lanes<S> {
    let ([low, high], [tint_low, tint_high]) = (split::<S>(lanes), split::<S>(tint));
    join_over_255::<S>([low * tint_low + 128, high * tint_high + 128])
}

/// [`Color::over`] in every lane. `ON_OPAQUE` promises that `under` is, which saves looking.
#[inline(always)]
pub(super) fn blend<S: Simd, const ON_OPAQUE: bool>(
    simd: S,
    top: Lanes<S>,
    under: Lanes<S>,
) -> Lanes<S> {
    // For one colour, all that does not depend on `under` is hoisted out of the row's loop.
    let alpha = (top >> 24) | ((top >> 24) << 8);
    let [alpha_low, alpha_high] = split::<S>(alpha | (alpha << 16));
    let [top_low, top_high] = split::<S>(top | ALPHA);
    let (top_low, top_high) = (top_low * alpha_low + 128, top_high * alpha_high + 128);

    if ON_OPAQUE || is_opaque::<S>(under) {
        let [low, high] = split::<S>(under);
        join_over_255::<S>([
            low * (alpha_low ^ 255) + top_low,
            high * (alpha_high ^ 255) + top_high,
        ])
    } else {
        let mut pixels = [[[0; 4]; MAX_LANES]; 2];
        store::<S>(top, &mut pixels[0], 0);
        store::<S>(under, &mut pixels[1], 0);
        blend_each(&mut pixels, Lanes::<S>::LEN);
        load(simd, &pixels[1], 0)
    }
}

/// Blending on pixels that are not opaque divides by their alpha, so it goes a pixel at a time.
#[cold]
#[inline(never)]
fn blend_each([top, under]: &mut [[Pixel; MAX_LANES]; 2], count: usize) {
    for (top, under) in top.iter().zip(under).take(count) {
        *under = Color::from(*top).over((*under).into()).into();
    }
}

/// [`blend`] for pixels whose alphas are all 0 or 255.
#[inline(always)]
pub(super) fn cut_out<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    top.bitcast::<S::i32s>().simd_lt(0).select(top, under)
}

/// [`blend`], with a short cut for the usual pixel art, whose alphas are all 0 or 255.
#[inline(always)]
pub(super) fn composite<S: Simd>(simd: S, top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    let signed: S::i32s = top.bitcast();
    if (signed >> 24).simd_eq(signed >> 31).all_true() {
        cut_out::<S>(top, under)
    } else {
        blend::<S, false>(simd, top, under)
    }
}

/// Sets a bit in `words` for each pixel of `row` that equals `color`.
pub(super) struct FindColor<'a> {
    pub row: &'a [Pixel],
    pub color: Color,
    pub words: &'a mut [u64],
}

impl Job for FindColor<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let lanes = Lanes::<S>::LEN;
        for (pixels, word) in self.row.chunks(64).zip(self.words) {
            let whole = pixels.len() / lanes * lanes;
            let mut bits = 0;
            for at in (0..whole).step_by(lanes) {
                bits |= load(simd, pixels, at).simd_eq(self.color.packed()).to_bitmask() << at;
            }
            for (at, &pixel) in pixels.iter().enumerate().skip(whole) {
                bits |= u64::from(self.color == pixel.into()) << at;
            }
            *word = bits;
        }
    }
}
