//! Clearing by copying the first pixels over the rest. It is twice as fast.

use super::ink::Flat;
use super::short_cut::note;
use super::writer::write;
use crate::draw::Color;
use crate::draw::rows::Target;
use crate::raster::{Bounds, WidePoint};

/// How many pixels to copy at a time: whole cache lines, few enough to stay in the nearest cache.
const BLOCK: i64 = 480;

pub(in crate::draw) fn clear(target: &mut Target, color: Color) {
    note("clear");
    let Some(area) = target.clip.overlap(target.clip) else { return };
    // Whole rows are one run. That is copied in whole cache lines, whatever the width.
    let is_one_run = area.width() == i64::from(target.stride);
    let (runs, length) =
        if is_one_run { (1, area.width() * area.height()) } else { (area.height(), area.width()) };
    let (first, block) = (target.index(area.top_left()), length.min(BLOCK) as usize);
    // In one run this span may go on past the end of its row, into the next.
    write(target, &Bounds::new(area.top_left(), WidePoint::new(block as i64, 1)), Flat(color));
    for start in (first..).step_by(target.stride as usize).take(runs as usize) {
        let end = start + length as usize;
        for at in (start..end).step_by(block).filter(|&at| at != first) {
            target.pixels.copy_within(first..first + block.min(end - at), at);
        }
    }
}
