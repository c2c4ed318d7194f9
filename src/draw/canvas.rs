//! The canvas: a borrowed buffer, and views onto it.

use core::fmt;

use super::rows::{SharedFlag, SimdLevel, Target};
use super::{BlendMode, Color, Image, Pixel};
use crate::error::Result;
use crate::geometry::{Point, Position, Rect};
use crate::raster::{Bounds, WidePoint};

/// Draws on RGBA bytes that it borrows.
///
/// Calls take the shape first and the [paint](crate::AsPaint) last. Any coordinates are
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
#[must_use = "a canvas or a view does nothing until something is drawn on it"]
pub struct Canvas<'a> {
    pub(super) target: Target<'a>,
    /// The buffer's pixel that is (0, 0) in this view.
    pub(super) origin: WidePoint,
    pub(super) mode: BlendMode,
    pub(super) allows_short_cuts: bool,
    /// While overdraw is measured, how often each pixel of the buffer has been written.
    pub(super) write_counts: Option<&'a mut [u8]>,
    pub(super) size: Point,
}

impl<'a> Canvas<'a> {
    /// A canvas over `width` by `height` pixels of four bytes each. They need not be aligned.
    ///
    /// It fails if `bytes` has another length, or past [`Image::MAX_PIXELS`].
    pub fn new(
        bytes: &'a mut [u8],
        width: impl TryInto<u32>,
        height: impl TryInto<u32>,
    ) -> Result<Self> {
        let size = Image::checked_size(width, height)?;
        Image::check_length(bytes, size)?;
        Ok(Self::over(bytes.as_chunks_mut().0, size))
    }

    pub(super) fn over(pixels: &'a mut [Pixel], size: Point) -> Self {
        Self {
            target: Target {
                pixels,
                stride: size.x as u32,
                clip: Bounds::new(WidePoint::ZERO, size.as_i64vec2()),
                level: SimdLevel::best(),
                opaque: SharedFlag::Own(false),
            },
            origin: WidePoint::ZERO,
            mode: BlendMode::Normal,
            allows_short_cuts: true,
            write_counts: None,
            size,
        }
    }

    /// The same canvas on other SIMD instructions. All levels give the same bytes.
    pub fn with_simd_level(mut self, level: SimdLevel) -> Self {
        self.target.level = level;
        self
    }

    /// The same canvas, drawing everything by the plain route. It gives the same bytes more
    /// slowly, and is for tests and benchmarks.
    pub fn without_short_cuts(self) -> Self {
        Self { allows_short_cuts: false, ..self }
    }

    /// The width and height of the whole picture, whatever part of it this view has.
    #[inline]
    pub fn size(&self) -> Point {
        self.size
    }

    /// The pixels that this view can change, in its own coordinates.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let clip = self.target.clip.moved(-self.origin);
        Rect::new(clip.left, clip.top, clip.width(), clip.height())
    }

    /// The whole buffer's RGBA bytes, whatever this view's clip and origin. A band or a layer has
    /// only its own rows, and in a layer the bytes beside the clip may hold anything.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.target.opaque.set(false);
        self.target.pixels.as_flattened_mut()
    }

    /// A view that changes nothing outside `rect`. Views nest.
    pub fn clipped(&mut self, rect: Rect) -> Canvas<'_> {
        let mut view = self.view();
        view.target.clip = view.place(rect).overlap(view.target.clip).unwrap_or_default();
        view
    }

    /// A view in which everything is drawn further along by `offset`. Views nest.
    pub fn translated(&mut self, offset: impl Position) -> Canvas<'_> {
        match self.locate(offset) {
            Some(origin) => Canvas { origin, ..self.view() },
            None => self.clipped(Rect::default()),
        }
    }

    /// A view in which shapes, sprites, text and layers are drawn in another [`BlendMode`].
    ///
    /// ```
    /// use roundel::{BlendMode, Color, Image};
    /// let mut image = Image::new(16, 16)?;
    /// let mut canvas = image.canvas();
    /// canvas.clear(Color::RED);
    /// canvas.blended(BlendMode::Add).fill_circle((8, 8), 5, Color::BLUE);
    /// assert_eq!(canvas.pixel((8, 8)), Some(Color::MAGENTA));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    #[inline]
    pub fn blended(&mut self, mode: BlendMode) -> Canvas<'_> {
        Canvas { mode, ..self.view() }
    }

    #[inline]
    pub(super) fn view(&mut self) -> Canvas<'_> {
        Canvas {
            target: Target {
                pixels: self.target.pixels,
                opaque: self.target.opaque.lend(),
                ..self.target
            },
            write_counts: self.write_counts.as_deref_mut(),
            ..*self
        }
    }

    /// Like a view, but with no pointer back to this canvas, which is then seen not to change.
    #[inline(always)]
    pub(super) fn on_a_copy(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let opaque = SharedFlag::Own(self.target.opaque.get());
        let mut copy = Canvas {
            target: Target { pixels: self.target.pixels, opaque, ..self.target },
            write_counts: self.write_counts.as_deref_mut(),
            ..*self
        };
        draw(&mut copy);
        let is_opaque = copy.target.opaque.get();
        self.target.opaque.set(is_opaque);
    }

    /// The colour of a pixel, if it is inside the clip.
    pub fn pixel(&self, position: impl Position) -> Option<Color> {
        let at = self.locate(position).filter(|&at| self.target.clip.contains(at))?;
        Some(self.target.pixels[self.target.index(at)].into())
    }

    /// The buffer's pixel at a position in this view.
    #[inline]
    pub(super) fn locate(&self, position: impl Position) -> Option<WidePoint> {
        Some(self.origin + position.pixel()?.as_i64vec2())
    }

    /// A box of this view, in the buffer's coordinates.
    #[inline]
    pub(super) fn place(&self, rect: Rect) -> Bounds {
        Bounds::of(rect, self.origin)
    }
}

impl Image {
    /// A canvas that draws on this image.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let size = self.size();
        Canvas::over(self.pixels_mut(), size)
    }
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas").field("size", &self.size).field("bounds", &self.bounds()).finish()
    }
}
