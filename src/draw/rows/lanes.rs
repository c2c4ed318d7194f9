//! Vectors of pixels: loading, storing and blending them.

use fearless_simd::prelude::*;

use crate::draw::{Color, Pixel};

// Alpha is taken to be the top byte of a lane.
const _: () = assert!(cfg!(target_endian = "little"));

/// As many pixels as one register holds: 4, 8 or 16.
pub(in crate::draw) type Lanes<S> = <S as Simd>::u32s;

/// Two channels of each pixel, in 16 bits each.
type Pairs<S> = <S as Simd>::u16s;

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

/// Red and blue, then green and alpha, each with room for a product.
#[inline(always)]
fn split<S: Simd>(lanes: Lanes<S>) -> (Pairs<S>, Pairs<S>) {
    let pairs: Pairs<S> = lanes.bitcast();
    (pairs & 0xff, pairs >> 8)
}

/// Divides both halves by 255 and joins them. Each has had 128 added, so the result is rounded.
#[inline(always)]
fn join_over_255<S: Simd>(low: Pairs<S>, high: Pairs<S>) -> Lanes<S> {
    // 1/255 is 257/65535, which for these values is as good as 257/65536.
    let (low, high) = (low + (low >> 8), high + (high >> 8));
    ((low >> 8) | (high & 0xff00)).bitcast()
}

/// Each channel times the same channel of `tint`, with 255 as one.
#[inline(always)]
pub(super) fn multiply<S: Simd>(lanes: Lanes<S>, tint: Lanes<S>) -> Lanes<S> {
    let ((low, high), (tint_low, tint_high)) = (split::<S>(lanes), split::<S>(tint));
    join_over_255::<S>(low * tint_low + 128, high * tint_high + 128)
}

/// [`Color::over`] in every lane.
#[inline(always)]
pub(super) fn blend<S: Simd>(simd: S, top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    // For one colour, all that does not depend on `under` is hoisted out of the row's loop.
    let alpha = top >> 24;
    let alpha: Pairs<S> = (alpha | (alpha << 16)).bitcast();
    let through = alpha ^ 0xff;
    let (top_low, top_high) = split::<S>(top | ALPHA);
    let (top_low, top_high) = (top_low * alpha + 128, top_high * alpha + 128);

    if (under & ALPHA).simd_eq(ALPHA).all_true() {
        let (low, high) = split::<S>(under);
        join_over_255::<S>(low * through + top_low, high * through + top_high)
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

/// [`blend`], with a short cut for the usual pixel art, whose alphas are all 0 or 255.
#[inline(always)]
pub(super) fn composite<S: Simd>(simd: S, top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    let signed: S::i32s = top.bitcast();
    if (signed >> 24).simd_eq(signed >> 31).all_true() {
        signed.simd_lt(0).select(top, under)
    } else {
        blend(simd, top, under)
    }
}

/// Sets a bit in `words` for each pixel of `row` that equals `color`.
#[inline(always)]
pub(super) fn find_color<S: Simd>(simd: S, row: &[Pixel], color: Color, words: &mut [u64]) {
    let lanes = Lanes::<S>::LEN;
    let (whole, rest) = row.as_chunks::<64>();
    for (pixels, word) in whole.iter().zip(&mut *words) {
        for index in 0..64 / lanes {
            let equal = load(simd, pixels, index * lanes).simd_eq(color.packed());
            *word |= equal.to_bitmask() << (index * lanes);
        }
    }
    for (bit, &pixel) in rest.iter().enumerate() {
        words[whole.len()] |= u64::from(color == pixel.into()) << bit;
    }
}
