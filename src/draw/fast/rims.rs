//! Opaque outlines of round shapes, from the pixels of one quarter.

use core::hint::select_unpredictable;

use super::short_cut::note;
use crate::draw::Color;
use crate::draw::rows::Target;
use crate::raster::{Bounds, WidePoint};

/// The column and row of each pixel in the top left quarter of an outline, from its box's top left.
pub(super) type Rim = [[u8; 2]; 256];

/// Lists the rim of an ellipse that is from 2 to 255 pixels each way, and gives its length. That is
/// twice as fast as by way of its profile.
///
/// It takes the steps of [`EllipseWalk`](crate::raster::EllipseWalk), with no branch and no
/// product. All are on the outline but the inner corners, where the walk comes down and goes on
/// sideways.
#[inline(never)]
pub(super) fn ellipse_rim(size: WidePoint, rim: &mut Rim) -> usize {
    note("ellipse rim");
    let WidePoint { x: a, y: b } = size - 1;
    let (a_squared, b_squared, x) = (a * a, b * b, a & 1);
    // The ellipse's equation at the next pixel, and how much less it is at that one's midpoints.
    let mut error = (x + 2) * (x + 2) * b_squared;
    let (mut sideways, mut downward) = ((2 * x + 3) * b_squared, (2 * b - 1) * a_squared);
    let (mut place, mut len, mut came_down) = (a as u16 / 2, 0_u8, false);
    // The walk ends in the first column and the middle row.
    for _ in 0..a / 2 + b / 2 + 1 {
        let goes_down = error > sideways.max(downward);
        rim[usize::from(len)] = place.to_le_bytes();
        len += u8::from(!came_down | goes_down);
        let down = (error - 2 * downward + 2 * a_squared, sideways, downward - 4 * a_squared, 256);
        let aside = (error + 2 * sideways + 6 * b_squared, sideways + 4 * b_squared, downward, -1);
        let step;
        (error, sideways, downward, step) = select_unpredictable(goes_down, down, aside);
        (place, came_down) = (place.wrapping_add_signed(step), goes_down);
    }
    len.into()
}

/// Sets some pixels of a box's top left quarter, and their mirror images in the other three.
///
/// That is 2 to 3 times as fast as the cached spans. The quarters may share their middle pixels,
/// which an opaque colour does not show.
#[inline(never)]
pub(super) fn write_mirrored(target: &mut Target, quarter: &[[u8; 2]], area: Bounds, color: Color) {
    note("mirrored outline");
    if !target.clip.holds(area) {
        let (clip, last) = (target.clip, WidePoint::new(area.right, area.bottom) - 1);
        for &[x, y] in quarter {
            let inset = WidePoint::new(x.into(), y.into());
            let (near, far) = (area.top_left() + inset, last - inset);
            for at in [near, near.with_x(far.x), near.with_y(far.y), far] {
                if clip.contains(at) {
                    target.pixels[target.index(at)] = color.into();
                }
            }
        }
        return;
    }
    let (stride, last_column) = (target.stride as usize, area.width() as usize - 1);
    let inside = target.index(area.top_left())..target.row_range(area, area.bottom - 1).end;
    let (pixels, pixel) = (&mut target.pixels[inside], color.into());
    let last = pixels.len() - 1;
    for &[x, y] in quarter {
        let (left, row) = (usize::from(x), usize::from(y) * stride);
        // Counting from the box's last pixel turns it half way round.
        for index in [row + left, row + last_column - left] {
            (pixels[index], pixels[last - index]) = (pixel, pixel);
        }
    }
}
