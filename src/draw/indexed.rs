//! Pictures of palette indices.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use super::image::{offset_in, read_text, text_size};
use super::{Image, Palette};
use crate::error::{Error, Result};
use crate::geometry::{Point, Position};

/// A picture with one byte for each pixel, which is an index into its palette.
///
/// Changing the palette recolours the whole picture at no cost. Draw it with
/// [`Canvas::sprite`](crate::Canvas::sprite), or cut it into a [`Sheet`](crate::Sheet). An index
/// that the palette lacks is transparent.
///
/// ```
/// use roundel::{Color, Image, IndexedImage, Palette};
/// let flag = IndexedImage::from_rows(&["ab"], &[('a', 0), ('b', 1)], Palette::ONE_BIT)?;
/// let team = Palette::new([Color::RED, Color::BLUE])?;
/// let mut screen = Image::new(2, 1)?;
/// screen.canvas().sprite((0, 0), flag.sprite().with_palette(&team));
/// assert_eq!(screen.pixel((1, 0)), Some(Color::BLUE));
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct IndexedImage {
    size: Point,
    indices: Vec<u8>,
    palette: Palette,
}

impl IndexedImage {
    /// An image that is all index 0. It fails past [`Image::MAX_PIXELS`].
    pub fn new(
        width: impl TryInto<u32>,
        height: impl TryInto<u32>,
        palette: Palette,
    ) -> Result<Self> {
        let size = Image::checked_size(width, height)?;
        Ok(Self { size, indices: vec![0; size.element_product() as usize], palette })
    }

    /// An image of `indices`, in rows from the top. There must be one for each pixel.
    pub fn from_indices(
        indices: impl Into<Vec<u8>>,
        width: impl TryInto<u32>,
        height: impl TryInto<u32>,
        palette: Palette,
    ) -> Result<Self> {
        let (indices, size) = (indices.into(), Image::checked_size(width, height)?);
        let (Point { x: width, y: height }, given) = (size, indices.len());
        if given != size.element_product() as usize {
            return Err(Error::invalid(format!(
                "{width} by {height} pixels take {} indices, but there are {given}",
                width * height
            )));
        }
        Ok(Self { size, indices, palette })
    }

    /// An image drawn in text, a line to a row. Characters that `legend` lacks get index 255,
    /// which is transparent in any palette of fewer than 256 colours.
    pub fn from_rows(rows: &[&str], legend: &[(char, u8)], palette: Palette) -> Result<Self> {
        let (width, height) = text_size(rows);
        let mut image = Self::new(width, height, palette)?;
        image.indices.fill(u8::MAX);
        read_text(rows, legend, |at, index| image.set_index(at, index));
        Ok(image)
    }

    /// The width and the height.
    pub fn size(&self) -> Point {
        self.size
    }

    /// The index of one pixel, if the image has that pixel.
    pub fn index(&self, position: impl Position) -> Option<u8> {
        Some(self.indices[offset_in(self.size, position)?])
    }

    /// Sets the index of one pixel. Outside the image it does nothing.
    pub fn set_index(&mut self, position: impl Position, index: u8) {
        if let Some(offset) = offset_in(self.size, position) {
            self.indices[offset] = index;
        }
    }

    /// Every pixel's index, row by row.
    pub fn indices(&self) -> &[u8] {
        &self.indices
    }

    /// Every pixel's index, to change.
    pub fn indices_mut(&mut self) -> &mut [u8] {
        &mut self.indices
    }

    /// The colours that it is drawn in.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The colours that it is drawn in, to change.
    pub fn palette_mut(&mut self) -> &mut Palette {
        &mut self.palette
    }
}

impl fmt::Debug for IndexedImage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "IndexedImage({} by {})", self.size.x, self.size.y)
    }
}
