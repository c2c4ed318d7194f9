//! The choices that change how a run looks, and never how it plays.

use super::effect::Effect;
use super::viewport::Viewport;
use crate::draw::{Canvas, Image, Palette};
use crate::game::PixelAspect;
use crate::geometry::Point;
use crate::simulation::{Instance, MAX_SIDE};

#[derive(Clone, Debug)]
pub(crate) struct Appearance {
    pub palette: Option<Palette>,
    pub dither: bool,
    /// In place of each scene's own.
    pub pixel_aspect: Option<PixelAspect>,
    /// Screen pixels per framebuffer pixel.
    pub scale: Option<u16>,
    pub effect: Effect,
}

impl Appearance {
    pub fn apply_palette(&self, canvas: &mut Canvas) {
        match &self.palette {
            Some(palette) if self.dither => canvas.dither_to_palette(palette),
            Some(palette) => canvas.map_to_palette(palette),
            None => {}
        }
    }

    /// The frame at the last tick, in the palette.
    pub fn picture(&self, instance: &Instance) -> Image {
        let mut picture = instance.picture();
        self.apply_palette(&mut picture.canvas());
        picture
    }

    pub fn pixel_aspect_of(&self, instance: &Instance) -> PixelAspect {
        self.pixel_aspect.unwrap_or(instance.scene.pixel_aspect)
    }

    /// How the frame lies in a screenshot: 1:1 unless a scale was chosen.
    ///
    /// That scale was checked for the first scene. A larger scene gets the most that the
    /// limit allows.
    pub fn file_viewport(&self, instance: &Instance) -> Viewport {
        let (size, aspect) = (instance.size, self.pixel_aspect_of(instance));
        let limit = Point::splat(MAX_SIDE as i32);
        let largest = Viewport::fit(size, aspect, limit, self.scale.unwrap_or(1));
        Viewport::at_scale(size, aspect, largest.scale().max(1))
    }
}
