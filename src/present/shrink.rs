//! Shrinking a frame for a screen that is too small for it.

use crate::draw::light::{to_level, to_light};
use crate::draw::{Image, Pixel};
use crate::geometry::Point;

/// Fills `target`, of `size`, with a box filter: each pixel is the average of the area of
/// `frame` that it covers. Picking one pixel in each area would lose thin lines.
pub(crate) fn shrink(frame: &Image, size: Point, target: &mut [Pixel]) {
    let (width, pixels) = (frame.width() as usize, frame.pixels());
    for (y, row) in (0..).zip(target.chunks_mut(size.x as usize)) {
        let rows = shares(y, size.y, frame.size().y);
        for (x, pixel) in (0..).zip(row) {
            let columns = shares(x, size.x, frame.size().x);
            let mut light = [0.0; 3];
            for (row, row_share) in rows.clone() {
                for (column, column_share) in columns.clone() {
                    for (sum, level) in light.iter_mut().zip(pixels[row * width + column]) {
                        *sum += to_light(level) * row_share * column_share;
                    }
                }
            }
            let [red, green, blue] = light.map(to_level);
            *pixel = [red, green, blue, 255];
        }
    }
}

/// Along one axis, the source pixels under the target pixel `index`, each with its share of it.
fn shares(index: i32, targets: i32, sources: i32) -> impl Iterator<Item = (usize, f32)> + Clone {
    // In these units a target pixel is `sources` long, and a source pixel `targets` long.
    let (start, end) = (index * sources, (index + 1) * sources);
    (start / targets..=(end - 1) / targets).map(move |source| {
        let covered = end.min((source + 1) * targets) - start.max(source * targets);
        (source as usize, covered as f32 / sources as f32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Color;

    #[test]
    fn a_thin_line_keeps_its_light_wherever_it_is_and_flat_colour_stays_exact() {
        for x in 0..20 {
            let mut frame = Image::new(20, 5).unwrap();
            frame.canvas().clear(Color::rgb(0, 77, 255));
            frame.canvas().line((x, 0), (x, 4), Color::rgb(255, 77, 255));
            let mut shrunk = [[0; 4]; 16 * 4];
            shrink(&frame, Point::new(16, 4), &mut shrunk);
            let red: f32 = shrunk.iter().map(|pixel| to_light(pixel[0])).sum();
            assert!((red - 4.0 * 0.8).abs() < 0.03, "column {x}: {red}");
            assert!(shrunk.iter().all(|pixel| pixel[1..] == [77, 255, 255]));
        }
    }
}
