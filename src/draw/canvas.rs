//! The canvas: a borrowed buffer, a view onto it, and the choice of row writer for a paint.

use std::fmt;

use super::rows::{Blend, Coverage, Replace, SimdLevel, Target, TwoTone};
use super::sampler::Sampler;
use super::scratch::{SPANS, borrow};
use super::{Color, Image, Paint, Pixel};
use crate::error::Result;
use crate::geometry::{Point, Position, Rect};
use crate::raster::{Bounds, Span, SpanList, WidePoint};

/// What each write adds to a canvas's `tally`.
pub(super) const ONE_WRITE: Color = Color::WHITE.with_alpha(16);

/// Draws on RGBA bytes that it borrows.
///
/// Calls take the shape first and the [`Paint`] last. Any `i32` coordinates are
/// fine: a shape is clipped exactly, and costs about what its visible part does.
///
/// ```
/// use roundel::{Canvas, Color, Rect};
///
/// let mut bytes = vec![0; 64 * 48 * 4];
/// let mut canvas = Canvas::new(&mut bytes, 64, 48)?;
/// canvas.clear(Color::BLACK);
/// canvas.fill_circle((32, 24), 8, Color::RED);
/// canvas.fill_rect(Rect::new(0, 0, 64, 10), Color::WHITE.with_alpha(128));
/// canvas.clipped(Rect::new(0, 0, 40, 10)).translated((1, 1)).text((0, 0), "SCORE", Color::WHITE);
/// assert_eq!(canvas.pixel((32, 24)), Some(Color::RED));
/// # Ok::<(), roundel::Error>(())
/// ```
pub struct Canvas<'a> {
    pub(super) target: Target<'a>,
    /// The buffer's pixel that is (0, 0) in this view.
    pub(super) origin: WidePoint,
    /// The pixels of the buffer that this view may change.
    pub(super) clip: Bounds,
    /// While overdraw is measured, a second buffer in which every shape is drawn again.
    pub(super) tally: Option<&'a mut [Pixel]>,
    /// Whether every pixel of the buffer is known to have alpha 255, which makes blending cheaper.
    pub(super) opaque: SharedFlag<'a>,
    size: Point,
}

/// A flag that a canvas owns and lends to its views.
pub(super) enum SharedFlag<'a> {
    Own(bool),
    Lent(&'a mut bool),
}

impl SharedFlag<'_> {
    #[inline]
    pub fn get(&self) -> bool {
        matches!(self, Self::Own(true) | Self::Lent(true))
    }

    fn as_mut(&mut self) -> &mut bool {
        match self {
            Self::Own(flag) => flag,
            Self::Lent(flag) => flag,
        }
    }
}

impl<'a> Canvas<'a> {
    /// A canvas over `width` by `height` pixels of four bytes each. They need not be aligned.
    ///
    /// It fails if `bytes` has another length, or past [`Image::MAX_PIXELS`].
    pub fn new(bytes: &'a mut [u8], width: u32, height: u32) -> Result<Self> {
        Image::check_length(bytes, width, height)?;
        Ok(Self::over(bytes.as_chunks_mut().0, width, height))
    }

    pub(super) fn over(pixels: &'a mut [Pixel], width: u32, height: u32) -> Self {
        let size = Point::new(width as i32, height as i32);
        Self {
            target: Target { pixels, stride: width, level: SimdLevel::best() },
            origin: WidePoint::ZERO,
            clip: Bounds::new(WidePoint::ZERO, size.as_i64vec2()),
            tally: None,
            opaque: SharedFlag::Own(false),
            size,
        }
    }

    /// The same canvas on other SIMD instructions. All levels give the same bytes.
    pub fn with_simd_level(mut self, level: SimdLevel) -> Self {
        self.target.level = level;
        self
    }

    /// The width and height of the whole buffer.
    #[inline]
    pub fn size(&self) -> Point {
        self.size
    }

