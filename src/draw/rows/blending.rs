//! The rules of [`BlendMode::apply`](crate::BlendMode::apply), in every lane of a vector.

use fearless_simd::prelude::*;

use super::lanes::{ALPHA, Lanes, MAX_LANES, RGB, is_opaque, load, multiply, store};
use super::wide::{join_over_255, over_by_pairs, split};
use crate::draw::Pixel;

/// The normal mode.
#[inline(always)]
pub(in crate::draw) fn over<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    if is_opaque::<S>(under) { over_opaque::<S>(top, under) } else { over_apart::<S>(top, under) }
}

/// [`over`] where `under` is opaque.
#[inline(always)]
pub(in crate::draw) fn over_opaque<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    match over_by_pairs::<S>(top, under) {
        Some(blended) => blended,
        None => mix::<S>(top, under),
    }
}

/// The same, in a form that suits one colour: all that does not depend on `under` is hoisted out of
/// the row's loop.
#[inline(always)]
pub(in crate::draw) fn mix<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    let [alpha_low, alpha_high] = split::<S>(alphas::<S>(top));
    let ([top_low, top_high], [low, high]) = (split::<S>(top | ALPHA), split::<S>(under));
    join_over_255::<S>([
        low * (alpha_low ^ 255) + (top_low * alpha_low + 128),
        high * (alpha_high ^ 255) + (top_high * alpha_high + 128),
    ])
}

/// [`over`] for any `under`.
#[inline(always)]
pub(in crate::draw) fn over_any<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    let (own, through) = ((top >> 24) * 255, ((top >> 24) ^ 255) * (under >> 24));
    let total = own + through;
    let alpha = ((total + 128) * 257) >> 16;
    own.simd_eq(0).select(under, weighted::<S>(top, own, under, through, total) | alpha << 24)
}

/// [`over_any`] is long and is seldom needed, so most loops share one copy of it. The vectors go by
/// way of memory here, so that the usual case can keep them in registers.
#[inline(always)]
pub(in crate::draw) fn over_apart<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    #[cold]
    #[inline(never)]
    fn shared<S: Simd>(simd: S, [tops, unders]: &mut [[Pixel; MAX_LANES]; 2]) {
        simd.vectorize(
            #[inline(always)]
            move || {
                store::<S>(over_any::<S>(load(simd, tops, 0), load(simd, unders, 0)), unders, 0)
            },
        )
    }
    let mut pixels = [[[0; 4]; MAX_LANES]; 2];
    store::<S>(top, &mut pixels[0], 0);
    store::<S>(under, &mut pixels[1], 0);
    shared(top.token(), &mut pixels);
    load(top.token(), &pixels[1], 0)
}

/// [`over`] for pixels whose alphas are all 0 or 255.
#[inline(always)]
pub(in crate::draw) fn cut_out<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    top.bitcast::<S::i32s>().simd_lt(0).select(top, under)
}

/// [`over`] for a picture. In pixel art, most vectors need only [`cut_out`].
#[inline(always)]
pub(in crate::draw) fn composite<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    let signed: S::i32s = top.bitcast();
    if (signed >> 24).simd_eq(signed >> 31).all_true() {
        cut_out::<S>(top, under)
    } else {
        over::<S>(top, under)
    }
}

#[inline(always)]
pub(in crate::draw) fn add<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    if is_opaque::<S>(under) {
        return under.to_bytes().saturating_add(premultiplied::<S>(top).to_bytes()).bitcast();
    }
    let (own, through) = (top >> 24, under >> 24);
    let total = (own + through).min(255);
    total.simd_eq(0).select(under, weighted::<S>(top, own, under, through, total) | total << 24)
}

#[inline(always)]
pub(super) fn subtract<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    under.to_bytes().saturating_sub(premultiplied::<S>(top).to_bytes()).bitcast()
}

/// The multiply mode. Flipping a channel's bits takes it from 255.
#[inline(always)]
pub(super) fn filter<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    multiply::<S>(under, premultiplied::<S>(top ^ RGB) ^ u32::MAX)
}

#[inline(always)]
pub(super) fn erase<S: Simd>(top: Lanes<S>, under: Lanes<S>) -> Lanes<S> {
    let erased = multiply::<S>(under, (top ^ ALPHA) | RGB);
    let is_gone = (erased & ALPHA).simd_eq(0) & !(under & ALPHA).simd_eq(0);
    is_gone.select(Lanes::<S>::splat(top.token(), 0), erased)
}

/// Each pixel's alpha, in all four of its bytes.
#[inline(always)]
fn alphas<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    let twice = (lanes >> 24) | ((lanes >> 24) << 8);
    twice | (twice << 16)
}

/// Red, green and blue times alpha, with an alpha of 0.
#[inline(always)]
fn premultiplied<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    multiply::<S>(lanes & RGB, alphas::<S>(lanes))
}

/// `(top * own + under * through) / total` in red, green and blue, rounded and at most 255.
///
/// Vectors cannot divide integers. But the sums are below 2²⁴, so floats hold them exactly, and no
/// quotient is so near a whole number that it would be rounded up to it.
#[inline(always)]
fn weighted<S: Simd>(
    top: Lanes<S>,
    own: Lanes<S>,
    under: Lanes<S>,
    through: Lanes<S>,
    total: Lanes<S>,
) -> Lanes<S> {
    let (own, through, half) = (float::<S>(own), float::<S>(through), float::<S>(total >> 1));
    let (divisor, mut result) = (float::<S>(total).max(1.0), Lanes::<S>::splat(top.token(), 0));
    for shift in [0, 8, 16] {
        let sum =
            float::<S>((top >> shift) & 255) * own + float::<S>((under >> shift) & 255) * through;
        let channel: S::i32s = ((sum + half) / divisor).min(255.0).to_int();
        result |= channel.bitcast::<Lanes<S>>() << shift;
    }
    result
}

#[inline(always)]
fn float<S: Simd>(lanes: Lanes<S>) -> S::f32s {
    lanes.bitcast::<S::i32s>().to_float()
}
