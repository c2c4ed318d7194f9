//! Lists of colours, and the choice of the nearest.

use std::borrow::Cow;
use std::ops::Index;

use super::Color;
use crate::error::{Error, Result};

/// From 1 to 4096 opaque colours. Index it to get one, or give it to
/// [`Canvas::map_to_palette`](crate::Canvas::map_to_palette).
///
/// ```
/// use roundel::{Color, Palette};
/// assert_eq!(Palette::PICO_8[8], Color::hex(0xff004d));
/// assert_eq!(Palette::ONE_BIT.nearest(Color::YELLOW), Color::WHITE);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(Cow<'static, [Color]>);

macro_rules! built_in {
    ($($rgb:literal)*) => { Palette(Cow::Borrowed(&[$(Color::hex($rgb)),*])) };
}

impl Palette {
    /// The most colours that a palette may have.
    pub const MAX_COLORS: usize = 4096;

    /// The sixteen colours of the PICO-8 fantasy console.
    pub const PICO_8: Self = built_in![
        0x000000 0x1d2b53 0x7e2553 0x008751 0xab5236 0x5f574f 0xc2c3c7 0xfff1e8
        0xff004d 0xffa300 0xffec27 0x00e436 0x29adff 0x83769c 0xff77a8 0xffccaa
    ];
    /// The four greens of the first Game Boy, darkest first.
    pub const GAME_BOY: Self = built_in![0x0f380f 0x306230 0x8bac0f 0x9bbc0f];
    /// The sixteen colours of IBM's Color Graphics Adapter.
    pub const CGA: Self = built_in![
        0x000000 0x0000aa 0x00aa00 0x00aaaa 0xaa0000 0xaa00aa 0xaa5500 0xaaaaaa
        0x555555 0x5555ff 0x55ff55 0x55ffff 0xff5555 0xff55ff 0xffff55 0xffffff
    ];
    /// Black and white.
    pub const ONE_BIT: Self = built_in![0x000000 0xffffff];

    /// A palette of `colors`, in their order. It fails if there are none or too many, or one
    /// is not opaque.
    pub fn new(colors: impl Into<Vec<Color>>) -> Result<Self> {
        let colors = colors.into();
        if !(1..=Self::MAX_COLORS).contains(&colors.len()) {
            let count = colors.len();
            return Err(Error::invalid(format!(
                "a palette needs 1 to 4096 colours, and this has {count}"
            )));
        }
        if let Some((number, color)) = (1..).zip(&colors).find(|(_, color)| color.a != 255) {
            return Err(Error::invalid(format!(
                "colour {number} ({color}) is not opaque; remove it or its alpha"
            )));
        }
        Ok(Self(colors.into()))
    }

    /// The built-in palette called `pico-8`, `game-boy`, `cga` or `1-bit`. Case and
    /// punctuation do not matter.
    pub fn named(name: &str) -> Option<Self> {
        match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "pico8" => Some(Self::PICO_8),
            "gameboy" => Some(Self::GAME_BOY),
            "cga" => Some(Self::CGA),
            "1bit" | "onebit" => Some(Self::ONE_BIT),
            _ => None,
        }
    }

    /// The colours, in order.
    pub fn colors(&self) -> &[Color] {
        &self.0
    }

    /// The colour at the least straight-line distance in RGB; of several, the first.
    pub fn nearest(&self, color: Color) -> Color {
        // The index rides in the low bits, so the search is one minimum with no branch.
        let ranked = (0..).zip(self.colors()).map(|(index, &entry)| {
            let offset = difference(entry, color);
            (dot(offset, offset) as u32) << 12 | index
        });
        self[ranked.min().map_or(0, |best| best as usize % Self::MAX_COLORS)]
    }

    /// The nearest colour, the one best dithered with it, and how many pixels in 64 take the
    /// latter.
    pub(super) fn mix_for(&self, color: Color) -> (Color, Color, u8) {
        let base = self.nearest(color);
        let wanted = difference(color, base);
        let mixes = self.colors().iter().filter_map(|&other| {
            let step = difference(other, base);
            let (toward, length) = (dot(wanted, step), dot(step, step).max(1));
            let share = ((64 * toward + length / 2) / length).clamp(0, 64);
            // The mix's squared error, less the base's. A pair far apart looks noisy, which
            // counts a little.
            let (toward, length, part) = (i64::from(toward), i64::from(length), i64::from(share));
            let error = part * part * length - 128 * part * toward;
            (error < 0).then_some((error + part * (64 - part) * length / 64, other, share as u8))
        });
        let (_, other, share) = mixes.min_by_key(|mix| mix.0).unwrap_or((0, base, 0));
        (base, other, share)
    }
}

/// Indices past the end wrap around.
impl Index<usize> for Palette {
    type Output = Color;

    fn index(&self, index: usize) -> &Color {
        &self.0[index % self.0.len()]
    }
}

#[inline]
fn difference(a: Color, b: Color) -> [i32; 3] {
    [(a.r, b.r), (a.g, b.g), (a.b, b.b)].map(|(a, b)| i32::from(a) - i32::from(b))
}

#[inline]
fn dot(a: [i32; 3], b: [i32; 3]) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
