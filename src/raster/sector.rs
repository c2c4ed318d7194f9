//! The part of a shape between two rays: an arc of a circle's outline, or a slice of its disc.
//!
//! A ray crosses a row once, so it splits the row into the pixels whose angle has reached the
//! ray's and those whose angle has not. The sector is the pixels that have reached the first ray
//! and not the second. Sectors that share a ray therefore neither gap nor overlap.

use core::cmp::Ordering;

use super::edge::FAR;
use super::shape::{Shape, Workspace};
use super::span::{SpanList, WidePoint};

/// The pixels of `shape` from the ray `from`, clockwise, up to the ray `to`. The rays are
/// directions of at most 2³⁰ each way, and `center` itself counts as lying to the right.
pub(crate) struct Sector<'a> {
    pub shape: &'a dyn Shape,
    pub center: WidePoint,
    pub from: WidePoint,
    pub to: WidePoint,
}

impl Shape for Sector<'_> {
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace) {
        self.shape.rasterise(out, work);
        // Angles start again at the right, so a sector that passes there is two pieces.
        let wraps = compare_angles(self.from, self.to).is_gt();
        let whole = out.spans.len();
        let (mut row, mut left, mut right) = (None, 0, 0);
        for index in 0..whole {
            let span = out.spans[index];
            let (WidePoint { x, y }, end) = (span.start(), i64::from(span.x + span.len));
            if row.replace(y) != Some(y) {
                let height = y - self.center.y;
                let (from, to) = (crossing(self.from, height), crossing(self.to, height));
                // Angles grow to the right above the centre, and to the left below it.
                (left, right) = if height < 0 { (from, to) } else { (to, from) };
                (left, right) = (self.center.x + left, self.center.x + right);
            }
            if wraps {
                out.push(y, x..end.min(right));
                out.push(y, x.max(left)..end);
            } else {
                out.push(y, x.max(left)..end.min(right));
            }
        }
        out.spans.drain(..whole);
    }
}

/// Whether a direction's angle is half a turn or more.
fn is_in_second_half(ray: WidePoint) -> bool {
    ray.y < 0 || (ray.y == 0 && ray.x < 0)
}

fn compare_angles(a: WidePoint, b: WidePoint) -> Ordering {
    is_in_second_half(a).cmp(&is_in_second_half(b)).then(0.cmp(&a.perp_dot(b)))
}

/// The column that splits row `y`. Above the centre, the pixels from there on have reached the
/// ray's angle. In the other rows it is the pixels before it.
fn crossing(ray: WidePoint, y: i64) -> i64 {
    match (y.signum(), ray.y.signum()) {
        (-1, -1) => -(ray.x * y).div_euclid(-ray.y),
        (1, 1) => (ray.x * y).div_euclid(ray.y) + 1,
        (0 | 1, 0) if ray.x > 0 => FAR,
        (0, 0 | 1) => 0,
        _ => -FAR,
    }
}
