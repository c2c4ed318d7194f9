//! Mapping a whole picture to a palette.

use super::matcher::Matcher;
use crate::draw::{Canvas, Color, Palette, Pixel};
use crate::geometry::Point;
use crate::raster::WidePoint;

impl Palette {
    /// The opaque colour that looks most like `color`: the nearest in OKLab, and of several the
    /// first. With no opaque colour, it is `color` itself.
    ///
    /// For many pixels, [`Canvas::map_to_palette`] is far faster.
    pub fn nearest(&self, color: Color) -> Color {
        let mut pixel: [Pixel; 1] = [color.with_alpha(255).into()];
        Canvas::over(&mut pixel, Point::ONE).map_to_palette(self);
        self.opaque_colors().next().map_or(color, |_| pixel[0].into())
    }
}

impl Canvas<'_> {
    /// Changes each pixel inside the clip to the [nearest](Palette::nearest) colour of `palette`.
    /// Alpha stays.
    pub fn map_to_palette(&mut self, palette: &Palette) {
        self.map_colors(palette, false);
    }

    /// Changes each pixel inside the clip to a colour of `palette`, mixing two in an ordered
    /// dither.
    ///
    /// A colour that the palette has stays as it is, and so does alpha.
    pub fn dither_to_palette(&mut self, palette: &Palette) {
        self.map_colors(palette, true);
    }

    fn map_colors(&mut self, palette: &Palette, dithers: bool) {
        #[cfg(feature = "std")]
        if self.allows_short_cuts {
            return crate::draw::fast::map_colors(&mut self.target, self.origin, palette, dithers);
        }
        let (clip, mut matcher) = (self.target.clip, Matcher::default());
        matcher.reset(palette, dithers);
        for y in clip.rows() {
            let row = self.target.row_range(clip, y);
            for (x, pixel) in (clip.left..).zip(&mut self.target.pixels[row]) {
                *pixel = matcher.map((*pixel).into(), WidePoint::new(x, y) - self.origin).into();
            }
        }
    }
}
