//! Thin shapes, a pixel at a time. Their spans are too short for vectors to pay.

use core::hint::select_unpredictable;

use super::one_pixel::blend_dot;
use super::short_cut::{ShortCut, note};
use crate::draw::color::product;
use crate::draw::rows::Target;
use crate::draw::{Color, Pixel};
use crate::raster::{Bezier, Bounds, BoxOutline, Dot, Line, LineWalk, WidePoint, WuLine};

/// From this length up, a level line is quicker as a box.
const SHORTEST_BOX: u64 = 16;

#[inline(always)]
pub(super) fn write_dots(pixels: &mut [Pixel], indices: impl Iterator<Item = usize>, color: Color) {
    if color.a == 255 {
        let pixel = color.packed().to_le_bytes();
        indices.for_each(|index| pixels[index] = pixel);
    } else {
        indices.for_each(|index| blend_dot(&mut pixels[index], color.into()));
    }
}

/// One store is 12 times as fast.
impl ShortCut for Dot {
    #[inline(always)]
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        note("pixel");
        if target.clip.contains(self.0) {
            let index = target.index(self.0);
            write_dots(target.pixels, core::iter::once(index), color);
        }
        true
    }
}

/// A thin line is 9 to 13 times as fast.
impl ShortCut for Line {
    #[inline]
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        self.width == 1 && thin_line(self.from, self.to, target, color)
    }
}

fn thin_line(from: WidePoint, to: WidePoint, target: &mut Target, color: Color) -> bool {
    note("line");
    let (extent, is_inside) = (to - from, target.clip.contains(from) && target.clip.contains(to));
    if extent.y == 0 && extent.x.unsigned_abs() >= SHORTEST_BOX {
        Bounds::around(&[from, to]).short_cut(target, color);
    } else if is_inside && extent.abs().max_element() < 1 << 15 {
        note("whole line");
        write_dots(target.pixels, line_indices(target.index(from), extent, target.stride), color);
    } else {
        clipped_line(from, to, target, color);
    }
    true
}

#[inline(never)]
fn clipped_line(from: WidePoint, to: WidePoint, target: &mut Target, color: Color) {
    let indices = LineWalk::between(from, to).clipped(target.clip).indices(target.stride);
    write_dots(target.pixels, indices, color);
}

/// The pixels of [`LineWalk`], from a slope in fixed point. No step then waits for the last one's
/// decision, which gains a tenth. Below 2¹⁵ steps, the slope's error cannot add up to show.
#[inline(always)]
fn line_indices(first: usize, extent: WidePoint, stride: u32) -> impl Iterator<Item = usize> {
    let ((along, major), (across, minor)) = select_unpredictable(
        extent.x.abs() >= extent.y.abs(),
        ((extent.x, 1), (extent.y, i64::from(stride))),
        ((extent.y, i64::from(stride)), (extent.x, 1)),
    );
    // It errs upward, so a tie goes to the larger coordinate.
    let slope = (across << 32) / along.abs().max(1) + 1;
    let (major, mut at, mut aside) = (major * along.signum(), first as i64, 1_i64 << 31);
    (0..along.abs() + 1).map(move |_| {
        let index = at + (aside >> 32) * minor;
        (at, aside) = (at + major, aside + slope);
        index as usize
    })
}

/// It is 6 to 9 times as fast.
impl ShortCut for BoxOutline {
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        note("box outline");
        let [top, bottom, left, right] = self.sides();
        top.short_cut(target, color);
        bottom.short_cut(target, color);
        // Both sides of a row go together, because they may share a cache line or a page.
        let columns = [left, right].map(|side| side.overlap(target.clip));
        let stride = target.stride as usize;
        match columns
            .map(|side| side.map(|side| (target.index(side.top_left()), side.height() as usize)))
        {
            [Some((left, rows)), Some((right, _))] => write_dots(
                target.pixels,
                (0..rows).flat_map(|row| [left + row * stride, right + row * stride]),
                color,
            ),
            [Some((first, rows)), None] | [None, Some((first, rows))] => {
                write_dots(target.pixels, (0..rows).map(|row| first + row * stride), color)
            }
            [None, None] => {}
        }
        true
    }
}

/// It is 3 times as fast.
impl ShortCut for WuLine {
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        note("anti-aliased line");
        let (pixels, stride) = (&mut *target.pixels, i64::from(target.stride));
        self.for_each(target.clip, |at, coverage| {
            blend_dot(
                &mut pixels[(at.y * stride + at.x) as usize],
                color.with_alpha(product(color.a, coverage)).into(),
            );
        });
        true
    }
}

/// An opaque curve may cross itself unseen, so it needs no grid. It is 2 to 3 times as fast.
impl<const N: usize> ShortCut for Bezier<N> {
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        if color.a < 255 {
            return false;
        }
        note("curve");
        let (pixels, stride) = (&mut *target.pixels, i64::from(target.stride));
        self.for_each(target.clip, |at| pixels[(at.y * stride + at.x) as usize] = color.into());
        true
    }
}
