//! Culling and setting up a group of faces at once, a face to a lane. It is [`Faces::draw`] for
//! faces that need no clipping, and are small enough for their areas to fit 32 bits.

use fearless_simd::prelude::*;

use super::batch::{CAPACITY, LANES};
use crate::draw::solid::{Face, Faces, Place, SUBPIXEL_BITS};
use crate::geometry::Point;
use crate::raster::WidePoint;

const SUBPIXELS: i32 = 1 << SUBPIXEL_BITS;

/// A wider triangle is no quicker here than by its spans.
const WIDEST: i32 = 32;

/// A plane or an edge function in each lane, in the order of a
/// [`Plane`](crate::draw::solid::Plane).
type Slopes<V> = [V; 3];

pub(super) struct Group<S: Simd> {
    pub first: usize,
    /// A bit for each face that is set up here, and for each that is left to [`Faces::draw`].
    pub small: u64,
    pub others: u64,
    /// The part of each face's box that is in the clip, in the view's pixels.
    pub corner: [S::i32s; 2],
    pub size: [S::i32s; 2],
    /// From that corner. Each is negative just where a pixel is outside its edge.
    pub edges: [Slopes<S::i32s>; 3],
    pub area: S::i32s,
    pub planes: GroupPlanes<S>,
}

/// The same corner of each face.
#[derive(Clone, Copy)]
struct Corners<S: Simd> {
    x: S::i32s,
    y: S::i32s,
    depth: S::f32s,
}

/// [`Planes`](crate::draw::solid::Planes) in each lane. The anchor is in the view's pixels.
pub(super) struct GroupPlanes<S: Simd> {
    pub anchor: [S::i32s; 2],
    pub depth: Slopes<S::f32s>,
    pub depth_range: [S::f32s; 2],
    pub weights: [Slopes<S::f32s>; 2],
}

impl<S: Simd> Group<S> {
    #[inline(always)]
    pub fn set_up(simd: S, faces: &Faces, first: usize) -> Self {
        let (corners @ [a, b, c], present, projected) = gather(simd, faces, first);
        let [left, right] = centers::<S>(a.x, b.x, c.x);
        let [top, bottom] = centers::<S>(a.y, b.y, c.y);
        let vectors_across = (right - left + (S::f32s::LEN as i32 - 1)) >> S::f32s::LEN.ilog2();
        let is_small = (right - left).simd_le(WIDEST).to_bitmask()
            & (vectors_across * (bottom - top)).simd_le(CAPACITY as i32).to_bitmask();

        let start = in_view(faces, faces.clip.top_left());
        let end = in_view(faces, WidePoint::new(faces.clip.right, faces.clip.bottom));
        let corner = [left.max(start.x), top.max(start.y)];
        let size = [right.min(end.x) - corner[0], bottom.min(end.y) - corner[1]];
        let is_in_clip = size[0].min(size[1]).simd_gt(0).to_bitmask();

        let (surface, center) = (faces.stage.surface, in_view(faces, faces.center));
        let handled = if surface.is_wireframe { 0 } else { projected & (is_small | !is_in_clip) };
        let area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        let anchor = [left.max(center.x).min(right), top.max(center.y).min(bottom)];
        Self {
            first,
            small: handled & is_in_clip & not_culled::<S>(faces, area),
            others: present & !handled,
            corner,
            size,
            edges: [edge(b, c, corner, area), edge(c, a, corner, area), edge(a, b, corner, area)],
            area,
            planes: GroupPlanes::new(corners, area, anchor, surface.is_affine),
        }
    }
}

impl<S: Simd> GroupPlanes<S> {
    #[inline(always)]
    fn new(
        [a, b, c]: [Corners<S>; 3],
        area: S::i32s,
        anchor: [S::i32s; 2],
        is_affine: bool,
    ) -> Self {
        let per_area = S::f32s::splat(area.token(), 1.0) / area.to_float::<S::f32s>();
        let flat = [
            share(b, c, anchor, per_area),
            share(c, a, anchor, per_area),
            share(a, b, anchor, per_area),
        ];
        let p = scaled::<S>(flat[0], a.depth);
        let (q, r) = (scaled::<S>(flat[1], b.depth), scaled::<S>(flat[2], c.depth));
        Self {
            anchor,
            depth: [p[0] + q[0] + r[0], p[1] + q[1] + r[1], p[2] + q[2] + r[2]],
            depth_range: [a.depth.min(b.depth).min(c.depth), a.depth.max(b.depth).max(c.depth)],
            weights: if is_affine { [flat[1], flat[2]] } else { [q, r] },
        }
    }
}

/// A pixel of the buffer in the view's coordinates. It stops well past the guard band.
#[inline(always)]
fn in_view(faces: &Faces, pixel: WidePoint) -> Point {
    let reach = WidePoint::splat(1 << 22);
    (pixel - faces.origin).clamp(-reach, reach).as_ivec2()
}

