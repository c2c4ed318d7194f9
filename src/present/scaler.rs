//! Enlarging a frame without a GPU.

use super::viewport::Viewport;
use crate::draw::light::{to_level, to_light};
use crate::draw::{Color, Pixel};

/// Scales frames on the processor, as `sharp` in `shaders/prelude.wgsl` does on the GPU.
#[derive(Debug, Default)]
pub(crate) struct Scaler {
    viewport: Viewport,
    /// For each screen column of the picture, the frame column where it starts, and its share of
    /// the next.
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
        debug_assert!(!viewport.is_shrunk());
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            let (from, to) = (i64::from(viewport.frame.x), i64::from(area.width));
            self.columns.clear();
            self.columns.extend((0..area.width).map(|x| {
                let start = i64::from(x) * from;
                ((start / to) as usize, (start % to + from - to).max(0) as f32 / from as f32)
            }));
        }
        let (black, width) = (convert(Color::BLACK.into()), viewport.screen.x as usize);
        let (top, bottom) = (area.y as usize * width, area.bottom() as usize * width);
        screen[..top].fill(black);
        screen[bottom..].fill(black);
        let scale = i32::from(viewport.scale());
        for y in area.y..area.bottom() {
            let start = y as usize * width;
            if (y - area.y) % scale != 0 {
                screen.copy_within(start - width..start, start);
                continue;
            }
            let source = &frame[((y - area.y) / scale * viewport.frame.x) as usize..];
            let (left_bar, rest) = screen[start..][..width].split_at_mut(area.x as usize);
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
    std::array::from_fn(|channel| {
        let [from, to] = [a, b].map(|pixel| to_light(pixel[channel]));
        to_level(from + (to - from) * share)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    #[test]
    #[cfg(feature = "software-window")]
    fn every_screen_pixel_shows_the_frame_pixel_that_the_mouse_reports() {
        use crate::{PixelAspect, Rect};

        let mut rng = fastrand::Rng::with_seed(1);
        let mut scaler = Scaler::default();
        for _ in 0..300 {
            let size = Point::new(rng.i32(1..20), rng.i32(1..20));
            let screen = size + Point::new(rng.i32(0..70), rng.i32(0..70));
            let frame: Vec<Pixel> = (0..size.element_product())
                .map(|i| [(i % size.x) as u8, (i / size.x) as u8, 9, 255])
                .collect();
            let viewport = Viewport::fit(size, PixelAspect::SQUARE, screen, u16::MAX);
            assert_eq!(viewport.area.size(), size * (screen / size).min_element());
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
