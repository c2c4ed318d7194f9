//! Which framebuffer pixel the pointer is on.
//!
//! That changes without any motion when the scene, the window's size or its place changes. So
//! the pointer is kept in screen pixels, and mapped afresh.

use crate::geometry::Point;
use crate::present::Viewport;

#[derive(Default)]
pub(super) struct Pointer {
    /// Where it is in the window, unless it has left.
    in_window: Option<Point>,
    /// Where the window was on the desktop when `in_window` was right.
    window_origin: Option<Point>,
    has_moved: bool,
    last_pixel: Option<Point>,
}

impl Pointer {
    pub fn move_to(&mut self, in_window: Point) {
        (self.in_window, self.has_moved) = (Some(in_window), true);
    }

    pub fn leave(&mut self) {
        self.in_window = None;
    }

    /// Call it after a batch of events. `origin` may ask the display, so it is called only if
    /// the pointer has moved or the window `may_have_moved`.
    pub fn follow_window(&mut self, may_have_moved: bool, origin: impl FnOnce() -> Option<Point>) {
        if !self.has_moved && !may_have_moved {
            return;
        }
        let (before, now) = (self.window_origin, origin());
        if let (false, Some(before), Some(now)) = (self.has_moved, before, now) {
            self.in_window = self.in_window.map(|at| at + before - now);
        }
        (self.window_origin, self.has_moved) = (now, false);
    }

    /// The framebuffer pixel under the pointer, if that has changed since the last call.
    pub fn new_pixel(&mut self, viewport: Viewport) -> Option<Point> {
        let pixel = viewport.frame_pixel(self.in_window?);
        (self.last_pixel.replace(pixel) != Some(pixel)).then_some(pixel)
    }
}
