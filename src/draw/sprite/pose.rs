//! Sprites: a part of a picture, and how it is turned, sized and coloured.

use super::picture::{Indices, Picture};
use crate::draw::color::product;
use crate::draw::fast::Alphas;
use crate::draw::rows::Recolor;
use crate::draw::{Color, Image, IndexedImage, Palette, Pixel, SimdLevel};
use crate::geometry::{Number, Point, Position, Rect, Size, Vec2};

/// A picture ready to draw. It borrows its [`Image`] or [`IndexedImage`], and is cheap to make each
/// frame.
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
#[must_use = "a sprite does nothing until it is drawn"]
pub struct Sprite<'a> {
    pub(in crate::draw) picture: Picture<'a>,
    /// The texels that it shows. Those outside the picture are transparent.
    pub(in crate::draw) region: Rect,
    /// What its sheet knows about the region.
    pub(in crate::draw) alphas: Alphas,
    /// The size as drawn, before any free rotation.
    pub(in crate::draw) size: Point,
    /// A drawn pixel finds its texel by flipping first, then by trading `x` for `y`.
    pub(in crate::draw) flip_x: bool,
    pub(in crate::draw) flip_y: bool,
    pub(in crate::draw) transposed: bool,
    pub(in crate::draw) angle: f64,
    /// From the region's top left, in texels.
    pub(in crate::draw) pivot: Option<Vec2>,
    /// The colour key, as a swap that comes before all others.
    pub(in crate::draw) key: Option<[(Color, Color); 1]>,
    pub(in crate::draw) recolor: Recolor<'a>,
}

impl<'a> Sprite<'a> {
    /// The whole image.
    #[inline(always)]
    pub fn new(image: &'a Image) -> Self {
        Self::of(Picture::Colors(image))
    }

    /// The part of `image` inside `region`. Where that overhangs the image, it is transparent.
    #[inline]
    pub fn region(image: &'a Image, region: Rect) -> Self {
        Self::new(image).showing(region)
    }

