//! A run's pictures: for the window, for hashes, and for GIFs.

use std::path::Path;

use super::Run;
use crate::draw::{Canvas, Image};
use crate::error::Result;
use crate::game::capture::GifRecording;
use crate::game::stage::MAX_SIDE;
use crate::game::{PixelAspect, Viewport, say};
use crate::geometry::Point;

impl Run {
    /// Draws the moment `between` the last two ticks, in the run's palette.
    pub fn draw(&self, canvas: &mut Canvas, between: f64) {
        self.stage.draw(canvas, between);
        self.apply_palette(canvas);
    }

    fn apply_palette(&self, canvas: &mut Canvas) {
        match &self.options.palette {
            Some(palette) if self.options.dither => canvas.dither_to_palette(palette),
            Some(palette) => canvas.map_to_palette(palette),
            None => {}
        }
    }

    /// The frame as the game draws it at the last tick. It is opaque, as on screen.
    pub(super) fn plain_picture(&self) -> Image {
        let size = self.stage.size;
        let mut picture =
            Image::new(size.x as u32, size.y as u32).expect("a stage's size is within the limit");
        self.stage.draw(&mut picture.canvas(), 1.0);
        picture
            .pixels_mut()
            .iter_mut()
            .for_each(|pixel| *pixel = (u32::from_le_bytes(*pixel) | 0xff << 24).to_le_bytes());
        picture
    }

    /// The frame at the last tick in the run's palette, with no interpolation or overlay.
    pub fn picture(&self) -> Image {
        let mut picture = self.plain_picture();
        self.apply_palette(&mut picture.canvas());
        picture
    }

    pub fn pixel_aspect(&self) -> PixelAspect {
        self.options.pixel_aspect.unwrap_or(self.stage.scene.pixel_aspect)
    }

    /// How the frame lies in a screenshot: 1:1 unless `--scale` is given.
    ///
    /// That scale was checked for the first scene. A larger scene gets the most that the
    /// limit allows.
    pub fn file_viewport(&self) -> Viewport {
        let (size, aspect) = (self.stage.size, self.pixel_aspect());
        let largest = Viewport::fit(
            size,
            aspect,
            Point::splat(MAX_SIDE as i32),
            self.options.scale.unwrap_or(1),
        );
        Viewport::at_scale(size, aspect, largest.scale())
    }

    pub fn is_recording_gif(&self) -> bool {
        self.gif.is_some()
    }

    pub fn start_gif(&mut self, path: &Path) -> Result<()> {
        let (scale, drops_frames) = (
            self.options.scale.unwrap_or(1).clamp(1, self.file_viewport().scale()),
            !self.options.headless,
        );
        self.gif =
            Some(GifRecording::start(path, self.stage.size, scale, self.seconds, drops_frames)?);
        Ok(())
    }

    pub fn finish_gif(&mut self) -> Result<()> {
        let Some(gif) = self.gif.take() else { return Ok(()) };
        let path = gif.finish(self.picture(), self.seconds)?;
        if !self.options.headless {
            say(format_args!("Saved {}", path.display()));
        }
        Ok(())
    }
}
