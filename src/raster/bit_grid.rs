//! One bit for each pixel of a box: the working memory of polygons, polylines and flood fill.

use alloc::vec::Vec;
use core::ops::Range;

use super::span::{Bounds, SpanList, set_bits};

/// Rows of bits, the leftmost pixel in the lowest bit. One more column lies past the right side.
#[derive(Debug, Default)]
pub(crate) struct BitGrid {
    area: Bounds,
    words_per_row: usize,
    words: Vec<u64>,
}

impl BitGrid {
    /// Makes the grid cover `area`, all clear.
    pub fn reset(&mut self, area: Bounds) {
        self.area = area;
        self.words_per_row = area.width() as usize / 64 + 1;
        self.words.clear();
        self.words.resize(self.words_per_row * area.height() as usize, 0);
    }

    /// How much memory it holds.
    pub fn bytes(&self) -> usize {
        8 * self.words.capacity()
    }

    /// The words of row `y`.
    #[inline]
    pub fn row(&mut self, y: i64) -> &mut [u64] {
        &mut self.words[(y - self.area.top) as usize * self.words_per_row..][..self.words_per_row]
    }

    /// Flips one bit in each of `rows`, from the top, in the column that `column` gives.
    #[inline]
    pub fn flip_in_each(&mut self, rows: Range<i64>, mut column: impl FnMut() -> i64) {
        let left = self.area.left;
        for y in rows {
            let bit = (column() - left) as usize;
            self.row(y)[bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// Sets or clears some columns of row `y`. There is at least one, and all are in the area.
    #[inline(always)]
    pub fn set(&mut self, y: i64, columns: Range<i64>, value: bool) {
        let first = (columns.start - self.area.left) as usize;
        let last = (columns.end - 1 - self.area.left) as usize;
        let row = self.row(y);
        let mut mask = u64::MAX << (first % 64);
        for (index, word) in row.iter_mut().enumerate().take(last / 64 + 1).skip(first / 64) {
            if index == last / 64 {
                mask &= u64::MAX >> (63 - last % 64);
            }
            *word = if value { *word | mask } else { *word & !mask };
            mask = u64::MAX;
        }
    }

    /// Sets or clears the part of `block` that is in the area.
    pub fn set_block(&mut self, block: Bounds, value: bool) {
        if let Some(block) = block.overlap(self.area) {
            block.rows().for_each(|y| self.set(y, block.left..block.right, value));
        }
    }

    /// The first of `columns` in row `y` whose bit equals `value`, or else their end.
    #[inline]
    pub fn find(&mut self, y: i64, columns: Range<i64>, value: bool) -> i64 {
        let left = self.area.left;
        let row = self.row(y);
        let mut x = columns.start;
        while x < columns.end {
            let bit = (x - left) as usize;
            let word = if value { row[bit / 64] } else { !row[bit / 64] } >> (bit % 64);
            if word != 0 {
                return columns.end.min(x + i64::from(word.trailing_zeros()));
            }
            x += (64 - bit % 64) as i64;
        }
        columns.end
    }

    /// Where the run of set bits that holds column `x` of row `y` starts.
    #[inline]
    pub fn run_start(&mut self, y: i64, x: i64) -> i64 {
        let left = self.area.left;
        let row = self.row(y);
        let mut end = (x - left) as usize + 1;
        while end > 0 {
            let in_word = (end - 1) % 64 + 1;
            let ones = (row[(end - 1) / 64] << (64 - in_word)).leading_ones() as usize;
            end -= ones;
            if ones < in_word {
                break;
            }
        }
        left + end as i64
    }

    /// Gives each run of set bits as a span.
    pub fn spans_of_runs(&mut self, out: &mut SpanList) {
        // Keep only the bits that differ from their left neighbour.
        let mut carry = 0;
        for word in &mut self.words {
            (*word, carry) = (*word ^ (*word << 1 | carry), *word >> 63);
        }
        self.spans_between_bits(out);
    }

    /// Gives the spans that each row's set bits start and end in turn.
    pub fn spans_between_bits(&self, out: &mut SpanList) {
        for (y, row) in self.area.rows().zip(self.words.chunks_exact(self.words_per_row)) {
            let mut start = None;
            for (block, words) in row.chunks(64).enumerate() {
                // Most words are empty. Listing the others first leaves no branch to guess
                // wrong for each.
                let occupied =
                    words.iter().rev().fold(0, |bits, &word| bits << 1 | u64::from(word != 0));
                for index in set_bits(occupied) {
                    for bit in set_bits(words[index]) {
                        let x = self.area.left + (64 * (64 * block + index) + bit) as i64;
                        match start.take() {
                            Some(start) => out.push(y, start..x),
                            None => start = Some(x),
                        }
                    }
                }
            }
        }
    }
}
