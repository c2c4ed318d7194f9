//! Channels in 16 bits each, which leaves room to multiply two of them.
//!
//! x86 can widen, divide and narrow in fewer instructions than the portable API
//! can say. So its two wide levels have their own [`split`] and [`join_over_255`].
//! They put the channels in another order, which arithmetic by lanes cannot tell.

use fearless_simd::prelude::*;

/// As many pixels as one register holds: 4, 8 or 16.
pub(in crate::draw) type Lanes<S> = <S as Simd>::u32s;

/// Half of the channels of a vector of pixels.
pub(super) type Half<S> = <S as Simd>::u16s;

#[inline(always)]
pub(super) fn split<S: Simd>(lanes: Lanes<S>) -> [Half<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(halves) = x86::split::<S>(lanes.bitcast()) {
        return halves;
    }
    let pairs: Half<S> = lanes.bitcast();
    [pairs & 0xff, pairs >> 8]
}

/// Divides both halves by 255 and joins them. Add 128 first, and the result is rounded.
///
/// One 255th is 257/65535, which for sums of this size is as good as 257/65536.
#[inline(always)]
pub(super) fn join_over_255<S: Simd>([low, high]: [Half<S>; 2]) -> Lanes<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(joined) = x86::join_over_255::<S>(low, high) {
        return joined.bitcast();
    }
    let (low, high) = (low + (low >> 8), high + (high >> 8));
    ((low >> 8) | (high & 0xff00)).bitcast()
}

