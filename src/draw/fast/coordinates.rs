//! One fixed-point texel coordinate for each pixel of a vector.

use fearless_simd::prelude::*;

use crate::draw::sprite::Axis;
use crate::raster::{Bounds, WidePoint};

/// The even lanes and the odd lanes, since each takes 64 bits.
#[derive(Clone, Copy)]
pub(super) struct Coordinates<S: Simd>([S::u64s; 2]);

impl<S: Simd> Coordinates<S> {
    /// From 0 in the first lane, each being `next` of the one before. Also gives the one after.
    #[inline(always)]
    pub fn counted(simd: S, next: impl Fn(i64) -> i64) -> (Self, i64) {
        let (mut halves, mut value) = ([S::u64s::splat(simd, 0); 2], 0);
        for lane in 0..S::u32s::LEN {
            halves[lane % 2].as_mut_slice()[lane / 2] = value as u64;
            value = next(value);
        }
        (Self(halves), value)
    }

    #[inline(always)]
    pub fn plus(self, value: i64) -> Self {
        Self([self.0[0] + value as u64, self.0[1] + value as u64])
    }

    /// The texel in each lane. With at least 32 bits of fraction, only the high halves
    /// matter.
    #[inline(always)]
    pub fn whole(self, axis: &Axis) -> S::i32s {
        let [even, odd] = self.0;
        (even >> 32 | odd & !0xffff_ffff).bitcast::<S::i32s>() >> (axis.fraction - 32)
    }
}

/// Whether 64 bits hold the coordinate of every pixel in `area`, for an axis that counts from
/// `anchor`.
#[inline]
pub(super) fn fits(axis: &Axis, area: Bounds, anchor: WidePoint) -> bool {
    let reach = axis.gradient.abs().saturating_mul(WidePoint::new(area.width(), area.height()));
    reach.max_element() < 1 << 60 && axis.at(area.top_left() - anchor).abs() < 1 << 60
}
