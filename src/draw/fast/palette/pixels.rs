//! Putting a table's answers on the pixels, eight at a time: the width of the dither's tile.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

use super::table::{ANSWERED, Table, addresses, dithered_indices};
use crate::draw::Pixel;
use crate::draw::pattern::DITHERS;
use crate::draw::rows::lanes::{ALPHA, RGB};
use crate::draw::rows::{Job, Target};
use crate::raster::{Span, SpanList, WidePoint};

/// How many times eight pixels a strip has.
const EIGHTS: usize = 64;

/// The [`ranks`] of eight pixels, if there is a dither.
type Ranks = Option<[u32; 8]>;

/// Maps each of the `rows` until it meets an unknown colour. The rest of it goes to `waiting`, and
/// its colours to the table's questions.
pub(super) struct MapRows<'a, 'b> {
    pub target: &'a mut Target<'b>,
    pub origin: WidePoint,
    pub table: &'a mut Table,
    pub rows: &'a [Span],
    pub waiting: &'a mut SpanList,
}

impl Job for MapRows<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { target, origin, table, rows, waiting } = self;
        let mut strip = Strip { slots: [0; EIGHTS], values: [[0; 8]; EIGHTS] };
        for &span in rows {
            let row = &mut target.pixels[span.index(target.stride)..][..span.len as usize];
            let ranks = table.matcher.dithers.then(|| ranks(span.start() - origin));
            let done = strip.map_row(simd, table, ranks, row);
            if done < row.len() {
                row[done..].chunk_by(|a, b| a == b).for_each(|run| table.ask(run[0].into()));
                let left = i64::from(span.x);
                waiting.push(span.y.into(), left + done as i64..left + row.len() as i64);
            }
        }
    }
}

/// A pixel's rank is the least share at which a dither gives it the second colour. These are for
/// eight pixels of the view, from `start` rightward.
fn ranks(start: WidePoint) -> [u32; 8] {
    core::array::from_fn(|column| {
        let (x, y) = ((start.x + column as i64) & 7, start.y & 7);
        DITHERS.partition_point(|tile| tile[y as usize] >> x & 1 == 0) as u32
    })
}

/// A part of a row, and what is worked out for it.
///
/// Each step is done for the whole strip before the next, so that many loads can be waited for at
/// once. Most frames have long runs of one colour, so eights that repeat the last share its slot.
struct Strip {
    slots: [u8; EIGHTS],
    /// Addresses, then entries, and at last colours.
    values: [[u32; 8]; EIGHTS],
}

impl Strip {
    /// Gives how many pixels it has mapped.
    #[inline(always)]
    fn map_row<S: Simd>(
        &mut self,
        simd: S,
        table: &Table,
        ranks: Ranks,
        row: &mut [Pixel],
    ) -> usize {
        let mut done = 0;
        while done < row.len() {
            let (rest, mut padded) = (&mut row[done..], [[0; 4]; 8]);
            let (len, eights) = if rest.len() < 8 {
                padded.fill(rest[0]);
                padded[..rest.len()].copy_from_slice(rest);
                (rest.len(), core::slice::from_mut(&mut padded))
            } else {
                let count = EIGHTS.min(rest.len() / 8);
                (8 * count, &mut rest.as_chunks_mut().0[..count])
            };
            if !self.map(simd, table, ranks, eights) {
                break;
            }
            if len < 8 {
                rest.copy_from_slice(&padded[..len]);
            }
            done += len;
        }
        done
    }

    /// Changes nothing and gives false if a colour has no answer yet.
    #[inline(always)]
    fn map<S: Simd>(
        &mut self,
        simd: S,
        table: &Table,
        ranks: Ranks,
        eights: &mut [[Pixel; 8]],
    ) -> bool {
        let (mut last, mut count) = (!load(simd, &eights[0]), 0);
        for (eight, slot) in eights.iter().zip(&mut self.slots) {
            let pixels = load(simd, eight);
            count += usize::from(pixels.simd_eq(last).any_false());
            addresses(pixels).store_array(&mut self.values[(count - 1) % EIGHTS]);
            (last, *slot) = (pixels, count as u8 - 1);
        }

        let values = &mut self.values[..count];
        if !table.look_up(values) {
            return false;
        }
        let mut common_bits = u32x8::splat(simd, ANSWERED);
        for entries in &*values {
            common_bits &= u32x8::load_array(simd, *entries);
        }
        if common_bits.simd_eq(0).any_true() {
            return false;
        }

        if let Some(ranks) = ranks {
            for values in &mut *values {
                let entries = u32x8::load_array(simd, *values);
                dithered_indices(entries, u32x8::load_array(simd, ranks)).store_array(values);
            }
            let colors = &*table.matcher.colors;
            for value in values.as_flattened_mut() {
                *value = colors[*value as usize].packed();
            }
        }
        for (eight, &slot) in eights.iter_mut().zip(&self.slots) {
            let colors = u32x8::load_array(simd, self.values[usize::from(slot) % EIGHTS]);
            let mapped = colors & RGB | load(simd, eight) & ALPHA;
            mapped.to_bytes().store_slice(eight.as_flattened_mut());
        }
        true
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, eight: &[Pixel; 8]) -> u32x8<S> {
    u8x32::from_slice(simd, eight.as_flattened()).bitcast()
}
