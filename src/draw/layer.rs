//! Layers: drawing on a scratch picture, and then drawing that.

use alloc::vec::Vec;

use super::rows::{SharedFlag, Target};
use super::scratch::{RASTER, Raster, Scratch, borrow, scratch};
use super::{BlendMode, Canvas, Color, Pixel};
use crate::raster::{Bounds, WidePoint};

// Layers nest, so there is a stack of them.
scratch!(static SPARE_LAYERS: Vec<Vec<Pixel>>);

impl Canvas<'_> {
    /// Lends `draw` a canvas that is filled with `background`, and then draws the result on this
    /// view, in this view's blend mode. The layer has the view's clip and origin. Its memory is
    /// kept for the next call.
    ///
    /// This is darkness with a soft hole in it:
    ///
    /// ```
    /// use roundel::{BlendMode, Color, Image};
    /// let mut image = Image::new(160, 120)?;
    /// let mut canvas = image.canvas();
    /// canvas.clear(Color::WHITE);
    /// canvas.layer(Color::BLACK, |dark| {
    ///     dark.blended(BlendMode::Erase).soft_circle((80, 60), 40, Color::WHITE);
    /// });
    /// assert_eq!(canvas.pixel((80, 60)), Some(Color::WHITE));
    /// assert_eq!(canvas.pixel((0, 0)), Some(Color::BLACK));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn layer(&mut self, background: Color, draw: impl FnOnce(&mut Canvas)) {
        let mut pixels = borrow(&SPARE_LAYERS, Vec::pop).unwrap_or_default();
        draw(&mut self.blank_layer(&mut pixels, background));
        self.merge_layer(&pixels);
        if !pixels.is_bloated() {
            borrow(&SPARE_LAYERS, |spare| spare.push(pixels));
        }
    }

    /// The layer is laid out as the clip's rows are, so it can share their counts of writes.
    fn blank_layer<'a>(&'a mut self, pixels: &'a mut Vec<Pixel>, background: Color) -> Canvas<'a> {
        let Target { stride, clip, level, .. } = self.target;
        let rows = clip.top as usize * stride as usize..clip.bottom as usize * stride as usize;
        if pixels.len() < rows.len() {
            pixels.reserve_exact(rows.len() - pixels.len());
            pixels.resize(rows.len(), [0; 4]);
        }
        let mut layer = Canvas {
            target: Target {
                pixels: &mut pixels[..rows.len()],
                stride,
                clip: Bounds { top: 0, bottom: clip.height(), ..clip },
                level,
                // Only the clip can be reached, and all of that is about to be cleared.
                opaque: SharedFlag::Own(true),
            },
            origin: self.origin - WidePoint::new(0, clip.top),
            mode: BlendMode::Normal,
            write_counts: self.write_counts.as_deref_mut().map(|counts| &mut counts[rows]),
            ..*self
        };
        layer.clear(background);
        layer
    }

    fn merge_layer(&mut self, pixels: &[Pixel]) {
        let Target { stride, clip, .. } = self.target;
        let first = clip.top as usize * stride as usize;
        borrow(&RASTER, |Raster { list, .. }| {
            list.reset(clip);
            list.push_block(clip);
            self.count_writes(&list.spans);
            self.target.write(&list.spans, self.mode, &mut |span, row| {
                row.copy_from_slice(&pixels[span.index(stride) - first..][..row.len()]);
            });
        });
    }
}
