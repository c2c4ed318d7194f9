//! Pictures that own their pixels.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::rows::MAX_LANES;
use super::{Color, Pixel};
use crate::error::{Error, Result};
use crate::geometry::{Point, Position, Rect};

/// A picture in memory: RGBA bytes with straight alpha, in rows from the top.
///
/// Draw on it through [`canvas`](Self::canvas), and draw it with
/// [`Canvas::sprite`](crate::Canvas::sprite).
///
/// ```
/// use roundel::{Color, Image};
/// let mut coin = Image::new(9, 9)?;
/// coin.canvas().fill_circle((4, 4), 4, Color::YELLOW);
/// assert_eq!(coin.pixel((0, 0)), Some(Color::TRANSPARENT));
/// assert_eq!(coin.pixel((4, 0)), Some(Color::YELLOW));
/// # Ok::<(), roundel::Error>(())
/// ```
pub struct Image {
    size: Point,
    /// The pixels, with a spare vector before and after so that row writers may read past an end.
    storage: Vec<Pixel>,
    /// Where the pixels start in `storage`: on a cache line.
    start: usize,
    /// What a short cut has learnt about the pixels. Any change sets it back to 0.
    memo: AtomicUsize,
}

impl Image {
    /// The most pixels that an image or a canvas may have: 64 megapixels, such as 8192 by 8192.
    pub const MAX_PIXELS: u64 = 1 << 26;

    /// A transparent image. It fails past [`MAX_PIXELS`](Self::MAX_PIXELS).
    pub fn new(width: impl TryInto<u32>, height: impl TryInto<u32>) -> Result<Self> {
        Self::checked_size(width, height).map(Self::blank)
    }

    /// An image with a copy of `bytes`, which must be four for each pixel.
    pub fn from_rgba(
        bytes: &[u8],
        width: impl TryInto<u32>,
        height: impl TryInto<u32>,
    ) -> Result<Self> {
        let size = Self::checked_size(width, height)?;
        Self::check_length(bytes, size)?;
        let mut image = Self::blank(size);
        image.bytes_mut().copy_from_slice(bytes);
        Ok(image)
    }

    /// An image drawn in text, a line to a row. Characters that `legend` lacks are transparent.
    ///
    /// ```
    /// use roundel::{Color, Image};
    /// let heart = Image::from_rows(&["#.#", "###", ".#."], &[('#', Color::RED)])?;
    /// assert_eq!(heart.pixel((1, 2)), Some(Color::RED));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn from_rows(rows: &[&str], legend: &[(char, Color)]) -> Result<Self> {
        let (width, height) = text_size(rows);
        let mut image = Self::new(width, height)?;
        let pixels = image.pixels_mut();
        read_text(rows, legend, |at, color| {
            pixels[(at.y * width as i32 + at.x) as usize] = color.into()
        });
        Ok(image)
    }

    fn blank(size: Point) -> Self {
        let storage = vec![[0; 4]; size.element_product() as usize + 3 * MAX_LANES];
        let start = MAX_LANES + storage.as_ptr().addr().wrapping_neg() % 64 / 4;
        Self { size, storage, start, memo: AtomicUsize::new(0) }
    }

    /// The size, if it is within the limit.
    pub(crate) fn checked_size(
        width: impl TryInto<u32>,
        height: impl TryInto<u32>,
    ) -> Result<Point> {
        let (Ok(width), Ok(height)) = (width.try_into(), height.try_into()) else {
            return Err(Error::invalid(
                "a side is negative, or far past the limit of 64 megapixels; check the size",
            ));
        };
        if u64::from(width.max(1)) * u64::from(height.max(1)) > Self::MAX_PIXELS {
            return Err(Error::invalid(format!(
                "{width} by {height} is past the limit of 64 megapixels; use a smaller picture"
            )));
        }
        Ok(Point::new(width as i32, height as i32))
    }

    pub(super) fn check_length(bytes: &[u8], Point { x: width, y: height }: Point) -> Result<()> {
        let (given, needed) = (bytes.len(), 4 * (width * height) as usize);
        if given != needed {
            return Err(Error::invalid(format!(
                "{width} by {height} RGBA pixels take {needed} bytes, but the buffer has {given}"
            )));
        }
        Ok(())
    }

    /// Columns.
    #[inline]
    pub fn width(&self) -> u32 {
        self.size.x as u32
    }

    /// Rows.
    pub fn height(&self) -> u32 {
        self.size.y as u32
    }

    /// The width and the height.
    #[inline]
    pub fn size(&self) -> Point {
        self.size
    }

    /// The box of all its pixels.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::at(Point::ZERO, self.size())
    }

    /// The colour of one pixel, if the image has it.
    pub fn pixel(&self, position: impl Position) -> Option<Color> {
        Some(self.pixels()[offset_in(self.size, position)?].into())
    }

    /// Every pixel's colour, row by row.
    pub fn colors(&self) -> impl ExactSizeIterator<Item = Color> + '_ {
        self.pixels().iter().map(|&pixel| pixel.into())
    }

    /// The RGBA bytes.
    pub fn bytes(&self) -> &[u8] {
        self.pixels().as_flattened()
    }

    /// The RGBA bytes, to change.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.pixels_mut().as_flattened_mut()
    }

    #[inline]
    pub(crate) fn pixels(&self) -> &[Pixel] {
        &self.storage[self.start..][..self.size.element_product() as usize]
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.memo.store(0, Relaxed);
        &mut self.storage[self.start..][..self.size.element_product() as usize]
    }

    #[inline]
    pub(super) fn memo(&self) -> &AtomicUsize {
        &self.memo
    }

    /// The storage with its spare vectors, and the index in it of the pixel `at`.
    #[inline]
    pub(super) fn padded(&self, at: Point) -> (&[Pixel], usize) {
        (&self.storage, self.start + (at.y * self.size.x + at.x) as usize)
    }
}

/// Where a place lies in the rows of a grid of `size`, if the grid has it.
#[inline]
pub(super) fn offset_in(size: Point, position: impl Position) -> Option<usize> {
    let Point { x, y } = position.pixel()?;
    (x >= 0 && y >= 0 && x < size.x && y < size.y).then(|| (y * size.x + x) as usize)
}

/// The columns and rows of a grid drawn in text.
pub(super) fn text_size(rows: &[&str]) -> (u32, u32) {
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    (side(rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)), side(rows.len()))
}

/// Gives each character of such a grid that `legend` has, as its place and its meaning.
pub(super) fn read_text<T: Copy>(
    rows: &[&str],
    legend: &[(char, T)],
    mut put: impl FnMut(Point, T),
) {
    for (y, row) in (0..).zip(rows) {
        for (x, character) in (0..).zip(row.chars()) {
            if let Some(&(_, meaning)) = legend.iter().find(|entry| entry.0 == character) {
                put(Point::new(x, y), meaning);
            }
        }
    }
}

impl Clone for Image {
    fn clone(&self) -> Self {
        // A plain copy of the storage would land off its cache line.
        let mut copy = Self::blank(self.size);
        copy.bytes_mut().copy_from_slice(self.bytes());
        copy
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.bytes() == other.bytes()
    }
}

impl Eq for Image {}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({} by {})", self.size.x, self.size.y)
    }
}
