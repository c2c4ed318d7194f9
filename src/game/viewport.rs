//! Where the frame lies on the screen, and scaling it there without a GPU.
//!
//! One viewport serves the shader, the software presenter, screenshots and the
//! mouse, so they cannot disagree.

use std::str::FromStr;
use std::sync::LazyLock;

use super::stage::MAX_SIDE;
use crate::draw::{Color, Pixel};
use crate::error::{Error, Result};
use crate::geometry::{Point, Rect};

/// The shape of a framebuffer pixel on screen, from 1:4 to 4:1.
///
/// Rows stay a whole number of screen pixels high. Where a column's edge falls
/// inside a screen pixel, that pixel mixes the two sides by area, so nothing shimmers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelAspect {
    /// How wide a pixel is, for the `height`.
    pub width: u16,
    /// How high a pixel is, for the `width`.
    pub height: u16,
}

impl PixelAspect {
    /// 1:1.
    pub const SQUARE: Self = Self { width: 1, height: 1 };

    pub(super) fn check(self) -> Result<Self> {
        let (short, long) = (self.width.min(self.height), self.width.max(self.height));
        if short == 0 || u32::from(long) > 4 * u32::from(short) {
            return Err(Error::invalid("give two whole numbers, from 1:4 to 4:1, such as 8:7"));
        }
        Ok(self)
    }
}

impl FromStr for PixelAspect {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once([':', '/', 'x']).unwrap_or_default();
        let number = |text: &str| text.trim().parse().unwrap_or(0);
        Self { width: number(width), height: number(height) }.check()
    }
}

/// A frame centred on a screen. All sizes are in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub frame: Point,
    pub screen: Point,
    /// The screen pixels that show the frame. On too small a screen it hangs over the edges.
    pub area: Rect,
}

impl Viewport {
    /// A screen that the frame fills exactly, at `scale` rows to a pixel.
    pub fn at_scale(frame: Point, aspect: PixelAspect, scale: u16) -> Self {
        // No column may be narrower than a screen pixel, or it could be lost.
        let scale = i64::from(scale.max(aspect.height.div_ceil(aspect.width)));
        let (width, height) = (i64::from(aspect.width), i64::from(aspect.height));
        let columns = (i64::from(frame.x) * scale * width + height / 2) / height;
        let screen = Point::new(columns as i32, (i64::from(frame.y) * scale) as i32);
        Self { frame, screen, area: Rect::at(Point::ZERO, screen) }
    }

    /// The frame at the largest whole scale, up to `max_scale`, that fits `screen`.
    pub fn fit(frame: Point, aspect: PixelAspect, screen: Point, max_scale: u16) -> Self {
        let size_at = |scale: u16| Self::at_scale(frame, aspect, scale).screen;
        let highest = (screen.y / frame.y).min(max_scale.into()) as u16;
        let size =
            (1..=highest).rev().map(size_at).find(|size| size.x <= screen.x).unwrap_or(size_at(1));
        Self { frame, screen, area: Rect::at((screen - size).div_euclid(Point::splat(2)), size) }
    }

    /// How many screen rows a framebuffer pixel has.
    pub fn scale(self) -> u16 {
        (self.area.height / self.frame.y) as u16
    }

    pub fn check_size(self) -> Result<()> {
        let Point { x, y } = self.screen;
        if x.max(y) as u32 > MAX_SIDE {
            return Err(Error::invalid(format!(
                "at --scale {} the picture would be {x} by {y}, past the limit of {MAX_SIDE} a side; \
                 lower --scale, or change --pixel-aspect",
                self.scale()
            )));
        }
        Ok(())
    }

    /// The framebuffer pixel under the middle of a screen pixel. In the bars it is outside
    /// the frame.
    pub fn frame_pixel(self, screen: Point) -> Point {
        let twice = 2 * (screen.as_i64vec2() - self.area.top_left().as_i64vec2()) + 1;
        (twice * self.frame.as_i64vec2()).div_euclid(2 * self.area.size().as_i64vec2()).as_ivec2()
    }
}

/// Scales frames on the processor, as `sharp` in `shaders/prelude.wgsl` does on the GPU.
#[derive(Debug, Default)]
pub(crate) struct Scaler {
    viewport: Viewport,
    /// For each visible screen column, the frame column where it starts, and its share of the next.
    columns: Vec<(usize, f32)>,
}

