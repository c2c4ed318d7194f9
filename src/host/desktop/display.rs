//! The frame that the window shows, and whether it must be presented again.

use super::presenters::Presenters;
use crate::draw::{Canvas, Image};
use crate::error::Result;
use crate::game::PixelAspect;
use crate::present::Viewport;
use crate::present::layer::Layer;
use crate::present::shrink::shrink;

pub(super) struct Display {
    pub presenters: Presenters,
    /// The window's viewport when the last frame was drawn, unless that frame is lost.
    drawn_for: Option<Viewport>,
    /// A copy of that frame, to tell whether the next one differs.
    last_frame: Vec<u8>,
    /// The time that a shader is given.
    time: f64,
    /// What the game draws on if the window is too small for its frame.
    oversized: Option<Image>,
    /// Whether the window shows something other than the last frame.
    is_stale: bool,
}

impl Display {
    pub fn new(presenters: Presenters) -> Self {
        let last_frame = Vec::new();
        Self { presenters, drawn_for: None, last_frame, time: 0.0, oversized: None, is_stale: true }
    }

    /// Lets `draw` draw a frame, straight into the presenter's buffer.
    pub fn draw(&mut self, viewport: Viewport, draw: impl FnOnce(&mut Canvas)) -> Result<()> {
        let size = presented(viewport).frame;
        let bytes = self.presenters.current()?.frame_mut(size)?;
        if viewport.is_shrunk() {
            let (width, height) = (viewport.frame.x as u32, viewport.frame.y as u32);
            let reused = self.oversized.take().filter(|image| image.size() == viewport.frame);
            let frame =
                self.oversized.insert(reused.map_or_else(|| Image::new(width, height), Ok)?);
            draw(&mut frame.canvas());
            shrink(frame, size, bytes.as_chunks_mut().0);
        } else {
            draw(&mut Canvas::new(bytes, size.x as u32, size.y as u32)?);
        }
        if self.drawn_for.replace(viewport) != Some(viewport) || self.last_frame != bytes {
            (*bytes).clone_into(&mut self.last_frame);
            self.is_stale = true;
        }
        Ok(())
    }

    /// Gives the shader its time, which changes the picture only if that `is_animated`.
    pub fn set_time(&mut self, time: f64, is_animated: bool) {
        self.is_stale |= is_animated && time != self.time && self.presenters.is_gpu();
        self.time = time;
    }

    pub fn has_frame_for(&self, viewport: Viewport) -> bool {
        self.drawn_for == Some(viewport)
    }

    /// Call it when the frame must be drawn and presented again, even if it comes out the same.
    pub fn forget_frame(&mut self) {
        self.drawn_for = None;
    }

    pub fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn present(&mut self, overlay: Option<&Layer>) -> Result<()> {
        let Some(viewport) = self.drawn_for.map(presented) else { return Ok(()) };
        self.is_stale = !self.presenters.current()?.present(viewport, self.time, overlay)?;
        Ok(())
    }
}

/// The viewport as the presenter sees it. A frame that is shrunk reaches it at its final size.
fn presented(viewport: Viewport) -> Viewport {
    match viewport.is_shrunk() {
        true => Viewport::fit(viewport.area.size(), PixelAspect::SQUARE, viewport.screen, 1),
        false => viewport,
    }
}
