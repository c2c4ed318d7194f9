//! Mapping to a palette through a cache. It is over 60 times as fast.
//!
//! A frame has few colours, mostly in long runs. So each colour is looked up
//! once and remembered, and eight pixels that repeat the eight before are copied.

use fearless_simd::Simd;

use super::short_cut::note;
use crate::draw::palette::{Matcher, Mix};
use crate::draw::rows::{Job, Target};
use crate::draw::scratch::{Scratch, borrow, scratch};
use crate::draw::{Color, Palette, Pixel};
use crate::raster::WidePoint;

const SLOT_BITS: u32 = 14;

scratch!(static CACHE: Cache);

/// The latest mixes for one palette, in slots picked by a hash of the pixel.
#[derive(Default)]
struct Cache {
    colors: Vec<Color>,
    dithers: bool,
    matcher: Matcher,
    slots: Vec<(Pixel, Mix)>,
}

impl Scratch for Cache {}

impl Cache {
    fn prepare(&mut self, palette: &Palette, dithers: bool) {
        if self.colors != palette.colors() || self.dithers != dithers {
            palette.colors().clone_into(&mut self.colors);
            self.dithers = dithers;
            self.matcher.reset(palette, dithers);
            self.slots.clear();
            self.slots.resize(1 << SLOT_BITS, ([0; 4], self.matcher.mix_for([0; 4])));
        }
    }

    #[inline]
    fn mix_for(&mut self, pixel: Pixel) -> Mix {
        // Fibonacci hashing: the factor is 2³² over the golden ratio.
        let hash = u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b1);
        let slot = &mut self.slots[(hash >> (32 - SLOT_BITS)) as usize];
        if slot.0 != pixel {
            *slot = (pixel, self.matcher.mix_for(pixel));
        }
        slot.1
    }
}

pub(in crate::draw) fn map_colors(
    target: &mut Target,
    origin: WidePoint,
    palette: &Palette,
    dithers: bool,
) {
    note("palette cache");
    borrow(&CACHE, |cache| {
        cache.prepare(palette, dithers);
        target.level.run(MapRows { target, origin, cache });
    });
}

struct MapRows<'a, 'b> {
    target: &'a mut Target<'b>,
    origin: WidePoint,
    cache: &'a mut Cache,
}

/// As a job, so that eight pixels are compared and copied as one vector where there is one.
impl Job for MapRows<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let Self { target, origin, cache } = self;
        let clip = target.clip;
        for y in clip.rows() {
            let (left, row_phase) = ((clip.left - origin.x) & 7, (y - origin.y) & 7);
            let mut map = |pixels: &mut [Pixel]| {
                for (x, pixel) in (left..).zip(pixels) {
                    *pixel = cache.mix_for(*pixel).at(x, row_phase);
                }
            };
            let row = target.row_range(clip, y);
            let (mut blocks, rest) = target.pixels[row].as_chunks_mut::<8>();
            while let Some((first, later)) = blocks.split_first_mut() {
                let repeats = later.iter().take_while(|&block| block == first).count();
                map(first);
                later[..repeats].fill(*first);
                blocks = &mut later[repeats..];
            }
            map(rest);
        }
    }
}
