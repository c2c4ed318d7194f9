//! Opaque outlines of round shapes, from the pixels of one quarter.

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
    // The ellipse's equation at the next pixel's two midpoints, less 1: negative if that is inside.
    let mut beside = (x + 1) * (x + 1) * b_squared - 1;
    let mut below = (x + 2) * (x + 2) * b_squared - (2 * b - 1) * a_squared - 1;
    // What a step sideways or down adds to the first of those.
    let (mut sideways, mut downward) = ((4 * x + 8) * b_squared, (4 - 4 * b) * a_squared);
    let (mut place, mut len, mut went_aside) = (a / 2, 0, -1);
    // The walk ends in the first column and the middle row.
    for _ in 0..a / 2 + b / 2 + 1 {
        // All ones, or none.
        let goes_aside = (beside | below) >> 63;
        let choose = |aside: i64, down: i64| down ^ (aside ^ down) & goes_aside;
        rim[len as usize % 256] = (place as u16).to_le_bytes();
        len -= went_aside | !goes_aside;
        let step = choose(sideways, downward);
        (beside, below) = (beside + step, below + step + choose(4 * b_squared, 4 * a_squared));
        (sideways, downward) =
            (sideways + choose(8 * b_squared, 0), downward + choose(0, 8 * a_squared));
        (place, went_aside) = (place + choose(-1, 256), goes_aside);
    }
    len as usize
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
