//! Which texel a pixel shows under any affine map: a rotation, a shear, or a triangle's stretch.
//!
//! The map is kept in fixed point, not in floats. Stepping along a span then
//! lands exactly where starting further in would, so clipping equals cropping.

use super::Sprite;
use crate::draw::Pixel;
use crate::geometry::{Affine, Vec2};
use crate::raster::{Bounds, Shape, SpanList, Strip, WidePoint, Workspace, divide};

/// One texel coordinate, as a linear function of the pixel.
#[derive(Clone, Copy, Debug)]
pub(in crate::draw) struct Axis {
    at_anchor: i128,
    pub gradient: WidePoint,
    /// The bits of fraction in all of these. Both axes have the same.
    pub fraction: u32,
    /// The region's extent along this axis; zero if there is nothing to draw.
    pub extent: i64,
}

/// The column and the row of a sprite's region. `inverse` takes a point of the view to a point of
/// the sprite as it would be drawn at (0, 0), and `turn` is the direction of its angle.
pub(super) fn axes_of(sprite: &Sprite, turn: Vec2, mut inverse: Affine) -> [Axis; 2] {
    let (size, texels) = (sprite.size.as_dvec2(), sprite.texels());
    if sprite.angle != 0.0 {
        let (across, axle) = (Vec2::new(turn.x, -turn.y), sprite.axle());
        inverse = Affine::from_cols(across, across.perp(), axle)
            * Affine::from_translation(-axle)
            * inverse;
    }
    let flips = Vec2::new(sprite.flip_x.into(), sprite.flip_y.into());
    let unflip = Affine::from_translation(size * flips) * Affine::from_scale(1.0 - 2.0 * flips);
    let map = Affine::from_scale(texels.as_dvec2() / size) * unflip * inverse;
    let value = map.transform_point2(Vec2::splat(0.5));
    let gradients = [map.matrix2.row(0), map.matrix2.row(1)];
    let fraction = fraction_bits(gradients, texels.max_element());
    let across = Axis::new(value.x, gradients[0], texels.x, fraction);
    let down = Axis::new(value.y, gradients[1], texels.y, fraction);
    if sprite.transposed { [down, across] } else { [across, down] }
}

/// An enlarged picture takes small steps through its texels. They get more bits, so that a step is
/// still good to one part in 2³², as long as the whole picture and the largest step have room.
fn fraction_bits(gradients: [Vec2; 2], texels: i32) -> u32 {
    let (across, down) = (gradients[0].abs().max_element(), gradients[1].abs().max_element());
    let bits = |value: f64| (value as u32).max(1).ilog2();
    let room = (60 - bits(texels.into())).min((57 - bits(across.max(down))).max(32));
    (32 + bits(1.0 / across.min(down))).min(room)
}

impl Axis {
    /// The axis that is `value` at the anchor's centre and grows by `gradient` a pixel, in texels.
    fn new(value: f64, gradient: Vec2, texels: i32, fraction: u32) -> Self {
        // A centre that is exactly on a texel's border must land in that texel, not just before
        // it. Rounding steps up sees to that on one side of the anchor, and the nudge on the other.
        const NUDGE: i128 = 1 << 13;
        let fixed =
            |texels: f64, limit: f64| (texels * (1_u64 << fraction) as f64).clamp(-limit, limit);
        let step = |texels: f64| round_up(fixed(texels, (1_u64 << 58) as f64)) as i64;
        let is_finite = value.is_finite() && gradient.is_finite();
        Self {
            at_anchor: round_up(fixed(value, 1e33)) + NUDGE,
            gradient: WidePoint::new(step(gradient.x), step(gradient.y)),
            fraction,
            extent: if is_finite { i64::from(texels) << fraction } else { 0 },
        }
    }

    #[inline]
    pub fn at(&self, offset: WidePoint) -> i128 {
        let term = |gradient: i64, offset: i64| i128::from(gradient) * i128::from(offset);
        self.at_anchor + term(self.gradient.x, offset.x) + term(self.gradient.y, offset.y)
    }
}

/// `ceil` and a cast to 128 bits are both library calls, which most numbers can do without.
#[inline]
fn round_up(value: f64) -> i128 {
    if value.abs() < (1_u64 << 62) as f64 {
        (value as i64 + i64::from((value as i64 as f64) < value)).into()
    } else {
        value as i128
    }
}

/// Fills `row` from the pixel at `offset` rightward. `texel` takes a column and row of the region.
#[inline]
pub(super) fn sample_row(
    axes: &[Axis; 2],
    repeats: bool,
    offset: WidePoint,
    row: &mut [Pixel],
    texel: impl Fn(i64, i64) -> Pixel,
) {
    let [across, down] = axes.each_ref().map(|axis| Walk { value: axis.at(offset), axis });
    let fraction = axes[0].fraction;
    let texel = move |u: i64, v: i64| texel(u >> fraction, v >> fraction);
    if across.stays_inside(row.len()) && down.stays_inside(row.len()) {
        let (mut u, mut v) = (across.inside(), down.inside());
        row.fill_with(|| texel(u(), v()));
    } else if repeats {
        let (mut u, mut v) = (across.repeating(), down.repeating());
        row.fill_with(|| texel(u(), v()));
    } else {
        let (mut u, mut v) = (across.clamped(), down.clamped());
        row.fill_with(|| texel(u(), v()));
    }
}

/// One texel coordinate along a span.
struct Walk<'a> {
    value: i128,
    axis: &'a Axis,
}

impl Walk<'_> {
    #[inline]
    fn stays_inside(&self, len: usize) -> bool {
        let inside = 0..i128::from(self.axis.extent);
        let last = self.value + i128::from(self.axis.gradient.x) * (len as i128 - 1);
        inside.contains(&self.value) && inside.contains(&last)
    }

    #[inline]
    fn inside(self) -> impl FnMut() -> i64 {
        let (step, mut next) = (self.axis.gradient.x, self.value as i64);
        move || {
            next += step;
            next - step
        }
    }

    #[inline]
    fn repeating(self) -> impl FnMut() -> i64 {
        let extent = self.axis.extent;
        let step = self.axis.gradient.x.rem_euclid(extent);
        let mut next = divide(self.value, extent).1;
        move || {
            let value = next;
            next = wrapped(value + step, extent);
            value
        }
    }

    #[inline]
    fn clamped(mut self) -> impl FnMut() -> i64 {
        move || {
            let value = self.value.clamp(0, i128::from(self.axis.extent) - 1);
            self.value += i128::from(self.axis.gradient.x);
            value as i64
        }
    }
}

/// The remainder of a `value` that is below twice `extent`.
#[inline(always)]
pub(in crate::draw) fn wrapped(value: i64, extent: i64) -> i64 {
    // Below `extent` the difference wraps to a huge number, so the smaller one is right.
    (value as u64).min((value - extent) as u64) as i64
}

/// The pixels that show a texel of a rotated sprite: where the two axes are both within it.
pub(in crate::draw) struct RotatedBox<'a> {
    pub axes: &'a [Axis; 2],
    /// The pixel that the axes count from.
    pub corner: WidePoint,
    pub reach: Bounds,
}

impl Shape for RotatedBox<'_> {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        let Some(area) = self.reach.overlap(out.clip) else { return };
        let first_row = WidePoint::new(0, area.top) - self.corner;
        let [mut across, mut down] = self.axes.map(|axis| {
            Strip::new(axis.at(first_row), axis.gradient, 0..=i128::from(axis.extent) - 1)
        });
        for y in area.rows() {
            out.spans.extend(area.cut(y, across.step_with(&mut down)));
        }
    }
}
