//! Panels of any size from one small picture.

use super::Sprite;
use super::texture::{Mapping, Texture};
use super::upright::Layout;
use crate::draw::{Canvas, Paint};
use crate::geometry::{Number, Rect};

/// A sprite cut in three each way. In a panel, its corners keep their size, and its edges and
/// middle are stretched or tiled to fit.
///
/// ```
/// use roundel::{Color, Image, NineSlice, Rect};
/// let art = Image::from_rows(&[".#.", "#o#", ".#."], &[('#', Color::WHITE), ('o', Color::BLUE)])?;
/// let mut screen = Image::new(40, 20)?;
/// screen.canvas().nine_slice(Rect::new(0, 0, 40, 20), NineSlice::new(&art, 1));
/// assert_eq!(screen.pixel((38, 19)), Some(Color::WHITE));
/// assert_eq!(screen.pixel((39, 19)), Some(Color::TRANSPARENT));
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a panel does nothing until it is drawn"]
pub struct NineSlice<'a> {
    sprite: Sprite<'a>,
    /// Left and right, and then top and bottom.
    borders: [[i64; 2]; 2],
    is_tiled: bool,
}

impl<'a> NineSlice<'a> {
    /// With the same `border` on each side; see [`with_borders`](Self::with_borders).
    pub fn new(sprite: impl Into<Sprite<'a>>, border: impl Number) -> Self {
        Self::with_borders(sprite, [border; 4])
    }

    /// With a left, top, right and bottom border, in pixels of the sprite as it is drawn.
    ///
    /// Borders that are negative, or together wider than the sprite, draw nothing. The sprite's
    /// pivot and free rotation do not apply.
    pub fn with_borders(sprite: impl Into<Sprite<'a>>, borders: [impl Number; 4]) -> Self {
        let [left, top, right, bottom] =
            borders.map(|border| border.pixels().map_or(-1, i64::from));
        Self { sprite: sprite.into(), borders: [[left, right], [top, bottom]], is_tiled: false }
    }

    /// With its edges and middle repeated from the top left, and not stretched.
    pub fn tiled(self) -> Self {
        Self { is_tiled: true, ..self }
    }
}

impl Canvas<'_> {
    /// Fills `rect` with a panel. If that is too small for the borders, they lose their inner
    /// parts.
    pub fn nine_slice(&mut self, rect: Rect, panel: NineSlice) {
        let NineSlice { sprite, borders, is_tiled } = panel;
        let fits = |axis: usize| {
            let [before, after] = borders[axis];
            before >= 0 && after >= 0 && before + after <= sprite.size[axis].into()
        };
        if fits(0) && fits(1) {
            let layouts = [0, 1].map(|axis| Layout::Sliced {
                length: rect.size()[axis].into(),
                borders: borders[axis],
                is_tiled,
            });
            let texture = Texture {
                sprite,
                anchor: rect.top_left().as_i64vec2(),
                mapping: Mapping::Upright(layouts),
            };
            self.paint_plainly(&self.place(rect), &Paint::Texture(texture));
        }
    }
}
