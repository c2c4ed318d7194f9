//! Cutting a triangle down to the part that can be projected.
//!
//! A point behind the camera has no place on the screen, so triangles are cut at the near plane.
//! Four more planes, far outside the picture, keep coordinates small enough for fixed point. The
//! room inside those is the *guard band*: the rasteriser skips what is off screen for nothing.

use alloc::vec::Vec;

use crate::geometry::{Vec2, Vec3};

/// How many pixels the guard band reaches from the view's origin.
pub(super) const GUARD_BAND: f64 = (1 << 20) as f64;

/// The barycentric weights at a triangle's own corners. Only the second and third are kept, since
/// the three add up to 1.
pub(super) const CORNER_WEIGHTS: [Vec2; 3] = [Vec2::ZERO, Vec2::X, Vec2::Y];

/// A corner of what is left of a triangle.
#[derive(Clone, Copy)]
pub(super) struct ClipVertex {
    /// In clip space.
    pub position: Vec3,
    /// Where it is in the whole triangle. Its colour and texel follow from that.
    pub weights: Vec2,
}

/// How far a point is inside each of the five planes.
#[inline]
fn margins(Vec3 { x, y, z }: Vec3, near: f64) -> [f64; 5] {
    let reach = GUARD_BAND * z;
    [z - near, reach + x, reach - x, reach + y, reach - y]
}

/// The point's *outcode*: a bit for each plane that it is outside. A point that is not finite is
/// outside at least one, or else at infinity straight ahead.
#[inline]
pub(super) fn outcode(point: Vec3, near: f64) -> u8 {
    let [a, b, c, d, e] = margins(point, near);
    let bit = |margin: f64, plane: u8| if margin >= 0.0 { 0 } else { 1 << plane };
    bit(a, 0) | bit(b, 1) | bit(c, 2) | bit(d, 3) | bit(e, 4)
}

/// Leaves in `polygon` the part of a triangle that is inside every plane, by the method of
/// Sutherland and Hodgman. It is convex, and may be empty.
pub(super) fn clip_triangle(corners: [Vec3; 3], near: f64, polygon: &mut Vec<ClipVertex>) {
    polygon.clear();
    for (position, weights) in corners.into_iter().zip(CORNER_WEIGHTS) {
        polygon.push(ClipVertex { position, weights });
    }
    for plane in 0..5 {
        clip_polygon(polygon, |vertex| margins(vertex.position, near)[plane]);
    }
    if !polygon.iter().all(|vertex| vertex.position.is_finite()) {
        polygon.clear();
    }
}

/// Walks round the polygon. It keeps each corner that is inside, and adds one wherever an edge
/// crosses the plane.
fn clip_polygon(polygon: &mut Vec<ClipVertex>, margin: impl Fn(ClipVertex) -> f64) {
    let count = polygon.len();
    for index in 0..count {
        let (from, to) = (polygon[index], polygon[(index + 1) % count]);
        match (margin(from) >= 0.0, margin(to) >= 0.0) {
            (true, true) => polygon.push(from),
            (true, false) => polygon.extend([from, crossing(from, to, &margin)]),
            (false, true) => polygon.push(crossing(to, from, &margin)),
            (false, false) => {}
        }
    }
    polygon.drain(..count);
}

/// Neighbours walk their shared edge in opposite directions. Always measuring from the inner end
/// makes them round alike, so that no crack opens.
fn crossing(
    inner: ClipVertex,
    outer: ClipVertex,
    margin: impl Fn(ClipVertex) -> f64,
) -> ClipVertex {
    let share = margin(inner) / (margin(inner) - margin(outer));
    ClipVertex {
        position: inner.position + share * (outer.position - inner.position),
        weights: inner.weights + share * (outer.weights - inner.weights),
    }
}
