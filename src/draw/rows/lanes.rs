//! Vectors of pixels: loading, storing, choosing and comparing them.

use fearless_simd::prelude::*;

use super::level::Job;
pub(in crate::draw) use super::wide::Lanes;
use super::wide::{join_over_255, split};
use crate::draw::{Color, Pixel};

// Alpha is taken to be the top byte of a lane.
const _: () = assert!(cfg!(target_endian = "little"));

/// The pixels in the widest vector of any level.
pub(in crate::draw) const MAX_LANES: usize = 16;

pub(in crate::draw) const ALPHA: u32 = 0xff00_0000;
pub(in crate::draw) const RGB: u32 = !ALPHA;

/// The vector that starts at `pixels[at]`.
#[inline(always)]
pub(in crate::draw) fn load<S: Simd>(simd: S, pixels: &[Pixel], at: usize) -> Lanes<S> {
    S::u8s::from_slice(simd, pixels[at..at + Lanes::<S>::LEN].as_flattened()).bitcast()
}

#[inline(always)]
pub(in crate::draw) fn store<S: Simd>(lanes: Lanes<S>, pixels: &mut [Pixel], at: usize) {
    lanes.to_bytes().store_slice(pixels[at..at + Lanes::<S>::LEN].as_flattened_mut());
}

/// `on` in the lanes whose bit is set, and `off` in the others.
#[inline(always)]
pub(in crate::draw) fn select<S: Simd>(
    simd: S,
    bits: u64,
    on: Lanes<S>,
    off: Lanes<S>,
) -> Lanes<S> {
    S::mask32s::from_bitmask(simd, bits).select(on, off)
}

/// The first `count` lanes. It must be below 2³¹.
#[inline(always)]
pub(in crate::draw) fn first_lanes<S: Simd>(simd: S, count: usize) -> S::mask32s {
    S::i32s::from_fn(simd, |lane| lane as i32).simd_lt(count as i32)
}

/// Whether every lane has alpha 255.
#[inline(always)]
pub(in crate::draw) fn is_opaque<S: Simd>(lanes: Lanes<S>) -> bool {
    let alphas = 0x8888_8888_8888_8888 >> (64 - S::u8s::LEN);
    lanes.to_bytes().simd_eq(255).to_bitmask() & alphas == alphas
}

/// Each channel times the same channel of `tint`, with 255 as one.
#[inline(always)]
pub(in crate::draw) fn multiply<S: Simd>(lanes: Lanes<S>, tint: Lanes<S>) -> Lanes<S> {
    let ([low, high], [tint_low, tint_high]) = (split::<S>(lanes), split::<S>(tint));
    join_over_255::<S>([low * tint_low + 128, high * tint_high + 128])
}

/// Sets a bit in `words` for each pixel of `row` that looks like `color`. All pixels with alpha 0
/// look alike.
pub(in crate::draw) struct FindColor<'a> {
    pub row: &'a [Pixel],
    pub color: Color,
    pub words: &'a mut [u64],
}

impl Job for FindColor<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        if self.color.a == 0 {
            self.compare::<S, ALPHA>(simd)
        } else {
            self.compare::<S, { u32::MAX }>(simd)
        }
    }
}

impl FindColor<'_> {
    /// Looks only at the bits of `MASK`.
    #[inline(always)]
    fn compare<S: Simd, const MASK: u32>(self, simd: S) {
        let lanes = Lanes::<S>::LEN;
        let wanted = self.color.packed() & MASK;
        for (pixels, word) in self.row.chunks(64).zip(self.words) {
            let whole = pixels.len() / lanes * lanes;
            let mut bits = 0;
            for at in (0..whole).step_by(lanes) {
                bits |= (load(simd, pixels, at) & MASK).simd_eq(wanted).to_bitmask() << at;
            }
            for (at, &pixel) in pixels.iter().enumerate().skip(whole) {
                bits |= u64::from(u32::from_le_bytes(pixel) & MASK == wanted) << at;
            }
            *word = bits;
        }
    }
}
