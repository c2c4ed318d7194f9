//! Small rotated sprites, down one column of vectors after another. It is a sixth faster than
//! along their spans.
//!
//! Their rows are too short to repay finding where each begins and ends. So the columns cover a
//! little too much, and a pixel whose texel is outside of the region gets a transparent one.

use core::ops::Range;

use fearless_simd::prelude::*;

use super::batch::{Batch, Run, Vectors, first_texel};
use super::coordinates::{Coordinates, fits};
use super::short_cut::note;
use super::texels::{Texels, is_cut_out};
use crate::draw::Sprite;
use crate::draw::rows::lanes::Lanes;
use crate::draw::rows::{Job, Target, is_unoptimised};
use crate::draw::sprite::{Axis, Picture, RotatedBox};
use crate::raster::{Bounds, WidePoint};

/// In a taller column, the cache lines are gone before the next column needs them.
const TALLEST: i64 = 128;

pub(in crate::draw) fn blit_rotated(
    target: &mut Target,
    shape: &RotatedBox,
    sprite: &Sprite,
) -> bool {
    if is_unoptimised!() {
        return false;
    }
    let Some(area) = shape.reach.overlap(target.clip) else { return true };
    let suits = |axis: &Axis| axis.extent > 0 && fits(axis, area, shape.corner);
    // Only an image has a transparent texel to spare, and only a swap could make that show.
    let has_spare = matches!(sprite.picture, Picture::Colors(_)) && sprite.recolor.swaps.is_empty();
    if area.height() > TALLEST
        || !has_spare
        || !sprite.is_inside_picture()
        || !shape.axes.iter().all(suits)
    {
        return false;
    }
    note("small rotated");
    let (level, is_cut_out) = (target.level, is_cut_out(sprite, area.width() * area.height()));
    let mut table = None;
    let batch = &mut Batch::new(target, Texels::new(sprite, &mut table), is_cut_out);
    level.run(Rotated { batch, shape, area: &area });
    true
}

struct Rotated<'a, 'b, 'c> {
    batch: &'a mut Batch<'b, 'c>,
    shape: &'a RotatedBox<'a>,
    area: &'a Bounds,
}

impl Job for Rotated<'_, '_, '_> {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { batch, shape, area: &area } = self;
        let (sprite, axes) = (batch.texels.sprite, *shape.axes);
        let leads = [
            Coordinates::counted(simd, |lead| lead + axes[0].gradient.x).0,
            Coordinates::counted(simd, |lead| lead + axes[1].gradient.x).0,
        ];
        let size = sprite.picture.size();
        let columns = DownColumns {
            axes,
            corner: shape.corner,
            area,
            leads,
            lanes: leads,
            stride: batch.target.stride,
            width: size.x as u32,
            last_texels: [sprite.region.width as u32 - 1, sprite.region.height as u32 - 1],
            spare: size.element_product() as u32 - first_texel(sprite),
        };
        batch.draw(simd, columns);
    }
}

struct DownColumns<S: Simd> {
    axes: [Axis; 2],
    /// The pixel that the axes count from.
    corner: WidePoint,
    /// The columns that have not been begun.
    area: Bounds,
    /// What each lane has more than the first.
    leads: [Coordinates<S>; 2],
    lanes: [Coordinates<S>; 2],
    /// The pixels in a row of the buffer, and in one of the picture.
    stride: u32,
    width: u32,
    last_texels: [u32; 2],
    /// The index of the texel just past the image.
    spare: u32,
}

impl<S: Simd> Vectors<S> for DownColumns<S> {
    #[inline(always)]
    fn next_run(&mut self) -> Option<Run> {
        let (area, lanes) = (self.area, Lanes::<S>::LEN as i64);
        if area.width() <= 0 {
            return None;
        }
        self.area.left += lanes;
        let [across, down] = &self.axes;
        let at_top = [
            across.at(area.top_left() - self.corner) as i64,
            down.at(area.top_left() - self.corner) as i64,
        ];
        let (a, b) = (rows_within(across, at_top[0], lanes), rows_within(down, at_top[1], lanes));
        let rows = a.start.max(b.start).min(area.height())..a.end.min(b.end).min(area.height());
        self.lanes = [
            self.leads[0].plus(at_top[0] + rows.start * across.gradient.y),
            self.leads[1].plus(at_top[1] + rows.start * down.gradient.y),
        ];
        Some(Run {
            count: (rows.end - rows.start).max(0) as u32,
            start: (area.top + rows.start) as u32 * self.stride + area.left as u32,
            width: area.width() as u32,
            stride: self.stride,
            narrowing: 0,
        })
    }

    #[inline(always)]
    fn next_texels(&mut self) -> Lanes<S> {
        let ([across, down], [u, v]) = (&self.axes, self.lanes);
        self.lanes = [u.plus(across.gradient.y), v.plus(down.gradient.y)];
        let (u, v) = (u.whole(across).cast_unsigned(), v.whole(down).cast_unsigned());
        let is_inside = u.simd_le(self.last_texels[0]) & v.simd_le(self.last_texels[1]);
        is_inside.select(v * self.width + u, Lanes::<S>::splat(u.token(), self.spare))
    }
}

/// At least those rows of a column, counted from where the axis is `at_top`, in which one of its
/// `lanes` is within the axis's extent.
#[inline(always)]
fn rows_within(axis: &Axis, at_top: i64, lanes: i64) -> Range<i64> {
    let (across, per_row) = (axis.gradient.x * (lanes - 1), 1.0 / axis.gradient.y as f64);
    let to_start = (-at_top - across.max(0) - 1) as f64 * per_row;
    let to_end = (axis.extent - at_top - across.min(0)) as f64 * per_row;
    let (first, last) = if per_row > 0.0 { (to_start, to_end) } else { (to_end, to_start) };
    // These round inward, less a margin for the floats' errors. The casts stop at 0 and at 255,
    // which is past `TALLEST`. If rows do not change the axis, the ends are infinite: all or none.
    i64::from((first + 0.99) as u8)..i64::from((last + 1.01) as u8)
}
