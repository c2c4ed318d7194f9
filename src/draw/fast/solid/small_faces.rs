//! A small triangle needs no spans. Each pixel of its box is inside if none of the three edge
//! functions is negative there.

use fearless_simd::prelude::*;

use super::batch::{CAPACITY, Position};
use super::queue::Queue;
use super::set_up::{Group, GroupPlanes};
use crate::draw::fast::short_cut::note;
use crate::draw::solid::{Faces, Plane, Planes};
use crate::raster::WidePoint;

/// Queues the visible vectors of one face of a group.
#[inline(always)]
pub(super) fn add_small_face<S: Simd>(
    queue: &mut Queue,
    faces: &Faces,
    group: &Group<S>,
    lane: usize,
) {
    note("small triangle in depth");
    let lane = lane % S::f32s::LEN;
    let planes = planes_of(faces, group, lane);
    let (width, height) = (group.size[0][lane] as usize, group.size[1][lane] as usize);
    if queue.vector_count + width.div_ceil(S::f32s::LEN) * height > CAPACITY {
        queue.flush();
    }
    let (end, visible) = test_box(queue, faces.origin, group, lane, &planes);
    let Some(face) = faces.get(group.first + lane) else { return };
    let shows_back = (group.area[lane] > 0) != faces.stage.is_mirrored;
    queue.keep(
        end,
        visible,
        #[inline(always)]
        || (planes_of(faces, group, lane), faces.attributes(face, shows_back)),
    );
}

#[inline(always)]
fn planes_of<S: Simd>(faces: &Faces, group: &Group<S>, lane: usize) -> Planes {
    let GroupPlanes { anchor: [x, y], depth, depth_range, weights } = &group.planes;
    let plane = |[x, y, z]: &[S::f32s; 3]| Plane {
        per_column: x[lane],
        per_row: y[lane],
        at_anchor: z[lane],
    };
    Planes {
        anchor: faces.origin + WidePoint::new(x[lane].into(), y[lane].into()),
        depth: plane(depth),
        depth_range: [depth_range[0][lane], depth_range[1][lane]],
        weights: [plane(&weights[0]), plane(&weights[1])],
        is_affine: faces.stage.surface.is_affine,
    }
}

/// Tests the face's box, in strips that are a vector wide. It gives the slot after the last, and a
/// bit for each slot that is visible.
#[inline(always)]
fn test_box<S: Simd>(
    queue: &mut Queue,
    origin: WidePoint,
    group: &Group<S>,
    lane: usize,
    planes: &Planes,
) -> (usize, u64) {
    let Group { corner: [x, y], size: [width, height], edges: [a, b, c], .. } = group;
    let corner = origin + WidePoint::new(x[lane].into(), y[lane].into());
    let (offset, stride, lanes) = (planes.offset(corner), queue.stride, S::f32s::LEN as i32);
    let mut top = Position {
        index: corner.y as u32 * stride + corner.x as u32,
        column: offset.x,
        row: offset.y,
    };
    let mut columns = S::i32s::from_fn(x.token(), |lane| lane as i32);
    let (mut slot, mut visible, mut left) = (queue.vector_count, 0, width[lane]);
    while left > 0 {
        let (mut at, in_box) = (top, !columns + width[lane]);
        let mut first = columns * a[0][lane] + a[2][lane];
        let mut second = columns * b[0][lane] + b[2][lane];
        let mut third = columns * c[0][lane] + c[2][lane];
        for _ in 0..height[lane] {
            visible |= queue.test::<S>(slot, planes, at, first | second | third | in_box);
            (first, second, third) = (first + a[1][lane], second + b[1][lane], third + c[1][lane]);
            (slot, at.index, at.row) = (slot + 1, at.index + stride, at.row + 1.0);
        }
        (top.index, top.column) = (top.index + lanes as u32, top.column + lanes as f32);
        (columns, left) = (columns + lanes, left - lanes);
    }
    (slot, visible)
}