    /// Rows of `width` palette indices each, such as an emulator's screen. An index that `palette`
    /// lacks is transparent, and a last row that is not whole is left out.
    ///
    /// ```
    /// use roundel::{Image, Palette, Sprite};
    /// let video = [0, 1, 2, 3, 3, 2, 1, 0];
    /// let mut screen = Image::new(4, 2)?;
    /// screen.canvas().sprite((0, 0), Sprite::indexed(&video, 4, &Palette::GAME_BOY));
    /// assert_eq!(screen.pixel((1, 1)), Some(Palette::GAME_BOY[2]));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn indexed(indices: &'a [u8], width: impl TryInto<usize>, palette: &'a Palette) -> Self {
        let width = width.try_into().unwrap_or(0);
        let size = indices.len().checked_div(width).map(|height| (width, height)).whole_size();
        Self::of(Picture::Indices(Indices { indices, size, palette, own_palette: palette }))
    }

    #[inline(always)]
    fn of(picture: Picture<'a>) -> Self {
        let size = picture.size();
        Self {
            picture,
            region: Rect { x: 0, y: 0, width: size.x, height: size.y },
            alphas: Alphas::Unknown,
            size,
            flip_x: false,
            flip_y: false,
            transposed: false,
            angle: 0.0,
            pivot: None,
            key: None,
            recolor: Recolor::NONE,
        }
    }

    /// For a sprite that has not been turned or sized yet.
    #[inline]
    pub(super) fn showing(self, region: Rect) -> Self {
        Self { region, size: region.size().max(Point::ZERO), ..self }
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

    /// Turned clockwise by `quarters` right angles. Its top left, or its pivot, stays in place.
    pub fn turned(self, quarters: i32) -> Self {
        (0..quarters.rem_euclid(4)).fold(self, |sprite, _| Self {
            flip_x: !sprite.flip_y,
            flip_y: sprite.flip_x,
            transposed: !sprite.transposed,
            size: Point::new(sprite.size.y, sprite.size.x),
            ..sprite
        })
    }

    /// With its size times `factor`. A whole factor makes each pixel a block.
    pub fn scaled(self, factor: impl Number) -> Self {
        self.resized(self.size.as_dvec2() * factor.as_float())
    }

    /// Stretched or shrunk to `size`. Each pixel takes the texel under its centre.
    pub fn resized(self, size: impl Size) -> Self {
        Self { size: size.whole_size().max(Point::ZERO), ..self }
    }

    /// Rotated clockwise by any angle, in radians, about its centre or its pivot.
    pub fn rotated(self, angle: f64) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    /// With a point of its picture that is drawn at the given position, and stays there however
    /// the sprite is flipped, turned, scaled or rotated.
    ///
    /// The point is in texels, from the top left corner of the image, region or cell that the
    /// sprite shows. So (8, 16) is between the feet of a figure of 16 by 16, and (0.5, 0.5) is the
    /// middle of the first texel.
    ///
    /// ```
    /// use roundel::{Color, Image, Sprite};
    /// let hand = Image::from_rows(&["o###"], &[('o', Color::RED), ('#', Color::WHITE)])?;
    /// let mut screen = Image::new(32, 32)?;
    /// screen.canvas().sprite((16, 16), Sprite::new(&hand).with_pivot((0.5, 0.5)).scaled(3).rotated(2.0));
    /// assert_eq!(screen.pixel((16, 16)), Some(Color::RED));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn with_pivot(self, pivot: impl Position) -> Self {
        Self { pivot: Some(pivot.exact()), ..self }
    }

    /// With each channel multiplied by the same channel of `tint`, alpha included.
    #[inline]
    pub fn tinted(mut self, tint: Color) -> Self {
        self.recolor.tint = self.recolor.tint.times(tint);
        self
    }

    /// Faded, from unseen at 0 to unchanged at 255.
    #[inline]
    pub fn with_opacity(self, opacity: u8) -> Self {
        self.tinted(Color::WHITE.with_alpha(opacity))
    }

    /// As its shape alone, all in `color`: a white flash, or a shadow. That takes the place of
    /// an earlier tint, but the alphas multiply.
    #[inline]
    pub fn silhouette(mut self, color: Color) -> Self {
        self.recolor.tint = color.with_alpha(product(self.recolor.tint.a, color.a));
        self.recolor.whiten();
        self
    }

    /// With the texels that are exactly `key` transparent, for art that has a background colour.
    #[inline]
    pub fn with_color_key(mut self, key: Color) -> Self {
        self.key = Some([(key, Color::TRANSPARENT)]);
        self
    }

    /// With the first colour of each pair drawn as the second, before any tint.
    #[inline]
    pub fn with_swaps(mut self, swaps: &'a [(Color, Color)]) -> Self {
        self.recolor.swaps = swaps;
        self
    }

    /// With its indices looked up in another palette. Those that are see-through in its own stay
    /// so. A sprite of an [`Image`] has no indices, and does not change.
    #[inline]
    pub fn with_palette(mut self, palette: &'a Palette) -> Self {
        if let Picture::Indices(indices) = &mut self.picture {
            indices.palette = palette;
        }
        self
    }

    /// Applies its key, swaps, silhouette and tint to some of its texels.
    #[inline]
    pub(in crate::draw) fn recolor_row(&self, row: &mut [Pixel], level: SimdLevel) {
        if let Some(key) = &self.key {
            Recolor::NONE.swapping(key).apply_to_row(row, level);
        }
        self.recolor.apply_to_row(row, level);
    }

    /// The region's size, with its sides traded if the sprite lies on its side.
    #[inline]
    pub(in crate::draw) fn texels(&self) -> Point {
        let Rect { width, height, .. } = self.region;
        if self.transposed { Point::new(height, width) } else { Point::new(width, height) }
    }

    /// Undoes its flips and quarter turns: where one of its [`texels`](Self::texels) is in the
    /// region.
    #[inline]
    pub(in crate::draw) fn unposed(&self, texel: Point) -> Point {
        let flips = [self.flip_x, self.flip_y].into();
        let Point { x, y } = Point::select(flips, self.texels() - 1 - texel, texel);
        if self.transposed { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// Where the pivot is in the sprite as drawn, before any free rotation.
    #[inline]
    pub(in crate::draw) fn drawn_pivot(&self) -> Option<Vec2> {
        let (pivot, size) = (self.pivot?, self.size.as_dvec2());
        let turned = if self.transposed { Vec2::new(pivot.y, pivot.x) } else { pivot };
        let scaled = turned * size / self.texels().as_dvec2();
        Some(Vec2::select([self.flip_x, self.flip_y].into(), size - scaled, scaled))
    }

    /// The point that a free rotation is about.
    pub(in crate::draw) fn axle(&self) -> Vec2 {
        self.drawn_pivot().unwrap_or(self.size.as_dvec2() / 2.0)
    }

    #[inline]
    pub(in crate::draw) fn is_recolored(&self) -> bool {
        self.key.is_some() || !self.recolor.changes_nothing()
    }

    /// Whether it is all of its picture, just as that is.
    pub(super) fn is_unchanged(&self) -> bool {
        let is_posed = self.flip_x || self.flip_y || self.transposed || self.angle != 0.0;
        !is_posed
            && !self.is_recolored()
            && self.pivot.is_none()
            && self.region == Rect::at(Point::ZERO, self.picture.size())
    }

    /// Whether the picture has every texel of the region.
    #[inline]
    pub(in crate::draw) fn is_inside_picture(&self) -> bool {
        let (Rect { x, y, width, height }, size) = (self.region, self.picture.size());
        x >= 0 && y >= 0 && width <= size.x - x && height <= size.y - y
    }
}

impl IndexedImage {
    /// The whole image, to flip, scale or give another palette.
    #[inline]
    pub fn sprite(&self) -> Sprite<'_> {
        let (indices, size, palette) = (self.indices(), self.size(), self.palette());
        Sprite::of(Picture::Indices(Indices { indices, size, palette, own_palette: palette }))
    }

    /// The part of it inside `region`; see [`Sprite::region`].
    #[inline]
    pub fn region(&self, region: Rect) -> Sprite<'_> {
        self.sprite().showing(region)
    }
}

impl<'a> From<&'a Image> for Sprite<'a> {
    #[inline]
    fn from(image: &'a Image) -> Self {
        Self::new(image)
    }
}

impl<'a> From<&'a IndexedImage> for Sprite<'a> {
    #[inline]
    fn from(image: &'a IndexedImage) -> Self {
        image.sprite()
    }
}
