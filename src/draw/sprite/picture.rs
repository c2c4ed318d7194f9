//! The texels that a sprite shows: colours, or indices into a palette.

use core::fmt;

use crate::draw::image::offset_in;
use crate::draw::{Color, Image, Palette, Pixel};
use crate::geometry::Point;

#[derive(Clone, Copy)]
pub(in crate::draw) enum Picture<'a> {
    Colors(&'a Image),
    Indices(Indices<'a>),
}

#[derive(Clone, Copy)]
pub(in crate::draw) struct Indices<'a> {
    pub indices: &'a [u8],
    pub size: Point,
    pub palette: &'a Palette,
    /// The palette that the picture came with. What is see-through there stays so in any other.
    pub own_palette: &'a Palette,
}

impl Picture<'_> {
    #[inline]
    pub fn size(&self) -> Point {
        match self {
            Self::Colors(image) => image.size(),
            Self::Indices(indices) => indices.size,
        }
    }

    /// The colour of one texel. Outside the picture it is transparent.
    #[inline]
    pub fn color(&self, at: Point) -> Color {
        let color = match self {
            Self::Colors(image) => image.pixel(at),
            Self::Indices(picture) => offset_in(picture.size, at)
                .and_then(|offset| picture.color(picture.indices[offset].into())),
        };
        color.unwrap_or(Color::TRANSPARENT)
    }
}

impl Indices<'_> {
    /// The colour of every index. One that either palette lacks is transparent.
    pub fn table(&self) -> [Pixel; 256] {
        let mut table = [[0; 4]; 256];
        for (entry, color) in table.iter_mut().zip((0..).map_while(|index| self.color(index))) {
            *entry = color.into();
        }
        table
    }

    #[inline]
    fn color(&self, index: usize) -> Option<Color> {
        let (color, own) =
            (self.palette.colors().get(index)?, self.own_palette.colors().get(index)?);
        Some(color.with_alpha(color.a.min(own.a)))
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} by {})", self.size().x, self.size().y)
    }
}
