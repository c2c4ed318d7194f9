//! Thin shapes, a pixel at a time. Their spans are too short for vectors to pay.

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
        indices.for_each(|index| blend_dot(&mut pixels[index], color));
    }
}

/// [`Color::over`]. On an opaque pixel, all four channels are worked out at once, in 16 bits each.
#[inline(always)]
fn blend_dot(pixel: &mut Pixel, color: Color) {
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    if pixel[3] != 255 {
        return *pixel = color.over((*pixel).into()).into();
    }
    let spread = |pixel: u32| (u64::from(pixel) | u64::from(pixel) << 24) & LOW_BYTES;
    let (top, alpha) = (spread(color.with_alpha(255).packed()), u64::from(color.a));
    let sum =
        top * alpha + spread(u32::from_le_bytes(*pixel)) * (255 - alpha) + 0x0080_0080_0080_0080;
    let over_255 = (sum + (sum >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES;
    *pixel = ((over_255 | over_255 >> 24) as u32).to_le_bytes();
}

/// One store is 12 times as fast.
impl ShortCut for Dot {
    #[inline]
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
    let (stride, clip) = (target.stride, target.clip);
    if from.y == to.y && from.x.abs_diff(to.x) >= SHORTEST_BOX {
        Bounds::around(&[from, to]).short_cut(target, color);
    } else if clip.contains(from) && clip.contains(to) {
        write_dots(target.pixels, LineWalk::between(from, to).indices(stride), color);
    } else {
        write_dots(target.pixels, LineWalk::between(from, to).clipped(clip).indices(stride), color);
    }
    true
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
                color.with_alpha(product(color.a, coverage)),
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
