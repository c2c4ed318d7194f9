//! The texels that a sprite shows: colours, or indices into a palette.

use core::fmt;

use crate::draw::{Image, Palette, Pixel};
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
}

impl Indices<'_> {
    /// The colour of every index. One that either palette lacks is transparent.
    pub fn table(&self) -> [Pixel; 256] {
        let mut table = [[0; 4]; 256];
        let colors = self.palette.colors().iter().zip(self.own_palette.colors());
        for (entry, (color, own)) in table.iter_mut().zip(colors) {
            *entry = color.with_alpha(color.a.min(own.a)).into();
        }
        table
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} by {})", self.size().x, self.size().y)
    }
}
