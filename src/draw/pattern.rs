//! Tiles of two colours, and the ordered dither.

use super::{Color, Pixel};
use crate::raster::WidePoint;

/// An 8 by 8 tile of two colours, repeated from the view's origin.
///
/// Either colour may be translucent, or [`Color::TRANSPARENT`].
///
/// ```
/// use roundel::{Color, Image, Pattern, Rect};
/// let mut image = Image::new(8, 8)?;
/// let half = Pattern::dither(128, Color::WHITE, Color::BLACK);
/// image.canvas().fill_rect(Rect::new(0, 0, 8, 8), half);
/// assert_eq!(image.colors().filter(|&color| color == Color::WHITE).count(), 32);
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Pattern {
    /// The leftmost pixel is the lowest bit.
    pub(super) rows: [u8; 8],
    pub(super) on: Color,
    pub(super) off: Color,
}

impl Pattern {
    /// A tile from its rows. The highest bit is the leftmost pixel, so binary literals look
    /// like the tile.
    pub fn new(rows: [u8; 8], on: Color, off: Color) -> Self {
        Self { rows: rows.map(u8::reverse_bits), on, off }
    }

    /// An ordered dither, from all `off` at `amount` 0 to all `on` at 255.
    pub fn dither(amount: u8, on: Color, off: Color) -> Self {
        Self { rows: DITHERS[(usize::from(amount) * 64 + 127) / 255], on, off }
    }

    /// Gives the colours of the view's pixels from `start` rightward.
    pub(super) fn fill(&self, start: WidePoint, row: &mut [Pixel]) {
        let bits = self.rows[(start.y & 7) as usize];
        for (x, pixel) in (start.x..).zip(row) {
            *pixel = if bits >> (x & 7) & 1 == 1 { self.on } else { self.off }.into();
        }
    }
}

/// The tiles of the 8 by 8 Bayer dither with 0 to 64 pixels on. Each holds the one before.
pub(super) static DITHERS: [[u8; 8]; 65] = {
    let mut tiles = [[0; 8]; 65];
    let mut rank = 0;
    while rank < 64 {
        // Each pair of the rank's bits picks a quarter, at a finer grain than the pair before.
        let (mut x, mut y, mut grain) = (0, 0, 0);
        while grain < 3 {
            let quarter = rank >> (2 * grain);
            x = x << 1 | (quarter ^ quarter >> 1) & 1;
            y = y << 1 | quarter & 1;
            grain += 1;
        }
        tiles[rank + 1] = tiles[rank];
        tiles[rank + 1][y] |= 1 << x;
        rank += 1;
    }
    tiles
};
