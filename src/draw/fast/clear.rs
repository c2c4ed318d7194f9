//! Clearing with nothing but stores. It is 3 times as fast.

use fearless_simd::prelude::*;

use super::fills::Block;
use super::short_cut::note;
use super::unoptimised::fill_by_copies;
use super::writer::replace;
use crate::draw::rows::lanes::{Lanes, MAX_LANES, store};
use crate::draw::rows::{Job, Target, is_unoptimised};
use crate::draw::{Color, Pixel};

pub(in crate::draw) fn clear(target: &mut Target, color: Color) {
    note("clear");
    let Some(area) = target.clip.overlap(target.clip) else { return };
    if area.width() == i64::from(target.stride) {
        note("clear of whole rows");
        let rows = target.index(area.top_left())..target.row_range(area, area.bottom - 1).end;
        if is_unoptimised!() {
            fill_by_copies(target.pixels, rows.start, rows.end, color.into());
        } else {
            target.level.run(FillRun(&mut target.pixels[rows], color));
        }
    } else {
        replace(target, &Block::of(area), color);
    }
}

struct FillRun<'a>(&'a mut [Pixel], Color);

impl Job for FillRun<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(pixels, color) = self;
        let to_line = pixels.as_ptr().addr().wrapping_neg() % 64 / 4;
        let (head, rest) = pixels.split_at_mut(to_line.min(pixels.len()));
        let (body, tail) = rest.split_at_mut(rest.len() - rest.len() % (2 * MAX_LANES));
        head.fill(color.into());
        tail.fill(color.into());
        // Memory serves two streams of cache lines sooner than one.
        let (lines, colors) =
            (body.as_chunks_mut::<MAX_LANES>().0, Lanes::<S>::splat(simd, color.packed()));
        let (upper, lower) = lines.split_at_mut(lines.len() / 2);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            for line in [upper, lower] {
                for vector in 0..MAX_LANES / Lanes::<S>::LEN {
                    store::<S>(colors, line, vector * Lanes::<S>::LEN);
                }
            }
        }
    }
}
