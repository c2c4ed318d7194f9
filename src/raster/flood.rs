//! Scanline flood fill, 4-connected, with no recursion.
//!
//! It works on one bit a pixel: "has the colour, and is not yet taken". Taking a
//! run clears its bits, so the fill ends whatever the paint later puts there.

use super::bit_grid::BitGrid;
use super::span::{SpanList, WidePoint};

/// Finds the region around `seed`, which is inside the clip.
///
/// `read_row` sets the bits of a row's fillable pixels. It is asked only for rows that the
/// fill reaches.
pub(crate) fn flood(
    seed: WidePoint,
    mut read_row: impl FnMut(i64, &mut [u64]),
    open: &mut BitGrid,
    out: &mut SpanList,
) {
    let clip = out.clip;
    open.reset(clip);
    // A connected region covers consecutive rows.
    let mut rows_read = seed.y..seed.y;
    let mut take_runs = |y: i64, mut x: i64, end: i64, out: &mut SpanList| {
        if !clip.rows().contains(&y) {
            return;
        }
        if !rows_read.contains(&y) {
            read_row(y, open.row(y));
            rows_read = rows_read.start.min(y)..rows_read.end.max(y + 1);
        }
        loop {
            x = open.find(y, x..end, true);
            if x >= end {
                return;
            }
            let run = open.run_start(y, x)..open.find(y, x..clip.right, false);
            open.set(y, run.clone(), false);
            x = run.end;
            out.push(y, run);
        }
    };
    take_runs(seed.y, seed.x, seed.x + 1, out);
    // The spans found so far are also the list of places still to look from.
    let mut searched = 0;
    while let Some(&span) = out.spans.get(searched) {
        let WidePoint { x, y } = span.start();
        take_runs(y - 1, x, x + i64::from(span.len), out);
        take_runs(y + 1, x, x + i64::from(span.len), out);
        searched += 1;
    }
}
