//! A small triangle needs no spans. Each pixel of its box is inside if none of the three edge
//! functions is negative there.

use fearless_simd::prelude::*;

use super::batch::{CAPACITY, Position};
use super::queue::Queue;
use super::set_up::Group;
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
    let (simd, lanes) = (group.area.token(), S::f32s::LEN as i32);
    let lane = lane % S::f32s::LEN;
    let point = |[x, y]: &[S::i32s; 2]| WidePoint::new(x[lane].into(), y[lane].into());
    let plane = |[x, y, z]: &[S::f32s; 3]| Plane {
        per_column: x[lane],
        per_row: y[lane],
        at_anchor: z[lane],
    };
    let (width, height) = (group.size[0][lane], group.size[1][lane]);
    if queue.vector_count + ((width as u32).div_ceil(lanes as u32) * height as u32) as usize
        > CAPACITY
    {
        queue.flush();
    }
    let (corner, anchor) = (point(&group.corner), point(&group.anchor));
    let (start, offset) =
        ((faces.origin + corner).as_ivec2(), (corner - anchor).as_ivec2().as_vec2());
    let mut top = Position {
        index: start.y as u32 * queue.stride + start.x as u32,
        column: offset.x,
        row: offset.y,
    };
    let depth = (plane(&group.depth), [group.depth_range[0][lane], group.depth_range[1][lane]]);
    let ([first, second, third], stride) = (&group.edges, queue.stride);
    let (mut columns, mut count, mut left) =
        (S::i32s::from_fn(simd, |lane| lane as i32), queue.vector_count, width);
    let mut visible = 0;
    while left > 0 {
        let in_box = !columns + width;
        let mut first_edge = columns * first[0][lane] + first[2][lane];
        let mut second_edge = columns * second[0][lane] + second[2][lane];
        let mut third_edge = columns * third[0][lane] + third[2][lane];
        let mut at = top;
        for _ in 0..height {
            visible |=
                queue.test::<S>(count, depth, at, first_edge | second_edge | third_edge | in_box);
            count += 1;
            first_edge += first[1][lane];
            second_edge += second[1][lane];
            third_edge += third[1][lane];
            (at.index, at.row) = (at.index + stride, at.row + 1.0);
        }
        (top.index, top.column) = (top.index + lanes as u32, top.column + lanes as f32);
        (columns, left) = (columns + lanes, left - lanes);
    }
    let Some(face) = faces.get(group.first + lane) else { return };
    queue.keep(
        count,
        visible,
        #[inline(always)]
        || {
            let planes = Planes {
                anchor: faces.origin + anchor,
                depth: depth.0,
                depth_range: depth.1,
                weights: [plane(&group.weights[0]), plane(&group.weights[1])],
                is_affine: faces.stage.surface.is_affine,
            };
            (planes, faces.attributes(face, (group.area[lane] > 0) != faces.stage.is_mirrored))
        },
    );
}
