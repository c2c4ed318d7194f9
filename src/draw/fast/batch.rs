//! Drawing texels that lie anywhere in their picture.
//!
//! One short loop finds the texels of a batch of pixels, and another fetches and lays them. The
//! processor runs those sooner than one long loop.

use fearless_simd::prelude::*;

use super::prefetch::Prefetcher;
use super::texels::{Texels, lay};
use crate::draw::Sprite;
use crate::draw::rows::Target;
use crate::draw::rows::lanes::Lanes;

const PIXELS: usize = 256;

/// Vectors of pixels that wait to be drawn.
pub(super) struct Batch<'a, 'b> {
    pub target: &'a mut Target<'b>,
    pub texels: Texels<'a>,
    is_cut_out: bool,
    /// The index of each pixel's texel from the region's top left.
    lanes: [u32; PIXELS],
    /// For each vector, its index in the buffer and how many of its pixels at most are drawn.
    starts: [u32; PIXELS / 4],
    widths: [u32; PIXELS / 4],
}

/// Gives the vectors of a shape, in runs.
pub(super) trait Vectors<S: Simd> {
    fn next_run(&mut self) -> Option<Run>;

    /// The indices of the texels for the run's next vector.
    fn next_texels(&mut self) -> Lanes<S>;
}

/// Some vectors side by side, or one below the other.
#[derive(Default)]
pub(super) struct Run {
    pub count: u32,
    /// The first one's start and width, and what each step adds to the one and takes from the
    /// other.
    pub start: u32,
    pub width: u32,
    pub stride: u32,
    pub narrowing: u32,
}

impl<'a, 'b> Batch<'a, 'b> {
    #[inline(always)]
    pub fn new(target: &'a mut Target<'b>, texels: Texels<'a>, is_cut_out: bool) -> Self {
        Self { target, texels, is_cut_out, lanes: [0; _], starts: [0; _], widths: [0; _] }
    }

    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, mut vectors: impl Vectors<S>) {
        let (lanes, lines) = (Lanes::<S>::LEN, Prefetcher::at(self.target.pixels));
        let mut run = Run::default();
        loop {
            // No call is made in these loops, so their vectors can stay in registers.
            let mut count = 0;
            while count < PIXELS / lanes {
                if run.count == 0 {
                    let Some(next) = vectors.next_run() else { break };
                    run = next;
                }
                let end = (count + run.count as usize).min(PIXELS / lanes);
                run.count -= (end - count) as u32;
                while count < end {
                    vectors.next_texels().store_slice(&mut self.lanes[count * lanes..][..lanes]);
                    (self.starts[count], self.widths[count]) = (run.start, run.width);
                    lines.fetch(run.start as usize);
                    (run.start, run.width) =
                        (run.start + run.stride, run.width.wrapping_sub(run.narrowing));
                    count += 1;
                }
            }
            match self.is_cut_out {
                true => self.lay::<S, true>(simd, count),
                false => self.lay::<S, false>(simd, count),
            }
            if count < PIXELS / lanes {
                return;
            }
        }
    }

    #[inline(never)]
    fn lay<S: Simd, const CUT_OUT: bool>(&mut self, simd: S, count: usize) {
        simd.vectorize(
            #[inline(always)]
            move || {
                let (texels, pixels) = (self.texels, &mut *self.target.pixels);
                let first = first_texel(texels.sprite);
                let vectors = self.lanes.chunks_exact(Lanes::<S>::LEN);
                for ((offsets, &start), &width) in
                    vectors.zip(&self.starts[..count]).zip(&self.widths)
                {
                    let top = texels.gather::<S, CUT_OUT>(simd, first, offsets);
                    let top = texels.finish::<S, CUT_OUT>(top, width as usize);
                    lay::<S, CUT_OUT>(top, pixels, start);
                }
            },
        )
    }
}

/// The index in the picture of the region's top left.
#[inline]
pub(super) fn first_texel(sprite: &Sprite) -> u32 {
    (sprite.region.y * sprite.picture.size().x + sprite.region.x) as u32
}
