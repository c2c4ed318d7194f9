//! Sprite sheets.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::ptr::addr_eq;

use super::Sprite;
use super::picture::Picture;
use crate::draw::fast::{Alphas, Cells};
use crate::draw::{Image, IndexedImage, Palette};
use crate::error::{Error, Result};
use crate::geometry::{Point, Position, Rect, Size};

/// An [`Image`] or an [`IndexedImage`], cut into cells of one size, numbered from 0 in reading
/// order.
///
/// ```
/// use roundel::{Animation, Image, Sheet};
/// let sheet = Sheet::new(Image::new(32, 16)?, (8, 8))?;
/// let walk = Animation::looping(4..8, 6);
/// assert_eq!(walk.frame(13), 6);
/// Image::new(64, 64)?.canvas().sprite((10, 10), sheet.sprite(walk.frame(13)));
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet<I = Image> {
    image: I,
    cell_size: Point,
    columns: u32,
    /// One for each cell.
    alphas: Vec<Alphas>,
}

impl Sheet<IndexedImage> {
    /// The colours of every cell, to change.
    pub fn palette_mut(&mut self) -> &mut Palette {
        self.image.palette_mut()
    }
}

impl<I> Sheet<I>
where
    for<'a> &'a I: Into<Sprite<'a>>,
{
    /// Cuts `image` into cells. It fails unless at least one fits; part cells at the right
    /// and bottom are left out.
    pub fn new(image: I, cell_size: impl Size) -> Result<Self> {
        let (size, cell_size) = ((&image).into().size(), cell_size.whole_size());
        if cell_size.min_element() < 1 || cell_size.cmpgt(size).any() {
            return Err(Error::invalid(format!(
                "a sheet of {} by {} has no room for cells of {} by {}; give a size from 1 up to the sheet's",
                size.x, size.y, cell_size.x, cell_size.y,
            )));
        }
        let grid = size / cell_size;
        let alphas = vec![Alphas::Unknown; grid.element_product() as usize];
        let mut sheet = Self { image, cell_size, columns: grid.x as u32, alphas };
        if let Some(Cells { image, .. }) = sheet.cells() {
            let cells = (0..sheet.cell_count()).map(|index| sheet.sprite(index).region);
            sheet.alphas = Vec::from_iter(cells.map(|cell| Alphas::of(image, cell)));
        }
        Ok(sheet)
    }

    /// The whole picture.
    pub fn image(&self) -> &I {
        &self.image
    }

    /// The width and height of one cell.
    pub fn cell_size(&self) -> Point {
        self.cell_size
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> u32 {
        self.alphas.len() as u32
    }

    /// How many cells there are in a row.
    pub(in crate::draw) fn columns(&self) -> u32 {
        self.columns
    }

    /// One cell's picture. For a cell that the sheet lacks, it is empty.
    #[inline]
    pub fn sprite(&self, index: impl TryInto<u32>) -> Sprite<'_> {
        let whole: Sprite = (&self.image).into();
        let index = match index.try_into() {
            Ok(index) if (index as usize) < self.alphas.len() => index,
            _ => return whole.showing(Rect::default()),
        };
        let Point { x: width, y: height } = self.cell_size;
        let (x, y) =
            ((index % self.columns) as i32 * width, (index / self.columns) as i32 * height);
        let region = Rect { x, y, width, height };
        Sprite { region, size: self.cell_size, alphas: self.alphas[index as usize], ..whole }
    }

    /// Its cells as plain pixels, if `I` is an image and no more. Any other type might give another
    /// picture at each call.
    pub(super) fn cells(&self) -> Option<Cells<'_>> {
        let whole: Sprite = (&self.image).into();
        let Picture::Colors(image) = whole.picture else { return None };
        let is_image = size_of::<I>() == size_of::<Image>() && addr_eq(image, &self.image);
        let cells =
            Cells { image, size: self.cell_size, columns: self.columns, alphas: &self.alphas };
        (is_image && whole.is_unchanged()).then_some(cells)
    }

    /// The column and row of the tile that holds a pixel, in a map of these cells at (0, 0).
    ///
    /// Pixel -1 is in tile -1, not in tile 0.
    pub fn tile_at(&self, position: impl Position) -> Option<Point> {
        Some(position.pixel()?.div_euclid(self.cell_size))
    }

    /// The column and row of every tile that a box overlaps, in a map of these cells at (0, 0).
    ///
    /// ```
    /// use roundel::{Image, Point, Rect, Sheet};
    /// let sheet = Sheet::new(Image::new(8, 8)?, (8, 8))?;
    /// assert!(sheet.tiles_under(Rect::new(-1, 0, 9, 8)).eq([Point::new(-1, 0), Point::ZERO]));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn tiles_under(&self, rect: Rect) -> impl Iterator<Item = Point> + use<I> {
        let first = rect.top_left().div_euclid(self.cell_size);
        let last = rect
            .top_left()
            .saturating_add(rect.size().max(Point::ONE) - 1)
            .div_euclid(self.cell_size);
        let rows = (first.y..=last.y).take_while(move |_| rect.size().min_element() > 0);
        rows.flat_map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }
}
