//! Sprite sheets, and stepping through their frames.

use std::ops::Range;

use super::{Image, Sprite};
use crate::error::{Error, Result};
use crate::geometry::{Point, Position, Rect};

/// An image cut into cells of one size, numbered from 0 in reading order.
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
pub struct Sheet {
    image: Image,
    cell_size: Point,
    columns: u32,
    cells: u32,
}

impl Sheet {
    /// Cuts `image` into cells. It fails unless at least one fits; part cells at the right
    /// and bottom are left out.
    pub fn new(image: Image, cell_size: impl Into<Point>) -> Result<Self> {
        let cell_size = cell_size.into();
        if cell_size.min_element() < 1 || cell_size.cmpgt(image.size()).any() {
            return Err(Error::invalid(format!(
                "a sheet of {} by {} has no room for cells of {} by {}; give a size from 1 up to the sheet's",
                image.width(),
                image.height(),
                cell_size.x,
                cell_size.y,
            )));
        }
        let grid = image.size() / cell_size;
        Ok(Self { image, cell_size, columns: grid.x as u32, cells: grid.element_product() as u32 })
    }

    /// The whole picture.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// The width and height of one cell.
    pub fn cell_size(&self) -> Point {
        self.cell_size
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> u32 {
        self.cells
    }

    /// One cell's picture. Past the last cell it is empty.
    #[inline]
    pub fn sprite(&self, index: u32) -> Sprite<'_> {
        if index >= self.cells {
            return Sprite::region(&self.image, Rect::default());
        }
        let cell = Point::new((index % self.columns) as i32, (index / self.columns) as i32);
        let region = Rect::at(cell * self.cell_size, self.cell_size);
        Sprite { region, size: self.cell_size, ..Sprite::new(&self.image) }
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
    pub fn tiles_under(&self, rect: Rect) -> impl Iterator<Item = Point> + use<> {
        let first = rect.top_left().div_euclid(self.cell_size);
        let last = rect
            .top_left()
            .saturating_add(rect.size().max(Point::ONE) - 1)
            .div_euclid(self.cell_size);
        let rows = (first.y..=last.y).take_while(move |_| rect.size().min_element() > 0);
        rows.flat_map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }
}

/// Consecutive cells of a [`Sheet`], each shown for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animation {
    first: u32,
    count: u32,
    ticks_per_frame: u32,
    loops: bool,
}

impl Animation {
    /// Shows `frames` in turn, over and over.
    pub const fn looping(frames: Range<u32>, ticks_per_frame: u32) -> Self {
        Self {
            first: frames.start,
            count: frames.end.saturating_sub(frames.start),
            ticks_per_frame,
            loops: true,
        }
    }

    /// Shows `frames` in turn, and stays on the last.
    pub const fn once(frames: Range<u32>, ticks_per_frame: u32) -> Self {
        Self { loops: false, ..Self::looping(frames, ticks_per_frame) }
    }

    /// The cell to show `ticks` after the start.
    pub fn frame(self, ticks: u64) -> u32 {
        let (shown, count) =
            (ticks / u64::from(self.ticks_per_frame.max(1)), u64::from(self.count.max(1)));
        self.first + if self.loops { shown % count } else { shown.min(count - 1) } as u32
    }
}
