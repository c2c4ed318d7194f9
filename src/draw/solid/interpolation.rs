//! From a triangle's corners to any pixel inside it.
//!
//! A point in a triangle is a mix of the corners, and its three shares are its *barycentric
//! weights*. They mix the corners' colours and texels too. But perspective squeezes the far part of
//! a triangle, so the weights do not change evenly across the screen. Divided by the distance they
//! do, and so does one over the distance. So those are what is followed from pixel to pixel, and
//! one division there gives the true weights back.

use core::ops::{Add, Mul, Sub};

use glam::{Vec2 as Pair, Vec3 as Triple, Vec4};

use super::triangle::{SUBPIXELS, ScreenTriangle, ScreenVertex};
use crate::geometry::Vec2;
use crate::raster::WidePoint;

/// A value that changes evenly across the screen.
#[derive(Clone, Copy, Default)]
pub(in crate::draw) struct Plane {
    pub per_column: f32,
    pub per_row: f32,
    pub at_anchor: f32,
}

impl Plane {
    /// Its value some pixels from the anchor. It is not stepped from the pixel before, since the
    /// rounding would then depend on where a clip makes the span start.
    #[inline]
    pub fn at(&self, offset: Pair) -> f32 {
        (self.at_anchor + self.per_row * offset.y) + self.per_column * offset.x
    }
}

/// The three numbers in the order of the fields, which is how planes are added and scaled.
impl From<Triple> for Plane {
    #[inline]
    fn from(Triple { x, y, z }: Triple) -> Self {
        Self { per_column: x, per_row: y, at_anchor: z }
    }
}

/// How depth and weights change across the screen.
#[derive(Clone, Copy, Default)]
pub(in crate::draw) struct Planes {
    /// The buffer's pixel that offsets are measured from.
    pub anchor: WidePoint,
    pub depth: Plane,
    /// The least and the greatest depth. Rounding must not take a pixel past them.
    pub depth_range: [f32; 2],
    /// The second and third weight, each times the depth unless `is_affine`.
    pub weights: [Plane; 2],
    pub is_affine: bool,
}

impl Planes {
    /// Floats are most exact near the anchor. So it is the pixel of the triangle's box that is
    /// nearest to `center`, the middle of the picture.
    ///
    /// For a piece of a larger triangle, `clipped_at` has the weights of its corners in that.
    #[inline]
    pub(super) fn of_triangle(
        triangle: &ScreenTriangle,
        [a, b, c]: &[ScreenVertex; 3],
        clipped_at: Option<[Vec2; 3]>,
        center: WidePoint,
        is_affine: bool,
    ) -> Self {
        let bounds = triangle.bounds();
        let anchor = center.max(bounds.top_left()).min(WidePoint::new(bounds.right, bounds.bottom));
        let (flat, depths) =
            (flat_weights(triangle, anchor), Triple::new(a.depth, b.depth, c.depth));
        let divided = [flat[0] * a.depth, flat[1] * b.depth, flat[2] * c.depth];
        let own = if is_affine { flat } else { divided };
        let in_whole = |corners: [Vec2; 3], weight: usize| -> Triple {
            (0..3).map(|slot| own[slot] * corners[slot][weight] as f32).sum()
        };
        let [second, third] =
            clipped_at.map_or([own[1], own[2]], |at| [in_whole(at, 0), in_whole(at, 1)]);
        Self {
            anchor,
            depth: (divided[0] + divided[1] + divided[2]).into(),
            depth_range: [depths.min_element(), depths.max_element()],
            weights: [second.into(), third.into()],
            is_affine,
        }
    }

    /// How far a pixel of the buffer is from the anchor.
    #[inline]
    pub fn offset(&self, pixel: WidePoint) -> Pair {
        Pair::new((pixel.x - self.anchor.x) as f32, (pixel.y - self.anchor.y) as f32)
    }

    #[inline]
    pub fn depth(&self, offset: Pair) -> f32 {
        self.depth.at(offset).clamp(self.depth_range[0], self.depth_range[1])
    }

    /// The second and third weight. Finding `distance` takes a division for each pixel, which old
    /// hardware could not afford. Affine mapping does without it.
    #[inline]
    pub fn weights(&self, offset: Pair, distance: f32) -> Pair {
        let weights = Pair::new(self.weights[0].at(offset), self.weights[1].at(offset));
        if self.is_affine { weights } else { weights * distance }
    }
}

/// The planes of the three weights in the flat picture of the triangle.
///
/// A pixel and an edge make a smaller triangle, and its share of the whole area is the weight of
/// the corner across from that edge. That area is the *edge function*.
#[inline]
fn flat_weights(triangle: &ScreenTriangle, anchor: WidePoint) -> [Triple; 3] {
    let ([a, b, c], per_area) = (triangle.0, 1.0 / triangle.signed_area() as f32);
    let center = anchor * SUBPIXELS + SUBPIXELS / 2;
    let share = |from: WidePoint, to: WidePoint| {
        let per_pixel = (to - from).perp() * SUBPIXELS;
        per_pixel.extend((to - from).perp_dot(center - from)).as_vec3() * per_area
    };
    [share(b, c), share(c, a), share(a, b)]
}

/// Something that each corner has, and that the weights mix.
#[derive(Clone, Copy, Default)]
pub(in crate::draw) struct Varying<T> {
    pub first: T,
    /// From the first corner's value to the second's, and to the third's.
    pub steps: [T; 2],
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Varying<T> {
    #[inline]
    pub fn new([first, second, third]: [T; 3]) -> Self {
        Self { first, steps: [second - first, third - first] }
    }

    #[inline]
    pub fn at(&self, weights: Pair) -> T {
        (self.first + self.steps[0] * weights.x) + self.steps[1] * weights.y
    }
}

/// What the weights of a triangle mix.
#[derive(Clone, Copy, Default)]
pub(in crate::draw) struct Attributes {
    /// The triangle's place in its mesh.
    pub index: usize,
    /// From 0 to 255.
    pub color: Varying<Vec4>,
    /// In texels from the texture's top left.
    pub texel: Varying<Pair>,
    /// The least and the greatest texel. Past them, rounding would show a neighbour in an atlas.
    pub texel_range: [Pair; 2],
}
