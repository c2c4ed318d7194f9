//! Lists of colours, and the ways in which games change them.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;
use core::ops::{Bound, Index, IndexMut, RangeBounds};

use crate::draw::Color;
use crate::error::{Error, Result};

/// From 1 to 4096 colours. Index it to get or set one.
///
/// It colours an [`IndexedImage`](crate::IndexedImage), or is what
/// [`Canvas::map_to_palette`](crate::Canvas::map_to_palette) maps a picture to.
///
/// ```
/// use roundel::{Color, Palette};
/// assert_eq!(Palette::PICO_8[8], Color::hex(0xff004d));
/// assert_eq!(Palette::ONE_BIT.nearest(Color::YELLOW), Color::WHITE);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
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

    /// A palette of `colors`, in their order. It fails if there are none or too many.
    pub fn new(colors: impl Into<Vec<Color>>) -> Result<Self> {
        let colors = colors.into();
        if !(1..=Self::MAX_COLORS).contains(&colors.len()) {
            let count = colors.len();
            return Err(Error::invalid(format!(
                "a palette needs 1 to 4096 colours, and this has {count}"
            )));
        }
        Ok(Self(colors.into()))
    }

    /// The built-in palette called `pico-8`, `game-boy`, `cga` or `1-bit`. Case, hyphens,
    /// underscores and spaces do not matter.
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

    /// With the colours at `indices` each moved up by `steps`, and those that pass the last index
    /// coming round to the first. Negative steps go down. Indices that it lacks are left out.
    ///
    /// ```
    /// use roundel::Palette;
    /// let flowing = Palette::PICO_8.cycled(8..12, 1);
    /// assert_eq!([flowing[9], flowing[8]], [Palette::PICO_8[8], Palette::PICO_8[11]]);
    /// ```
    pub fn cycled(&self, indices: impl RangeBounds<usize>, steps: impl TryInto<i128>) -> Self {
        let mut cycled = self.clone();
        let end = match indices.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        let range = (indices.start_bound().cloned(), Bound::Excluded(end.min(self.0.len())));
        if let Some(colors @ [_, ..]) = cycled.0.to_mut().get_mut(range) {
            colors.rotate_right(
                steps.try_into().unwrap_or(0).rem_euclid(colors.len() as i128) as usize
            );
        }
        cycled
    }

    /// With every colour `amount` of the way to `color`, from 0 to 1. Each keeps its alpha.
    pub fn faded(&self, color: Color, amount: f64) -> Self {
        let fade = |own: &Color| own.lerp(color.with_alpha(own.a), amount);
        Self(self.0.iter().map(fade).collect())
    }

    /// With every colour `amount` of the way to the one at the same index in `other`, from 0 to 1.
    /// A colour that `other` lacks stays.
    pub fn lerp(&self, other: &Self, amount: f64) -> Self {
        let mix =
            |(index, own): (usize, &Color)| own.lerp(*other.0.get(index).unwrap_or(own), amount);
        Self(self.0.iter().enumerate().map(mix).collect())
    }

    pub(super) fn opaque_colors(&self) -> impl Iterator<Item = Color> {
        self.0.iter().copied().filter(|color| color.a == 255)
    }
}

/// Indices past the end wrap around.
impl Index<usize> for Palette {
    type Output = Color;

    fn index(&self, index: usize) -> &Color {
        &self.0[index % self.0.len()]
    }
}

impl IndexMut<usize> for Palette {
    fn index_mut(&mut self, index: usize) -> &mut Color {
        let index = index % self.0.len();
        &mut self.0.to_mut()[index]
    }
}
