//! Cutting a triangle down to the part that can be projected.
//!
//! A point behind the camera has no place on the screen, so triangles are cut at the near plane.
//! Four more planes, far outside the picture, keep coordinates small enough for fixed point. The
//! room inside those is the *guard band*: the rasteriser skips what is off screen for nothing.

use alloc::vec::Vec;

use crate::geometry::{Vec2, Vec3};

/// How many pixels the guard band reaches from the view's origin.
pub(super) const GUARD_BAND: f64 = (1 << 20) as f64;

/// A corner of what is left of a triangle.
#[derive(Clone, Copy)]
pub(super) struct ClipVertex {
    /// In clip space.
    pub position: Vec3,
    /// Its second and third barycentric weight in the whole triangle. Its colour and texel follow
    /// from those.
    pub weights: Vec2,
}

/// How far a point is inside each of the five planes.
#[inline]
fn margins(Vec3 { x, y, z }: Vec3, near: f64) -> [f64; 5] {
    let reach = GUARD_BAND * z;
    [z - near, reach + x, reach - x, reach + y, reach - y]
}

/// Whether a point is inside the four outer planes. NaN is not.
#[inline(always)]
pub(super) fn is_in_guard_band(Vec3 { x, y, z }: Vec3) -> bool {
    (x.abs() < GUARD_BAND * z) & (y.abs() < GUARD_BAND * z)
}

/// Leaves in `polygon` the part of a triangle that is inside every plane, by the method of
/// Sutherland and Hodgman. It is convex, and may be empty.
pub(super) fn clip_triangle(corners: [Vec3; 3], near: f64, polygon: &mut Vec<ClipVertex>) {
    polygon.clear();
    for (position, weights) in corners.into_iter().zip([Vec2::ZERO, Vec2::X, Vec2::Y]) {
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
