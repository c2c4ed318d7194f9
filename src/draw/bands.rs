//! Splitting a canvas into bands, which threads can draw on at once.

use super::Canvas;
use super::rows::{SharedFlag, Target};
use crate::raster::{Bounds, WidePoint};

impl Canvas<'_> {
    /// Splits this view into `count` bands of whole rows, from the top. A count of 0 is taken as 1.
    /// There are never more bands than rows, so an empty view has none.
    ///
    /// A band is a view clipped to its rows. So drawing the same on each gives the same picture as
    /// drawing it once, unless that reads pixels of other rows, as a flood fill does.
    ///
    /// ```
    /// use roundel::{Canvas, Color, Image};
    /// let draw = |canvas: &mut Canvas| canvas.fill_circle((32, 32), 30, Color::RED);
    /// let (mut shared, mut alone) = (Image::new(64, 64)?, Image::new(64, 64)?);
    /// let mut canvas = shared.canvas();
    /// std::thread::scope(|threads| {
    ///     for mut band in canvas.bands(4) {
    ///         threads.spawn(move || draw(&mut band));
    ///     }
    /// });
    /// draw(&mut alone.canvas());
    /// assert_eq!(shared, alone);
    /// # Ok::<(), roundel::Error>(())
    /// ```
    #[must_use = "bands do nothing until something is drawn on them"]
    pub fn bands(&mut self, count: usize) -> impl ExactSizeIterator<Item = Canvas<'_>> {
        let Self { origin, mode, allows_short_cuts, size, .. } = *self;
        let Target { stride, clip, level, .. } = self.target;
        // Bands cannot share the flag, and one of them may make a hole.
        let is_opaque = self.target.opaque.get();
        self.target.opaque.set(false);

        let first = clip.top as usize * stride as usize;
        let mut pixels = &mut self.target.pixels[first..];
        let mut counts = self.write_counts.as_deref_mut().map(|counts| &mut counts[first..]);
        let count = count.max(1).min(clip.height() as usize);
        (0..count).map(move |index| {
            let [top, bottom] = [index, index + 1]
                .map(|index| clip.top + clip.height() * index as i64 / count as i64);
            let length = (bottom - top) as usize * stride as usize;
            Canvas {
                target: Target {
                    pixels: pixels.split_off_mut(..length).unwrap_or_default(),
                    stride,
                    clip: Bounds { top: 0, bottom: bottom - top, ..clip },
                    level,
                    opaque: SharedFlag::Own(is_opaque),
                },
                origin: origin - WidePoint::new(0, top),
                mode,
                allows_short_cuts,
                write_counts: counts.as_mut().and_then(|counts| counts.split_off_mut(..length)),
                size,
            }
        })
    }
}