impl Scaler {
    /// Fills `screen` with the frame and black bars. `convert` gives a pixel the screen's format.
    pub fn scale<T: Copy>(
        &mut self,
        frame: &[Pixel],
        viewport: Viewport,
        screen: &mut [T],
        convert: impl Fn(Pixel) -> T,
    ) {
        let Viewport { area, .. } = viewport;
        let visible = area.intersection(Rect::at(Point::ZERO, viewport.screen));
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            let (from, to) = (i64::from(viewport.frame.x), i64::from(area.width));
            self.columns.clear();
            self.columns.extend((0..visible.width).map(|x| {
                let start = i64::from(x + visible.x - area.x) * from;
                ((start / to) as usize, (start % to + from - to).max(0) as f32 / from as f32)
            }));
        }
        let (black, width) = (convert(Color::BLACK.into()), viewport.screen.x as usize);
        let (top, bottom) =
            (visible.y as usize * width, (visible.y + visible.height) as usize * width);
        screen[..top].fill(black);
        screen[bottom..].fill(black);
        let scale = i32::from(viewport.scale());
        for y in visible.y..visible.y + visible.height {
            let start = y as usize * width;
            if y > visible.y && (y - area.y) % scale != 0 {
                screen.copy_within(start - width..start, start);
                continue;
            }
            let source = &frame[((y - area.y) / scale * viewport.frame.x) as usize..];
            let (left_bar, rest) = screen[start..][..width].split_at_mut(visible.x as usize);
            let (picture, right_bar) = rest.split_at_mut(self.columns.len());
            left_bar.fill(black);
            right_bar.fill(black);
            for (pixel, &(x, share)) in picture.iter_mut().zip(&self.columns) {
                let mixed = share > 0.0 && source[x] != source[x + 1];
                *pixel = convert(if mixed {
                    mix_light(source[x], source[x + 1], share)
                } else {
                    source[x]
                });
            }
        }
    }
}

/// Mixes two sRGB pixels in linear light, so that a thin line is equally bright wherever it falls.
fn mix_light(a: Pixel, b: Pixel, share: f32) -> Pixel {
    /// The light of every half level: even entries are levels, odd ones the borders between them.
    static LIGHT: LazyLock<[f32; 511]> = LazyLock::new(|| {
        std::array::from_fn(|half_level| match half_level as f32 / 510.0 {
            dark @ ..=0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        })
    });
    std::array::from_fn(|channel| {
        let [from, to] = [a, b].map(|pixel| LIGHT[2 * usize::from(pixel[channel])]);
        let light = from + (to - from) * share;
        (LIGHT.partition_point(|&entry| entry <= light) / 2) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_screen_pixel_shows_the_frame_pixel_that_the_mouse_reports() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut scaler = Scaler::default();
        for _ in 0..300 {
            let size = Point::new(rng.i32(1..20), rng.i32(1..20));
            let screen = Point::new(rng.i32(1..90), rng.i32(1..90));
            let frame: Vec<Pixel> = (0..size.element_product())
                .map(|i| [(i % size.x) as u8, (i / size.x) as u8, 9, 255])
                .collect();
            let viewport = Viewport::fit(size, PixelAspect::SQUARE, screen, u16::MAX);
            assert_eq!(viewport.area.size(), size * (screen / size).min_element().max(1));
            let bars = screen - viewport.area.size() - 2 * viewport.area.top_left();
            assert!(bars.min_element() >= 0 && bars.max_element() <= 1, "off centre: {viewport:?}");

            let mut shown = vec![[7; 4]; screen.element_product() as usize];
            scaler.scale(&frame, viewport, &mut shown, |pixel| pixel);
            for (index, pixel) in (0..).zip(shown) {
                let at = viewport.frame_pixel(Point::new(index % screen.x, index / screen.x));
                let inside = Rect::at(Point::ZERO, size).contains(at);
                assert_eq!(
                    pixel,
                    if inside { [at.x as u8, at.y as u8, 9, 255] } else { [0, 0, 0, 255] }
                );
            }
        }
    }

    #[test]
    fn a_line_in_wide_pixels_gives_the_same_light_wherever_it_is() {
        let viewport = Viewport::at_scale(Point::new(14, 1), "8:7".parse().unwrap(), 2);
        for x in 0..14 {
            let mut frame = [[0; 4]; 14];
            frame[x] = [255; 4];
            let mut shown = [0.0; 64];
            let light = |pixel: Pixel| {
                ((f32::from(pixel[0]) / 255.0 + 0.055) / 1.055).powf(2.4) * f32::from(pixel[0] > 0)
            };
            Scaler::default().scale(&frame, viewport, &mut shown, light);
            assert!((shown[..32].iter().sum::<f32>() - 16.0 / 7.0).abs() < 0.02, "column {x}");
        }
    }
}
