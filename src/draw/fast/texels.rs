//! Fetching a sprite's texels a vector at a time, and laying them on the buffer.

use fearless_simd::prelude::*;

use crate::draw::rows::blending::{composite, cut_out};
use crate::draw::rows::lanes::{Lanes, MAX_LANES, first_lanes, load, store};
use crate::draw::rows::{Recolor, blend_each};
use crate::draw::sprite::Picture;
use crate::draw::{BlendMode, Image, Pixel, Sprite};

/// A sprite that is inside its picture.
#[derive(Clone, Copy)]
pub(super) struct Texels<'a> {
    pub sprite: &'a Sprite<'a>,
    /// An image's pixels and the spare vector after them, or the colour of each index.
    pub colors: &'a [Pixel],
    pub indices: Option<&'a [u8]>,
    is_recolored: bool,
}

/// Whether a sprite has its own colours and only the alphas 0 and 255, for a caller about to draw
/// `area` pixels. The functions here take that as `CUT_OUT`.
#[inline]
pub(super) fn is_cut_out(sprite: &Sprite, area: i64) -> bool {
    let Picture::Colors(image) = sprite.picture else { return false };
    !sprite.is_recolored() && sprite.alphas.or_those_of(image, area).need_no_blending()
}

/// Whether a lane can hold the index of any of its texels, and its axes have 32 bits of fraction.
/// That holds for every image, but a game's own indices have no limit.
#[inline]
pub(super) fn has_small_indices(sprite: &Sprite) -> bool {
    sprite.picture.size().as_i64vec2().element_product() <= Image::MAX_PIXELS as i64
}

impl<'a> Texels<'a> {
    /// `table` is room for the colours of an indexed picture.
    #[inline(always)]
    pub fn new(sprite: &'a Sprite, table: &'a mut Option<[Pixel; 256]>) -> Self {
        let (colors, indices): (&[Pixel], _) = match sprite.picture {
            Picture::Colors(image) => {
                let (storage, first) = image.padded(Default::default());
                (&storage[first..], None)
            }
            Picture::Indices(picture) => (table.insert(picture.table()), Some(picture.indices)),
        };
        Self { sprite, colors, indices, is_recolored: sprite.is_recolored() }
    }

    /// The texels at `first` plus each of a vector's worth of `offsets`.
    #[inline(always)]
    pub fn gather<S: Simd, const CUT_OUT: bool>(
        &self,
        simd: S,
        first: u32,
        offsets: &[u32],
    ) -> Lanes<S> {
        let (colors, first) = (self.colors, first as usize);
        if let (Some(indices), false) = (self.indices, CUT_OUT) {
            let indices = &indices[first..];
            Lanes::<S>::from_fn(
                simd,
                #[inline(always)]
                |lane| u32::from_le_bytes(colors[usize::from(indices[offsets[lane] as usize])]),
            )
        } else {
            let colors = &colors[first..];
            Lanes::<S>::from_fn(
                simd,
                #[inline(always)]
                |lane| u32::from_le_bytes(colors[offsets[lane] as usize]),
            )
        }
    }

    /// Recolours a vector of texels, and makes all but the first `count` transparent.
    #[inline(always)]
    pub fn finish<S: Simd, const CUT_OUT: bool>(
        &self,
        mut texels: Lanes<S>,
        count: usize,
    ) -> Lanes<S> {
        let simd = texels.token();
        if !CUT_OUT && self.is_recolored {
            if let Some(key) = &self.sprite.key {
                texels = Recolor::NONE.swapping(key).apply(simd, texels);
            }
            texels = self.sprite.recolor.apply(simd, texels);
        }
        first_lanes(simd, count).select(texels, Lanes::<S>::splat(simd, 0))
    }
}

/// Draws `top` on the pixels from `at`, or on as many as there are.
#[inline(always)]
pub(super) fn lay<S: Simd, const CUT_OUT: bool>(top: Lanes<S>, pixels: &mut [Pixel], at: u32) {
    let at = at as usize;
    if let Some(vector) = pixels.get_mut(at..at + Lanes::<S>::LEN) {
        let under = load(top.token(), vector, 0);
        let laid = if CUT_OUT { cut_out::<S>(top, under) } else { composite::<S>(top, under) };
        store::<S>(laid, vector, 0);
    } else {
        let mut colors = [[0; 4]; MAX_LANES];
        store::<S>(top, &mut colors, 0);
        blend_each(BlendMode::Normal, &colors, &mut pixels[at..]);
    }
}
