//! What each colour becomes in one palette, for the colours that have been asked about.
//!
//! The colour cube is cut into cells of 4 by 4 by 4. A cell gets its 64 entries when one of them is
//! first needed, so like colours lie together in memory and unused ones take none.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use crate::draw::palette::Matcher;
use crate::draw::{Color, Palette};

const CELLS: usize = 1 << 18;
const CELL_SIZE: usize = 64;
/// Every address has this bit, so one in an unused cell leads to no entry.
const PAST_ENTRIES: u32 = 1 << 24;

/// An entry that has an answer has this bit, its sign. The others are [`UNSEEN`] or [`ASKED`].
pub(super) const ANSWERED: u32 = 1 << 31;
const UNSEEN: u32 = 0;
const ASKED: u32 = 1;

pub(super) struct Table {
    palette: Vec<Color>,
    pub matcher: Matcher,
    /// What to add to an address in each cell to get its entry's index; 0 for an unused cell.
    cells: Box<[u32; CELLS]>,
    used_cells: Vec<u32>,
    entries: Vec<u32>,
    /// The colours that wait for an answer.
    pub questions: Vec<Color>,
}

/// A colour's address: its cell, from the high 6 bits of each channel, and below that its place in
/// the cell, from the low 2. It is a macro so that it takes a number or a vector.
macro_rules! address {
    ($packed:ident) => {
        ($packed << 4) & 0xfc0
            | ($packed << 2) & 0x3_f000
            | $packed & 0xfc_0003
            | ($packed >> 6) & 0xc
            | ($packed >> 12) & 0x30
            | PAST_ENTRIES
    };
}

#[inline(always)]
pub(super) fn addresses<S: Simd>(pixels: u32x8<S>) -> u32x8<S> {
    address!(pixels)
}

impl Table {
    pub fn new() -> Self {
        Self {
            palette: Vec::new(),
            matcher: Matcher::default(),
            cells: vec![0; CELLS].try_into().expect("the length is right"),
            used_cells: Vec::new(),
            entries: Vec::new(),
            questions: Vec::new(),
        }
    }

    pub fn is_for(&self, palette: &Palette, dithers: bool) -> bool {
        // With no early way out, the comparison runs on vectors.
        let pairs = self.palette.iter().zip(palette.colors());
        (self.matcher.dithers, self.palette.len()) == (dithers, palette.colors().len())
            && pairs.fold(0, |bits, (own, other)| bits | own.packed() ^ other.packed()) == 0
    }

    pub fn reset(&mut self, palette: &Palette, dithers: bool) {
        palette.colors().clone_into(&mut self.palette);
        self.matcher.reset(palette, dithers);
        self.used_cells.drain(..).for_each(|cell| self.cells[cell as usize] = 0);
        self.entries.clear();
    }

    pub fn bytes(&self) -> usize {
        4 * (self.entries.capacity() + self.questions.capacity())
    }

    /// Replaces [`addresses`] with their entries. It gives false if one has none.
    #[inline(never)]
    pub fn look_up(&self, eights: &mut [[u32; 8]]) -> bool {
        let (cells, entries) = (&*self.cells, &*self.entries);
        for eight in eights {
            for value in eight {
                let index = value.wrapping_add(cells[*value as usize / CELL_SIZE % CELLS]);
                let Some(&entry) = entries.get(index as usize) else { return false };
                *value = entry;
            }
        }
        true
    }

    /// Adds a colour to the questions, unless it has been asked about before.
    #[inline]
    pub fn ask(&mut self, color: Color) {
        let entry = self.entry(color);
        if *entry == UNSEEN {
            *entry = ASKED;
            self.questions.push(color);
        }
    }

    #[inline]
    pub fn entry(&mut self, color: Color) -> &mut u32 {
        let packed = color.packed();
        let address = address!(packed);
        let cell = address as usize / CELL_SIZE % CELLS;
        let shift = &mut self.cells[cell];
        if *shift == 0 {
            self.used_cells.push(cell as u32);
            *shift = (self.entries.len() as u32).wrapping_sub(address - address % CELL_SIZE as u32);
            self.entries.extend_from_slice(&[UNSEEN; CELL_SIZE]);
        }
        &mut self.entries[address.wrapping_add(*shift) as usize]
    }
}

/// The entry for a dither: two indices of 12 bits, and how many pixels in 64 take the second.
/// Without a dither, an entry is the opaque colour itself.
#[inline]
pub(super) fn dither_entry(base: usize, other: usize, share: u8) -> u32 {
    ANSWERED | u32::from(share) << 24 | (other as u32) << 12 | base as u32
}

/// The index that each such entry gives at a pixel. The second is taken from the pixel's rank up.
#[inline(always)]
pub(super) fn dithered_indices<S: Simd>(entries: u32x8<S>, ranks: u32x8<S>) -> u32x8<S> {
    ((entries >> 24) & 0x7f).simd_ge(ranks).select(entries >> 12, entries) & 0xfff
}
