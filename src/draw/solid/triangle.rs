//! A triangle on the screen, with its corners in fixed point.

use crate::geometry::{Point, Vec2, nearest};
use crate::raster::{Bounds, Shape, SpanList, TriangleWalk, WidePoint, Workspace};

/// Corners lie on a grid of 256 steps to a pixel. That is fine enough for smooth movement, and
/// whole numbers make it certain which side of an edge a pixel is on.
pub(in crate::draw) const SUBPIXEL_BITS: u32 = 8;
pub(super) const SUBPIXELS: i64 = 1 << SUBPIXEL_BITS;

/// A corner after the perspective divide.
#[derive(Clone, Copy)]
pub(in crate::draw) struct ScreenVertex {
    /// In sub-pixels from the view's origin.
    pub position: Point,
    pub depth: f32,
}

impl ScreenVertex {
    /// Rounds a point of the guard band to a sub-pixel, or to a whole pixel if `is_snapped`.
    #[inline(always)]
    pub fn new(pixel: Vec2, depth: f32, is_snapped: bool) -> Self {
        let (steps, shift) = if is_snapped { (1.0, SUBPIXEL_BITS) } else { (SUBPIXELS as f64, 0) };
        Self {
            position: Point::new(nearest(pixel.x * steps), nearest(pixel.y * steps)) << shift,
            depth,
        }
    }
}

/// Three corners, in sub-pixels from the buffer's top left.
#[derive(Clone, Copy)]
pub(super) struct ScreenTriangle(pub [WidePoint; 3]);

impl ScreenTriangle {
    /// `origin` is the buffer's pixel that is (0, 0) in the view.
    #[inline]
    pub fn new([a, b, c]: &[ScreenVertex; 3], origin: WidePoint) -> Self {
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

    /// The pixels that hold its corners, once round.
    pub fn outline(&self) -> [WidePoint; 4] {
        [0, 1, 2, 0].map(|corner| self.0[corner] >> SUBPIXEL_BITS)
    }
}

impl Shape for ScreenTriangle {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        let rows = TriangleWalk::clipped(self.0, SUBPIXEL_BITS, out.clip);
        rows.for_each(|row| out.push(row.y, row.columns));
    }
}
