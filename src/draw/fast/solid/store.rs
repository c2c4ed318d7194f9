//! Storing a batch's colours and depths.

use fearless_simd::prelude::*;

use super::batch::{LANES, Vector};
use crate::draw::rows::blending::{add, composite};
use crate::draw::rows::lanes::{Lanes, load, store};
use crate::draw::solid::{DepthBuffer, DepthUse};
use crate::draw::{BlendMode, Pixel};

// The alphas that write a depth are those that have their top bit set.
const _: () = assert!(DepthBuffer::LEAST_ALPHA == 128);

/// It tests the depths again, since an earlier triangle of the batch may have come in front.
#[inline(always)]
pub(super) fn store_batch<'a, S: Simd>(
    simd: S,
    vectors: impl Iterator<Item = &'a Vector>,
    pixels: &mut [Pixel],
    DepthBuffer { depths, first }: DepthBuffer,
    depth_use: DepthUse,
    mode: BlendMode,
) {
    let (lanes, nothing) = (S::f32s::LEN, S::f32s::splat(simd, 0.0));
    for vector in vectors {
        let (index, new) = (vector.position.index as usize, vector.depths.get(simd));
        let stored = &mut depths[index - first..][..lanes];
        let old =
            if depth_use == DepthUse::Ignore { nothing } else { S::f32s::from_slice(simd, stored) };
        let colors =
            new.simd_ge(old).select(load(simd, &vector.colors, 0), Lanes::<S>::splat(simd, 0));
        if depth_use == DepthUse::TestAndWrite {
            // A choice between old and new would become a masked store, which is slow on AMD.
            let hides = colors.bitcast::<S::i32s>().simd_lt(0);
            hides.select(new, nothing).max(old).store_slice(stored);
        }
        match pixels.get_mut(index..index + lanes) {
            Some(under) if mode == BlendMode::Normal => {
                store::<S>(composite::<S>(colors, load(simd, under, 0)), under, 0)
            }
            _ => {
                let mut tops = [[0; 4]; LANES];
                store::<S>(colors, &mut tops, 0);
                blend_apart(simd, mode, &tops[..lanes], &mut pixels[index..]);
            }
        }
    }
}

/// The other modes, and the end of the buffer, where there is no room for a vector.
#[inline(never)]
fn blend_apart<S: Simd>(simd: S, mode: BlendMode, tops: &[Pixel], pixels: &mut [Pixel]) {
    if mode == BlendMode::Add && pixels.len() >= tops.len() {
        return simd.vectorize(
            #[inline(always)]
            || store::<S>(add::<S>(load(simd, tops, 0), load(simd, pixels, 0)), pixels, 0),
        );
    }
    for (&top, pixel) in tops.iter().zip(pixels).filter(|(top, _)| top[3] > 0) {
        *pixel = mode.apply(top.into(), (*pixel).into()).into();
    }
}