/// `top` over an opaque `under`, at the levels that can multiply and add pairs of bytes at once.
/// That saves a third, unless `top` is one colour.
#[inline(always)]
pub(super) fn over_by_pairs<S: Simd>(_top: Lanes<S>, _under: Lanes<S>) -> Option<Lanes<S>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(sums) = x86::weighted_sums::<S>(_top.bitcast(), _under.bitcast()) {
        return Some(join_over_255::<S>(sums) | 0xff00_0000);
    }
    None
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, Level, kernel, u16x16, u16x32};

    use super::Half;

    kernel! {
        #[inline(always)]
        fn split_256(simd: Avx2, bytes: u16x16<Avx2>) -> [u16x16<Avx2>; 2] {
            let (bytes, zero) = (bytes.into(), _mm256_setzero_si256());
            let (low, high) = (_mm256_unpacklo_epi8(bytes, zero), _mm256_unpackhi_epi8(bytes, zero));
            [low.simd_into(simd), high.simd_into(simd)]
        }
    }

    kernel! {
        #[inline(always)]
        fn split_512(simd: Avx512, bytes: u16x32<Avx512>) -> [u16x32<Avx512>; 2] {
            let (bytes, zero) = (bytes.into(), _mm512_setzero_si512());
            let (low, high) = (_mm512_unpacklo_epi8(bytes, zero), _mm512_unpackhi_epi8(bytes, zero));
            [low.simd_into(simd), high.simd_into(simd)]
        }
    }

    kernel! {
        #[inline(always)]
        fn join_256(simd: Avx2, low: u16x16<Avx2>, high: u16x16<Avx2>) -> u16x16<Avx2> {
            let low = _mm256_mulhi_epu16(low.into(), _mm256_set1_epi16(257));
            let high = _mm256_mulhi_epu16(high.into(), _mm256_set1_epi16(257));
            _mm256_packus_epi16(low, high).simd_into(simd)
        }
    }

    kernel! {
        #[inline(always)]
        fn join_512(simd: Avx512, low: u16x32<Avx512>, high: u16x32<Avx512>) -> u16x32<Avx512> {
            let low = _mm512_mulhi_epu16(low.into(), _mm512_set1_epi16(257));
            let high = _mm512_mulhi_epu16(high.into(), _mm512_set1_epi16(257));
            _mm512_packus_epi16(low, high).simd_into(simd)
        }
    }

    /// For each byte of the first half of a block: where its pixel's alpha is. The second half's
    /// are 8 further on.
    const ALPHAS: [i64; 2] = [0x0303_0303_0303_0303, 0x0707_0707_0707_0707];

    // One side of the product is signed, so the channels go in less 128. The weights add up to 255,
    // and so flipping a sum's top bit both puts that back and adds the 128 that rounds it.
    kernel! {
        #[inline(always)]
        fn sums_256(simd: Avx2, top: u16x16<Avx2>, under: u16x16<Avx2>) -> [u16x16<Avx2>; 2] {
            let alphas = _mm256_broadcastsi128_si256(_mm_set_epi64x(ALPHAS[1], ALPHAS[0]));
            let sum = |pairs, alphas| -> u16x16<Avx2> {
                let weights = _mm256_shuffle_epi8(top.into(), alphas);
                let weights = _mm256_xor_si256(weights, _mm256_set1_epi16(!0xff));
                _mm256_maddubs_epi16(weights, pairs).simd_into(simd)
            };
            let (top, under) = ((top ^ 0x8080).into(), (under ^ 0x8080).into());
            let later_alphas = _mm256_add_epi8(alphas, _mm256_set1_epi8(8));
            [
                sum(_mm256_unpacklo_epi8(top, under), alphas) ^ 0x8000,
                sum(_mm256_unpackhi_epi8(top, under), later_alphas) ^ 0x8000,
            ]
        }
    }

    kernel! {
        #[inline(always)]
        fn sums_512(simd: Avx512, top: u16x32<Avx512>, under: u16x32<Avx512>) -> [u16x32<Avx512>; 2] {
            let alphas = _mm512_broadcast_i32x4(_mm_set_epi64x(ALPHAS[1], ALPHAS[0]));
            let sum = |pairs, alphas| -> u16x32<Avx512> {
                let weights = _mm512_shuffle_epi8(top.into(), alphas);
                let weights = _mm512_xor_si512(weights, _mm512_set1_epi16(!0xff));
                _mm512_maddubs_epi16(weights, pairs).simd_into(simd)
            };
            let (top, under) = ((top ^ 0x8080).into(), (under ^ 0x8080).into());
            let later_alphas = _mm512_add_epi8(alphas, _mm512_set1_epi8(8));
            [
                sum(_mm512_unpacklo_epi8(top, under), alphas) ^ 0x8000,
                sum(_mm512_unpackhi_epi8(top, under), later_alphas) ^ 0x8000,
            ]
        }
    }

    /// The same vector under another type, for where `S` is known to be one level. It costs
    /// nothing.
    #[inline(always)]
    fn retype<S: Simd, V: SimdBase<S, Element = u16>>(simd: S, lanes: &[u16]) -> V {
        V::from_slice(simd, lanes)
    }

    #[inline(always)]
    pub fn split<S: Simd>(bytes: Half<S>) -> Option<[Half<S>; 2]> {
        let any = bytes.token();
        match any.level() {
            Level::Avx2(simd) if Half::<S>::LEN == 16 => {
                let [low, high] = split_256(simd, retype(simd, bytes.as_slice()));
                Some([retype(any, low.as_slice()), retype(any, high.as_slice())])
            }
            Level::Avx512(simd) if Half::<S>::LEN == 32 => {
                let [low, high] = split_512(simd, retype(simd, bytes.as_slice()));
                Some([retype(any, low.as_slice()), retype(any, high.as_slice())])
            }
            _ => None,
        }
    }

    /// `top * alpha + under * (255 - alpha) + 128`, in the order that [`split`] gives.
    #[inline(always)]
    pub fn weighted_sums<S: Simd>(top: Half<S>, under: Half<S>) -> Option<[Half<S>; 2]> {
        let (any, top, under) = (top.token(), top.as_slice(), under.as_slice());
        match any.level() {
            Level::Avx2(simd) if Half::<S>::LEN == 16 => {
                let [low, high] = sums_256(simd, retype(simd, top), retype(simd, under));
                Some([retype(any, low.as_slice()), retype(any, high.as_slice())])
            }
            Level::Avx512(simd) if Half::<S>::LEN == 32 => {
                let [low, high] = sums_512(simd, retype(simd, top), retype(simd, under));
                Some([retype(any, low.as_slice()), retype(any, high.as_slice())])
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn join_over_255<S: Simd>(low: Half<S>, high: Half<S>) -> Option<Half<S>> {
        let (any, low, high) = (low.token(), low.as_slice(), high.as_slice());
        match any.level() {
            Level::Avx2(simd) if Half::<S>::LEN == 16 => {
                Some(retype(any, join_256(simd, retype(simd, low), retype(simd, high)).as_slice()))
            }
            Level::Avx512(simd) if Half::<S>::LEN == 32 => {
                Some(retype(any, join_512(simd, retype(simd, low), retype(simd, high)).as_slice()))
            }
            _ => None,
        }
    }
}
