//! Sprites: a part of an image, and how it is turned, sized and coloured.

use super::rows::{Blit, Recolor};
use super::{Color, Image};
use crate::geometry::{Point, Rect};
use crate::raster::WidePoint;

/// A picture ready to draw. It borrows its [`Image`], and is cheap to make each frame.
///
/// Flips, quarter turns and sizes act on the sprite as it then is. A free
/// rotation always comes last.
///
/// ```
/// use roundel::{Color, Image, Sprite};
/// let arrow = Image::from_rows(&["#.", "##"], &[('#', Color::WHITE)])?;
/// let mut screen = Image::new(4, 4)?;
/// screen.canvas().sprite((0, 0), Sprite::new(&arrow).flipped_x(true).scaled(2).tinted(Color::RED));
/// assert_eq!(screen.pixel((3, 0)), Some(Color::RED));
/// assert_eq!(screen.pixel((0, 0)), Some(Color::TRANSPARENT));
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pub(super) image: &'a Image,
    /// Always inside the image.
    pub(super) region: Rect,
    /// The size as drawn, before any free rotation.
    pub(super) size: Point,
    /// A drawn pixel finds its texel by flipping first, then by trading `x` for `y`.
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) transposed: bool,
    pub(super) angle: f64,
    pub(super) recolor: Recolor<'a>,
}

impl<'a> Sprite<'a> {
    /// The whole image.
    #[inline(always)]
    pub fn new(image: &'a Image) -> Self {
        Self {
            image,
            region: image.bounds(),
            size: image.size(),
            flip_x: false,
            flip_y: false,
            transposed: false,
            angle: 0.0,
            recolor: Recolor::NONE,
        }
    }

    /// The part of `image` inside `region`.
    #[inline]
    pub fn region(image: &'a Image, region: Rect) -> Self {
        let region = region.intersection(image.bounds());
        Self { region, size: region.size(), ..Self::new(image) }
    }

    /// Its width and height as drawn, before any free rotation.
    #[inline]
    pub fn size(&self) -> Point {
        self.size
    }

    /// Mirrored left to right, if `flip` is true.
    #[inline]
    pub fn flipped_x(self, flip: bool) -> Self {
        Self { flip_x: self.flip_x ^ flip, ..self }
    }

    /// Upside down, if `flip` is true.
    #[inline]
    pub fn flipped_y(self, flip: bool) -> Self {
        Self { flip_y: self.flip_y ^ flip, ..self }
    }

    /// Turned clockwise by `quarters` right angles. Its top left stays where it is drawn.
    pub fn turned(self, quarters: i32) -> Self {
        (0..quarters.rem_euclid(4)).fold(self, |sprite, _| Self {
            flip_x: !sprite.flip_y,
            flip_y: sprite.flip_x,
            transposed: !sprite.transposed,
            size: Point::new(sprite.size.y, sprite.size.x),
            ..sprite
        })
    }

    /// With each pixel as a block of `factor` by `factor`.
    pub fn scaled(self, factor: i32) -> Self {
        self.resized(self.size.saturating_mul(Point::splat(factor)))
    }

    /// Stretched or shrunk to `size`. Each pixel takes the texel under its centre.
    pub fn resized(self, size: impl Into<Point>) -> Self {
        Self { size: size.into().max(Point::ZERO), ..self }
    }

    /// Rotated clockwise about its centre by any angle, in radians.
    pub fn rotated(self, angle: f64) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    /// With each channel multiplied by the same channel of `tint`, alpha included.
    #[inline]
    pub fn tinted(mut self, tint: Color) -> Self {
        let old: [u8; 4] = self.recolor.tint.into();
        let new: [u8; 4] = tint.into();
        let product =
            |channel: usize| (u32::from(old[channel]) * u32::from(new[channel]) + 127) / 255;
        self.recolor.tint = std::array::from_fn(|channel| product(channel) as u8).into();
        self
    }

    /// Faded, from unseen at 0 to unchanged at 255.
    #[inline]
    pub fn with_opacity(self, opacity: u8) -> Self {
        self.tinted(Color::WHITE.with_alpha(opacity))
    }

    /// With the first colour of each pair drawn as the second, before any tint.
    ///
    /// Swapping a colour for [`Color::TRANSPARENT`] cuts out a background.
    #[inline]
    pub fn with_swaps(mut self, swaps: &'a [(Color, Color)]) -> Self {
        self.recolor.swaps = swaps;
        self
    }

    /// The row writer for a sprite at its own size that is neither turned nor rotated.
    #[inline(always)]
    pub(super) fn blit<const KNOWN: u8>(&self, corner: WidePoint) -> Blit<'a, KNOWN> {
        let flips = Point::new(self.flip_x.into(), self.flip_y.into());
        let (source, first) = self.image.padded(self.region.top_left() + (self.size - 1) * flips);
        let row_step = i64::from(self.image.width()) * if self.flip_y { -1 } else { 1 };
        Blit { source, first, corner, row_step, mirrored: self.flip_x, recolor: self.recolor }
    }
}

impl<'a> From<&'a Image> for Sprite<'a> {
    #[inline]
    fn from(image: &'a Image) -> Self {
        Self::new(image)
    }
}
