//! What the GPU presenter and the software presenter have in common.

use super::effect::Effect;
use super::layer::Layer;
use super::viewport::Viewport;
use crate::error::Result;
use crate::geometry::Point;

/// Owns a framebuffer, and shows it in a window.
pub(crate) trait Present {
    /// The framebuffer's RGBA bytes, after giving it `size`.
    fn frame_mut(&mut self, size: Point) -> Result<&mut [u8]>;

    /// On failure the old effect stays.
    fn set_effect(&mut self, effect: &Effect) -> Result<()>;

    /// Shows the framebuffer, some `time` into the scene, with an `overlay` on top. Gives
    /// false if the display would take no frame just now.
    fn present(&mut self, viewport: Viewport, time: f64, overlay: Option<&Layer>) -> Result<bool>;
}