    /// The pixels that this view can change, in its own coordinates.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let corner = (self.clip.top_left() - self.origin)
            .clamp(WidePoint::splat(i32::MIN.into()), WidePoint::splat(i32::MAX.into()));
        Rect::at(corner.as_ivec2(), (self.clip.width() as i32, self.clip.height() as i32))
    }

    /// The whole buffer's RGBA bytes, whatever this view's clip and origin.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        *self.opaque.as_mut() = false;
        self.target.pixels.as_flattened_mut()
    }

    /// A view that changes nothing outside `rect`. Views nest.
    pub fn clipped(&mut self, rect: Rect) -> Canvas<'_> {
        let clip = self.visible(rect).unwrap_or_default();
        Canvas { clip, ..self.view() }
    }

    /// A view in which everything is drawn further along by `offset`. Views nest.
    pub fn translated(&mut self, offset: impl Position) -> Canvas<'_> {
        match self.locate(offset) {
            Some(origin) => Canvas { origin, ..self.view() },
            None => self.clipped(Rect::default()),
        }
    }

    pub(super) fn view(&mut self) -> Canvas<'_> {
        Canvas {
            target: Target { pixels: self.target.pixels, ..self.target },
            tally: self.tally.as_deref_mut(),
            opaque: SharedFlag::Lent(self.opaque.as_mut()),
            ..*self
        }
    }

    /// The colour of a pixel, if it is inside the clip.
    pub fn pixel(&self, position: impl Position) -> Option<Color> {
        let at = self.locate(position).filter(|&at| self.clip.contains(at))?;
        Some(self.target.pixels[self.target.index(at)].into())
    }

    /// Sets every pixel inside the clip to `color`, alpha included. Nothing is blended.
    pub fn clear(&mut self, color: Color) {
        if let Some(area) = self.clip.overlap(self.clip) {
            self.count_writes(&area);
            self.target.clear(area, color);
            // Nothing else but `bytes_mut` can make an opaque pixel translucent.
            let everything = area.width() * area.height() == self.target.pixels.len() as i64;
            *self.opaque.as_mut() = color.a == 255 && (everything || self.opaque.get());
        }
    }

    /// The buffer's pixel at a position in this view.
    #[inline]
    pub(super) fn locate(&self, position: impl Position) -> Option<WidePoint> {
        Some(self.origin + position.pixel()?.as_i64vec2())
    }

    /// The part of `rect` inside the clip, in the buffer's coordinates.
    #[inline]
    pub(super) fn visible(&self, rect: Rect) -> Option<Bounds> {
        Bounds::of(rect, self.origin).overlap(self.clip)
    }

    /// The paint's colour, if it has just one and no overdraw is being measured. That case
    /// gets the short cuts.
    #[inline(always)]
    pub(super) fn plain_color(&self, paint: &Paint) -> Option<Color> {
        match paint {
            Paint::Color(color) if self.tally.is_none() => Some(*color),
            _ => None,
        }
    }

    /// Paints some pixels, all inside the clip. This picks the row writer, once for the shape.
    #[inline(always)]
    pub(super) fn paint(&mut self, coverage: &impl Coverage, paint: &Paint) {
        match self.plain_color(paint) {
            Some(color) => self.write_color(coverage, color),
            None => self.paint_gathered(coverage, paint),
        }
    }

    #[inline(always)]
    fn write_color(&mut self, coverage: &(impl Coverage + ?Sized), color: Color) {
        if color.a == 255 {
            self.target.write(coverage, Replace(color));
        } else if self.opaque.get() {
            self.target.write(coverage, Blend::<true>(color));
        } else {
            self.target.write(coverage, Blend::<false>(color));
        }
    }

    /// Paints by way of a list of spans, which spares the rarer paints a loop for each kind
    /// of shape.
    #[inline(never)]
    pub(super) fn paint_gathered(&mut self, coverage: &impl Coverage, paint: &Paint) {
        self.paint_with(paint, |list| coverage.write(list));
    }

    /// Paints the spans that `rasterise` gives.
    #[inline]
    pub(super) fn paint_with(&mut self, paint: &Paint, rasterise: impl FnOnce(&mut SpanList)) {
        borrow(&SPANS, |list| {
            list.reset(self.clip);
            rasterise(list);
            self.paint_spans(&list.spans, paint);
        });
    }

    pub(super) fn paint_spans(&mut self, spans: &[Span], paint: &Paint) {
        self.count_writes(spans);
        let target = &mut self.target;
        match paint {
            Paint::Color(color) => self.write_color(spans, *color),
            Paint::Pattern(pattern) => target.write(spans, TwoTone::new(pattern, self.origin)),
            Paint::Texture(texture) => {
                Sampler::with(texture, self.origin, |sampler| target.write(spans, sampler))
            }
        }
    }

    #[inline(always)]
    pub(super) fn count_writes(&mut self, coverage: &(impl Coverage + ?Sized)) {
        if let Some(pixels) = self.tally.as_deref_mut() {
            Target { pixels, ..self.target }.write(coverage, Blend::<true>(ONE_WRITE));
        }
    }
}

impl Image {
    /// A canvas that draws on this image.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let (width, height) = (self.width(), self.height());
        Canvas::over(self.pixels_mut(), width, height)
    }
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas").field("size", &self.size).field("bounds", &self.bounds()).finish()
    }
}
