//! The second pass: the colours of the visible pixels, and storing them.

use fearless_simd::prelude::*;
use glam::{Vec2 as Pair, Vec4};

use super::lookup::Lookup;
use super::queue::{LANES, Queued, lane_numbers, plane_at};
use crate::draw::rows::Target;
use crate::draw::rows::blending::{composite, over_opaque};
use crate::draw::rows::lanes::{ALPHA, Lanes, RGB, load, multiply, store};
use crate::draw::solid::{DepthBuffer, DepthUse, PixelShader, Primitive, Varying};
use crate::draw::{BlendMode, Color, Pixel};
use crate::raster::WidePoint;

pub(super) struct Shading<'a> {
    pub shader: &'a PixelShader<'a>,
    pub lookup: Option<Lookup<'a>>,
    pub depth_use: DepthUse,
    pub mode: BlendMode,
}

/// The second and third barycentric weight of each lane.
type Weights<S> = [<S as Simd>::f32s; 2];

impl Shading<'_> {
    /// It is long, so the loops that fill the queue share one copy of it.
    #[inline(never)]
    pub fn shade<S: Simd>(
        &self,
        simd: S,
        queue: &[Queued],
        primitive: &Primitive,
        target: &mut Target,
        depths: &mut DepthBuffer,
    ) {
        simd.vectorize(
            #[inline(always)]
            move || {
                let Primitive { planes, color, texel, texel_range, .. } = primitive;
                let is_inside =
                    self.lookup.as_ref().is_some_and(|lookup| lookup.holds(*texel_range));
                let is_flat = color.steps == [Vec4::ZERO; 2];
                let is_white = is_flat && color.first == Vec4::splat(255.0);
                for queued in queue {
                    let signed = S::f32s::from_slice(simd, &queued.depths[..S::f32s::LEN]);
                    let distances = S::f32s::splat(simd, 1.0) / signed.abs();
                    let columns = lane_numbers(simd) + queued.column;
                    let mut weights = [
                        plane_at::<S>(&planes.weights[0], columns, queued.row),
                        plane_at::<S>(&planes.weights[1], columns, queued.row),
                    ];
                    if !planes.is_affine {
                        weights = [weights[0] * distances, weights[1] * distances];
                    }
                    let mut colors = Lanes::<S>::splat(simd, u32::MAX);
                    if !is_white {
                        colors = colors_at::<S>(color, weights);
                    }
                    if let Some(lookup) = &self.lookup {
                        let [least, greatest] = texel_range;
                        let Varying { first, steps: [second, third] } = texel;
                        let u = mix::<S>(first.x, second.x, third.x, weights)
                            .max(least.x)
                            .min(greatest.x);
                        let v = mix::<S>(first.y, second.y, third.y, weights)
                            .max(least.y)
                            .min(greatest.y);
                        let texels = lookup.sample::<S>(u, v, is_inside);
                        colors = if is_white { texels } else { multiply::<S>(texels, colors) };
                    }
                    if self.shader.function.is_some() {
                        let mut lanes = [[0.0; LANES]; 3];
                        let mut pixels = [[0; 4]; LANES];
                        weights[0].store_slice(&mut lanes[0][..S::f32s::LEN]);
                        weights[1].store_slice(&mut lanes[1][..S::f32s::LEN]);
                        distances.store_slice(&mut lanes[2][..S::f32s::LEN]);
                        store::<S>(colors, &mut pixels, 0);
                        self.call_function(queued, primitive, &lanes, &mut pixels[..S::f32s::LEN]);
                        colors = load(simd, &pixels, 0);
                    }
                    if let Some(fog) = &self.shader.fog {
                        let alphas = (distances - fog.start) * fog.alpha_per_unit + 0.5;
                        let alphas = to_level::<S>(alphas, fog.color.a.into());
                        let fogged =
                            over_opaque::<S>(alphas << 24 | (fog.color.packed() & RGB), colors);
                        colors = (fogged & RGB) | (colors & ALPHA);
                    }
                    let colors = signed.simd_gt(0.0).select(colors, Lanes::<S>::splat(simd, 0));
                    self.store::<S>(colors, signed, queued.index as usize, target.pixels, depths);
                }
            },
        )
    }

    #[inline(always)]
    fn store<S: Simd>(
        &self,
        colors: Lanes<S>,
        new_depths: S::f32s,
        index: usize,
        pixels: &mut [Pixel],
        depths: &mut DepthBuffer,
    ) {
        let (simd, lanes) = (colors.token(), S::f32s::LEN);
        if self.depth_use == DepthUse::TestAndWrite {
            // Those alphas are the ones that have their top bit set.
            const _: () = assert!(DepthBuffer::LEAST_ALPHA == 128);
            let hides = colors.bitcast::<S::i32s>().simd_lt(0);
            let stored = &mut depths.depths[index - depths.first..][..lanes];
            hides.select(new_depths, S::f32s::from_slice(simd, stored)).store_slice(stored);
        }
        match pixels.get_mut(index..index + lanes) {
            Some(vector) if self.mode == BlendMode::Normal => {
                store::<S>(composite::<S>(colors, load(simd, vector, 0)), vector, 0)
            }
            _ => {
                let mut tops = [[0; 4]; LANES];
                store::<S>(colors, &mut tops, 0);
                self.blend_each(&tops, &mut pixels[index..]);
            }
        }
    }

    #[inline(never)]
    fn blend_each(&self, tops: &[Pixel], pixels: &mut [Pixel]) {
        for (&top, pixel) in tops.iter().zip(pixels).filter(|(top, _)| top[3] > 0) {
            *pixel = self.mode.apply(top.into(), (*pixel).into()).into();
        }
    }

    /// Gives each visible pixel to the game's function.
    #[inline(never)]
    fn call_function(
        &self,
        queued: &Queued,
        primitive: &Primitive,
        [second, third, distances]: &[[f32; LANES]; 3],
        colors: &mut [Pixel],
    ) {
        let Some(function) = self.shader.function else { return };
        let first =
            primitive.planes.anchor + WidePoint::new(queued.column as i64, queued.row as i64);
        for (lane, color) in
            colors.iter_mut().enumerate().filter(|(lane, _)| queued.depths[*lane] > 0.0)
        {
            let (pixel, weights) =
                (first + WidePoint::new(lane as i64, 0), Pair::new(second[lane], third[lane]));
            let fragment = self.shader.fragment(
                primitive,
                pixel,
                weights,
                distances[lane],
                Color::from(*color),
            );
            *color = function(fragment).into();
        }
    }
}

/// [`Varying::at`], for one channel.
#[inline(always)]
fn mix<S: Simd>(first: f32, second: f32, third: f32, weights: Weights<S>) -> S::f32s {
    (weights[0] * second + first) + weights[1] * third
}

#[inline(always)]
fn colors_at<S: Simd>(color: &Varying<Vec4>, weights: Weights<S>) -> Lanes<S> {
    let [first, second, third] =
        [color.first.to_array(), color.steps[0].to_array(), color.steps[1].to_array()];
    let mut colors = Lanes::<S>::splat(weights[0].token(), 0);
    for channel in 0..4 {
        let levels = mix::<S>(first[channel], second[channel], third[channel], weights) + 0.5;
        colors |= to_level::<S>(levels, 255.0) << (8 * channel as u32);
    }
    colors
}

/// Rounds down, and stops at 0 and at `most`.
#[inline(always)]
fn to_level<S: Simd>(levels: S::f32s, most: f32) -> Lanes<S> {
    levels.max(0.0).min(most).to_int::<S::i32s>().bitcast()
}
