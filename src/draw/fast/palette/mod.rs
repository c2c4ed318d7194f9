//! Mapping to a palette through a table of answers, which makes the palette's size not matter.
//!
//! `table.rs` keeps what each colour that has been seen becomes. The colours that a picture brings
//! for the first time are worked out together, by `answers.rs` and `shortlist.rs`. A gradient is
//! mapped to 256 colours over 200 times as fast, and 10 times if the palette is new.

mod answers;
mod pixels;
mod shortlist;
mod table;

use answers::Solver;
use pixels::MapRows;
use table::Table;

use super::short_cut::note;
use crate::draw::Palette;
use crate::draw::rows::Target;
use crate::draw::scratch::{Scratch, borrow, scratch};
use crate::raster::{SpanList, WidePoint};

/// How many palettes a thread keeps tables for.
const KEPT: usize = 4;
/// Only the latest table may have more bytes than this, and only for a picture that may be a frame.
const LARGEST_KEPT: usize = 8 << 20;
const LARGEST_FRAME: usize = 1920 * 1200;

scratch!(static CACHE: Cache);

#[derive(Default)]
struct Cache {
    /// The latest first.
    tables: Vec<Table>,
    solver: Solver,
    /// The rows to map, and then those of their parts that must wait for new answers.
    rows: [SpanList; 2],
}

impl Scratch for Cache {}

pub(in crate::draw) fn map_colors(
    target: &mut Target,
    origin: WidePoint,
    palette: &Palette,
    dithers: bool,
) {
    note("palette table");
    borrow(&CACHE, |Cache { tables, solver, rows: [rows, waiting] }| {
        let mut place = table_for(tables, palette, dithers);
        // `Palette::nearest` maps one pixel, and must not push out the tables of whole frames.
        if target.pixels.len() > 1 {
            tables[..=core::mem::take(&mut place)].rotate_right(1);
            if tables.get(1).is_some_and(|table| table.bytes() > LARGEST_KEPT) {
                tables.remove(1);
            }
        }
        let table = &mut tables[place];
        if table.matcher.colors.is_empty() {
            return;
        }
        rows.reset(target.clip);
        rows.push_block(target.clip);
        while !rows.spans.is_empty() {
            waiting.reset(target.clip);
            target.level.run(MapRows { target, origin, table, rows: &rows.spans, waiting });
            solver.answer(table, target.level);
            core::mem::swap(rows, waiting);
        }
        if target.pixels.len() > LARGEST_FRAME && table.bytes() > LARGEST_KEPT {
            tables.remove(place);
        }
    });
}

/// Where the table for `palette` is. If there is none, the one unused for longest gives way.
fn table_for(tables: &mut Vec<Table>, palette: &Palette, dithers: bool) -> usize {
    tables.iter().position(|table| table.is_for(palette, dithers)).unwrap_or_else(|| {
        tables.resize_with(KEPT.min(tables.len() + 1), Table::new);
        let last = tables.len() - 1;
        tables[last].reset(palette, dithers);
        last
    })
}
