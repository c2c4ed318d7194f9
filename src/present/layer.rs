//! A picture over the whole window, with pixels of its own size.

use crate::draw::Image;
use crate::geometry::{Point, Rect};

/// Its pixels are opaque or transparent, and never in between, so no presenter need blend.
pub(crate) struct Layer {
    pub image: Image,
    /// Screen pixels per pixel of the image, which starts at the screen's top left.
    pub scale: i32,
    /// A box around the image's opaque pixels.
    pub used: Rect,
}

impl Layer {
    /// The pixels of a `screen` that it may cover.
    pub fn screen_area(&self, screen: Point) -> Rect {
        let area = Rect::at(self.used.top_left() * self.scale, self.used.size() * self.scale);
        area.intersection(Rect::at(Point::ZERO, screen))
    }
}
