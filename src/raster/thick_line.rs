//! Thick lines: the pixels nearer than half the width to a segment.
//!
//! That is a turned rectangle with a disc at each end. The whole is convex, so
//! a row's span runs from the leftmost start of the three to the rightmost end.
//! Coordinates are in half pixels, because an even width is centred on pixel corners.

use super::edge::NO_COLUMNS;
use super::span::{Bounds, SpanList, WidePoint};
use super::strip::Strip;

/// Gives the spans of a line with round caps. `width` is positive.
pub(crate) fn thick_line(from: WidePoint, to: WidePoint, width: i64, out: &mut SpanList) {
    let Some(area) = Bounds::around(&[from, to]).grown(width / 2).overlap(out.clip) else { return };
    let ends = [from, to].map(|end| 2 * end - (1 - width % 2));
    let direction = to - from;
    let dot = |a: WidePoint, b: WidePoint| {
        i128::from(a.x) * i128::from(b.x) + i128::from(a.y) * i128::from(b.y)
    };
    let length_squared = dot(direction, direction);

    // Products with the direction and its normal measure distance, scaled by the length.
    let first_pixel = WidePoint::new(0, 2 * area.top) - ends[0];
    let strip = |axis: WidePoint, range| Strip::new(dot(first_pixel, axis), 2 * axis, range);
    let mut body = (length_squared > 0).then(|| {
        let reach = (length_squared as u128 * (width * width) as u128 - 1).isqrt() as i128;
        (strip(direction, 0..=2 * length_squared), strip(direction.perp(), -reach..=reach))
    });

    for y in area.rows() {
        let body = body.as_mut().map(|(along, across)| along.step_with(across));
        let mut columns = body.filter(|columns| !columns.is_empty()).unwrap_or(NO_COLUMNS);
        for end in ends {
            let height = 2 * y - end.y;
            if height.abs() < width {
                let reach = ((width * width - 1 - height * height) as u64).isqrt() as i64;
                columns.start = columns.start.min((end.x - reach + 1) >> 1);
                columns.end = columns.end.max(((end.x + reach) >> 1) + 1);
            }
        }
        out.push(y, columns);
    }
}
