//! Mapping a whole picture to a palette.
//!
//! A frame has few colours, mostly in long runs. So each colour is looked up
//! once and remembered, and eight pixels that repeat the eight before are copied.

use super::paint::DITHERS;
use super::scratch::{Shelf, borrow};
use super::{Canvas, Color, Palette, Pixel};

const MEMO_BITS: u32 = 14;

/// What one colour becomes: `other` where the dither tile for `share` has a bit, else `base`.
#[derive(Clone, Copy, Default)]
struct Choice {
    from: Pixel,
    base: Pixel,
    other: Pixel,
    share: u8,
}

/// The latest choices for one palette, in slots picked by a hash of the colour.
#[derive(Default)]
struct Memo {
    colors: Vec<Color>,
    dither: bool,
    choices: Vec<Choice>,
}

thread_local! {
    static MEMO: Shelf<Memo> = const { Shelf::new(None) };
}

impl Memo {
    fn prepare(&mut self, palette: &Palette, dither: bool) {
        if self.colors != palette.colors() || self.dither != dither {
            palette.colors().clone_into(&mut self.colors);
            self.dither = dither;
            self.choices.clear();
            self.choices.resize(1 << MEMO_BITS, self.work_out([0; 4], palette));
        }
    }

    #[inline]
    fn choice(&mut self, from: Pixel, palette: &Palette) -> Choice {
        let slot =
            (u32::from_le_bytes(from).wrapping_mul(0x9e37_79b1) >> (32 - MEMO_BITS)) as usize;
        if self.choices[slot].from != from {
            self.choices[slot] = self.work_out(from, palette);
        }
        self.choices[slot]
    }

    #[inline(never)]
    fn work_out(&self, from: Pixel, palette: &Palette) -> Choice {
        let color = Color::from(from);
        let (base, other, share) =
            if self.dither { palette.mix_for(color) } else { (palette.nearest(color), color, 0) };
        Choice {
            from,
            base: base.with_alpha(color.a).into(),
            other: other.with_alpha(color.a).into(),
            share,
        }
    }
}

impl Choice {
    #[inline]
    fn at(self, x: usize, y: usize) -> Pixel {
        if DITHERS[usize::from(self.share)][y % 8] >> (x % 8) & 1 == 1 {
            self.other
        } else {
            self.base
        }
    }
}

impl Canvas<'_> {
    /// Changes each pixel inside the clip to the nearest colour of `palette`. Alpha stays.
    pub fn map_to_palette(&mut self, palette: &Palette) {
        self.map_colors(palette, false);
    }

    /// Changes each pixel inside the clip to a colour of `palette`, mixing two in an ordered
    /// dither.
    ///
    /// A colour that the palette has stays as it is, and so does alpha.
    pub fn dither_to_palette(&mut self, palette: &Palette) {
        self.map_colors(palette, true);
    }

    fn map_colors(&mut self, palette: &Palette, dither: bool) {
        borrow(&MEMO, |memo| {
            memo.prepare(palette, dither);
            let left = ((self.clip.left - self.origin.x) & 7) as usize;
            for y in self.clip.rows() {
                let row = self.target.row_range(self.clip, y);
                let y = ((y - self.origin.y) & 7) as usize;
                let mut map = |pixels: &mut [Pixel]| {
                    for (x, pixel) in (left..).zip(pixels) {
                        *pixel = memo.choice(*pixel, palette).at(x, y);
                    }
                };
                let (mut blocks, rest) = self.target.pixels[row].as_chunks_mut::<8>();
                while let Some((first, later)) = blocks.split_first_mut() {
                    let repeats = later.iter().take_while(|&block| block == first).count();
                    map(first);
                    later[..repeats].fill(*first);
                    blocks = &mut later[repeats..];
                }
                map(rest);
            }
        });
    }
}
