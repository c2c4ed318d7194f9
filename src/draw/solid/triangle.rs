//! A triangle on the screen, with its corners in fixed point.

use super::clipping::{ClipVertex, GUARD_BAND};
use super::projection::Projection;
use crate::geometry::{Point, Vec2, snap};
use crate::raster::{Bounds, Polyline, Shape, SpanList, TriangleWalk, WidePoint, Workspace};

/// Corners lie on a grid of 256 steps to a pixel. That is fine enough for smooth movement, and
/// whole numbers make it certain which side of an edge a pixel is on.
pub(in crate::draw) const SUBPIXEL_BITS: u32 = 8;
pub(super) const SUBPIXELS: i64 = 1 << SUBPIXEL_BITS;

/// A corner after the perspective divide.
#[derive(Clone, Copy, Default)]
pub(super) struct ScreenVertex {
    /// In sub-pixels from the view's origin.
    pub position: Point,
    pub depth: f64,
    /// Its barycentric weights in the triangle that it was clipped from.
    pub weights: Vec2,
}

impl ScreenVertex {
    /// Projects a corner, and rounds it to a sub-pixel, or to a whole one if `is_snapped`.
    #[inline]
    pub fn new(vertex: ClipVertex, projection: &Projection, is_snapped: bool) -> Self {
        let (pixel, depth) = projection.divide(vertex.position);
        let pixel = pixel.clamp(Vec2::splat(-GUARD_BAND), Vec2::splat(GUARD_BAND));
        let round = |value: f64| match is_snapped {
            true => snap(value) << SUBPIXEL_BITS,
            false => snap(value * SUBPIXELS as f64),
        };
        Self {
            position: Point::new(round(pixel.x), round(pixel.y)),
            depth,
            weights: vertex.weights,
        }
    }
}

/// Three corners, in sub-pixels from the buffer's top left.
#[derive(Clone, Copy)]
pub(in crate::draw) struct ScreenTriangle(pub [WidePoint; 3]);

impl ScreenTriangle {
    /// `origin` is the buffer's pixel that is (0, 0) in the view.
    #[inline]
    pub(super) fn new([a, b, c]: &[ScreenVertex; 3], origin: WidePoint) -> Self {
        let place = |corner: &ScreenVertex| origin * SUBPIXELS + corner.position.as_i64vec2();
        Self([place(a), place(b), place(c)])
    }

    /// Twice its area. That is negative if the corners run anticlockwise, as they do on a triangle
    /// that shows its front. So this one sign is all of *back-face culling*.
    #[inline]
    pub fn signed_area(&self) -> i64 {
        let [a, b, c] = self.0;
        (b - a).perp_dot(c - a)
    }

    /// The pixels whose centres are in the box around it.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        let [a, b, c] = self.0;
        let first_center = |at: WidePoint| (at + (SUBPIXELS / 2 - 1)) >> SUBPIXEL_BITS;
        let (start, end) = (first_center(a.min(b).min(c)), first_center(a.max(b).max(c)));
        Bounds::new(start, end - start)
    }

    /// Gives the pixels of the edges that start at the corners for which `is_drawn` is true. The
    /// second is always drawn.
    pub(super) fn outline(&self, is_drawn: [bool; 3], out: &mut SpanList, work: &mut Workspace) {
        let path = [0, 1, 2, 0].map(|corner| self.0[corner] >> SUBPIXEL_BITS);
        let points = &path[usize::from(!is_drawn[0])..3 + usize::from(is_drawn[2])];
        Polyline { points, width: 1 }.rasterise(out, work);
    }
}

impl Shape for ScreenTriangle {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        let rows = TriangleWalk::clipped(self.0, SUBPIXEL_BITS, out.clip);
        rows.for_each(|row| out.push(row.y, row.columns));
    }
}
