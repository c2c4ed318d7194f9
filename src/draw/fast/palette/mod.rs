//! Mapping to a palette through a table of answers, which makes the palette's size not matter.
//!
//! `table.rs` keeps what each colour that has been seen becomes. The colours that a picture brings
//! for the first time are worked out together, by `answers.rs` and `shortlist.rs`. A gradient is
//! mapped to 256 colours over 200 times as fast, and 20 times if the palette is new.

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
/// Only the latest table may have more bytes than this.
const LARGEST_KEPT: usize = 8 << 20;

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
        let table = bring_to_front(tables, palette, dithers);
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
    });
}

/// The table for `palette`. If there is none, the one that has lain unused the longest gives way.
fn bring_to_front<'a>(
    tables: &'a mut Vec<Table>,
    palette: &Palette,
    dithers: bool,
) -> &'a mut Table {
    let place =
        tables.iter().position(|table| table.is_for(palette, dithers)).unwrap_or_else(|| {
            tables.resize_with(KEPT.min(tables.len() + 1), Table::new);
            let last = tables.len() - 1;
            tables[last].reset(palette, dithers);
            last
        });
    tables[..=place].rotate_right(1);
    if place > 0 && tables[1].bytes() > LARGEST_KEPT {
        tables.remove(1);
    }
    &mut tables[0]
}