#[inline(always)]
fn not_culled<S: Simd>(faces: &Faces, area: S::i32s) -> u64 {
    match (faces.stage.surface.is_two_sided, faces.stage.is_mirrored) {
        (true, _) => area.simd_ne(0).to_bitmask(),
        (false, true) => area.simd_gt(0).to_bitmask(),
        (false, false) => area.simd_lt(0).to_bitmask(),
    }
}

/// The corners of the faces from `first` on. The bits say which lanes have a face, and which of
/// those need no clipping.
#[inline(always)]
fn gather<S: Simd>(simd: S, faces: &Faces, first: usize) -> ([Corners<S>; 3], u64, u64) {
    let (count, mut projected) = ((faces.triangles.len() - first).min(S::f32s::LEN), 0);
    let mut numbers = [[[0; LANES]; 3]; 3];
    for lane in 0..count {
        let Some(Face { corners: [a, b, c], .. }) = faces.get(first + lane) else { continue };
        if let (Place::OnScreen(a), Place::OnScreen(b), Place::OnScreen(c)) =
            (&a.place, &b.place, &c.place)
        {
            for ([x, y, depth], corner) in numbers.iter_mut().zip([a, b, c]) {
                (x[lane], y[lane], depth[lane]) =
                    (corner.position.x, corner.position.y, corner.depth.to_bits() as i32);
            }
            projected |= 1 << lane;
        }
    }
    let [a, b, c] = &numbers;
    (
        [Corners::load(simd, a), Corners::load(simd, b), Corners::load(simd, c)],
        (1 << count) - 1,
        projected,
    )
}

impl<S: Simd> Corners<S> {
    #[inline(always)]
    fn load(simd: S, [x, y, depth]: &[[i32; LANES]; 3]) -> Self {
        let lanes = S::i32s::LEN;
        Self {
            x: S::i32s::from_slice(simd, &x[..lanes]),
            y: S::i32s::from_slice(simd, &y[..lanes]),
            depth: S::i32s::from_slice(simd, &depth[..lanes]).bitcast(),
        }
    }
}

/// The start and the end of the pixels whose centres lie between three coordinates.
#[inline(always)]
fn centers<S: Simd>(a: S::i32s, b: S::i32s, c: S::i32s) -> [S::i32s; 2] {
    let (least, greatest) = (a.min(b).min(c), a.max(b).max(c));
    [
        (least + (SUBPIXELS / 2 - 1)) >> SUBPIXEL_BITS,
        (greatest + (SUBPIXELS / 2 - 1)) >> SUBPIXEL_BITS,
    ]
}

/// An edge function: what a sub-pixel across and down add to it, and its value at a pixel's centre.
#[inline(always)]
fn edge_function<S: Simd>(
    from: Corners<S>,
    to: Corners<S>,
    [x, y]: [S::i32s; 2],
) -> Slopes<S::i32s> {
    let (across, down) = (from.y - to.y, to.x - from.x);
    let (x, y) = ((x << SUBPIXEL_BITS) + SUBPIXELS / 2, (y << SUBPIXEL_BITS) + SUBPIXELS / 2);
    [across, down, across * (x - from.x) + down * (y - from.y)]
}

/// The plane of the flat weight of the corner across from an edge.
#[inline(always)]
fn share<S: Simd>(
    from: Corners<S>,
    to: Corners<S>,
    anchor: [S::i32s; 2],
    per_area: S::f32s,
) -> Slopes<S::f32s> {
    let [across, down, area] = edge_function(from, to, anchor);
    scaled::<S>(
        [(across << SUBPIXEL_BITS).to_float(), (down << SUBPIXEL_BITS).to_float(), area.to_float()],
        per_area,
    )
}

#[inline(always)]
fn scaled<S: Simd>([a, b, c]: Slopes<S::f32s>, factor: S::f32s) -> Slopes<S::f32s> {
    [a * factor, b * factor, c * factor]
}

/// The edge function that is positive inside, for whole pixels. Those change it by multiples of
/// [`SUBPIXELS`], so it can be divided by that, rounding down, and keep its sign everywhere.
#[inline(always)]
fn edge<S: Simd>(
    from: Corners<S>,
    to: Corners<S>,
    corner: [S::i32s; 2],
    area: S::i32s,
) -> Slopes<S::i32s> {
    let ([across, down, value], sign) = (edge_function(from, to, corner), area >> 31);
    let [across, down, value] =
        [(across ^ sign) - sign, (down ^ sign) - sign, (value ^ sign) - sign];
    // The inside is right of a left edge, and below a top one. Only those own the centres on them.
    let is_top_left = across.simd_eq(0).select(down, across).simd_gt(0);
    [across, down, is_top_left.select(value, value - 1) >> SUBPIXEL_BITS]
}
