//! The canvas as an embedded-graphics `DrawTarget`, for that ecosystem's fonts and widgets.

use core::convert::Infallible;

use embedded_graphics_core::pixelcolor::Rgb888;
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, Pixel, RgbColor, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::{Canvas, Color};
use crate::geometry::Rect;

impl From<Rgb888> for Color {
    fn from(color: Rgb888) -> Self {
        Self::rgb(color.r(), color.g(), color.b())
    }
}

impl Dimensions for Canvas<'_> {
    fn bounding_box(&self) -> Rectangle {
        let Rect { x, y, width, height } = self.bounds();
        Rectangle::new((x, y).into(), Size::new(width as u32, height as u32))
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.set_pixel((at.x, at.y), Color::from(color));
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb888) -> Result<(), Infallible> {
        let side = |length: u32| i32::try_from(length).unwrap_or(i32::MAX);
        let size = (side(area.size.width), side(area.size.height));
        self.fill_rect(Rect::at((area.top_left.x, area.top_left.y), size), Color::from(color));
        Ok(())
    }
}
