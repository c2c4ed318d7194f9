//! [`PixelShader::shade`], a stage at a time for a whole batch.

use fearless_simd::prelude::*;
use glam::{Vec2 as Pair, Vec4, Vec4Swizzles};

use super::batch::{CAPACITY, Primitive, Vector, plane_at};
use super::lookup::Lookup;
use crate::draw::rows::blending::over_opaque;
use crate::draw::rows::lanes::{ALPHA, Lanes, RGB, load, multiply, store};
use crate::draw::solid::{Attributes, Fog, PixelShader, Varying};
use crate::raster::{WidePoint, set_bits};

/// What some primitive of a batch needs. The stages that none needs are left out.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    wrapping: bool,
    /// A bit for each channel that is not 255 everywhere, and for each that is not the same as red.
    dimmed: u32,
    unlike_red: u32,
}

const GREEN_AND_BLUE: u32 = 0b0110;
const ALPHA_BIT: u32 = 0b1000;

impl Needs {
    #[inline(always)]
    pub fn add(&mut self, attributes: &Attributes, lookup: Option<&Lookup>) {
        let Varying { first: a, steps: [b, c] } = attributes.color;
        self.dimmed |=
            (a.cmpne(Vec4::splat(255.0)) | b.cmpne(Vec4::ZERO) | c.cmpne(Vec4::ZERO)).bitmask();
        self.unlike_red |= (a.cmpne(a.xxxx()) | b.cmpne(b.xxxx()) | c.cmpne(c.xxxx())).bitmask();
        self.wrapping |= lookup.is_some_and(|lookup| !lookup.holds(attributes.texel_range));
    }
}

pub(super) struct Stages<'a, S> {
    pub simd: S,
    pub vectors: &'a mut [Vector; CAPACITY],
    pub visible: u64,
    pub primitives: &'a [Primitive; CAPACITY],
}

impl<S: Simd> Stages<'_, S> {
    /// Leaves each vector's colours in it.
    #[inline(always)]
    pub fn shade(mut self, shader: &PixelShader, lookup: Option<&Lookup>, needs: Needs) {
        self.find_weights();
        if let Some(lookup) = lookup {
            self.find_texels(lookup, needs.wrapping);
            lookup.fetch(self.simd, self.vectors, self.visible);
        }
        if needs.dimmed != 0 || lookup.is_none() {
            self.mix_colors(lookup.is_some(), needs);
        }
        if shader.function.is_some() {
            call_function(shader, self.vectors, self.visible, self.primitives, S::f32s::LEN);
        }
        if let Some(fog) = shader.fog {
            self.add_fog(fog);
        }
    }

    #[inline(always)]
    fn find_weights(&mut self) {
        let simd = self.simd;
        for slot in set_bits(self.visible) {
            let vector = &mut self.vectors[slot];
            let planes = &vector.primitive(self.primitives).planes;
            let one = S::f32s::splat(simd, 1.0);
            let distances = one / vector.depths.get(simd).abs();
            let scale = if planes.is_affine { one } else { distances };
            let second = plane_at(simd, &planes.weights[0], vector.position);
            let third = plane_at(simd, &planes.weights[1], vector.position);
            vector.distances.set::<S>(distances);
            vector.weights[0].set::<S>(second * scale);
            vector.weights[1].set::<S>(third * scale);
        }
    }

    #[inline(always)]
    fn find_texels(&mut self, lookup: &Lookup, wraps: bool) {
        let (simd, grid) = (self.simd, lookup.grid);
        for slot in set_bits(self.visible) {
            let vector = &mut self.vectors[slot];
            let Attributes { texel, texel_range: [least, greatest], .. } =
                &vector.primitive(self.primitives).attributes;
            let Varying { first, steps: [second, third] } = texel;
            let u = mix(simd, vector, first.x, second.x, third.x).max(least.x).min(greatest.x);
            let v = mix(simd, vector, first.y, second.y, third.y).max(least.y).min(greatest.y);
            grid.indices::<S>(u, v, wraps).store_slice(&mut vector.texel_indices[..S::f32s::LEN]);
        }
    }

    #[inline(always)]
    fn mix_colors(&mut self, is_textured: bool, needs: Needs) {
        let simd = self.simd;
        let (is_gray, has_alpha) =
            (needs.unlike_red & GREEN_AND_BLUE == 0, needs.dimmed & ALPHA_BIT != 0);
        for slot in set_bits(self.visible) {
            let vector = &mut self.vectors[slot];
            let color = &vector.primitive(self.primitives).attributes.color;
            let alphas = if has_alpha {
                channel(simd, vector, color, 3)
            } else {
                Lanes::<S>::splat(simd, ALPHA)
            };
            let red = channel(simd, vector, color, 0);
            let mut colors = alphas
                | match is_gray {
                    true => red | red << 8 | red << 16,
                    false => {
                        red | channel(simd, vector, color, 1) | channel(simd, vector, color, 2)
                    }
                };
            if is_textured {
                colors = multiply::<S>(load(simd, &vector.colors, 0), colors);
            }
            store::<S>(colors, &mut vector.colors, 0);
        }
    }

    #[inline(always)]
    fn add_fog(&mut self, fog: Fog) {
        for slot in set_bits(self.visible) {
            let vector = &mut self.vectors[slot];
            let alphas = (vector.distances.get(self.simd) - fog.start) * fog.alpha_per_unit;
            let haze = rounded::<S>(alphas, fog.color.a) << 24 | (fog.color.packed() & RGB);
            let colors = load(self.simd, &vector.colors, 0);
            let fogged = (over_opaque::<S>(haze, colors) & RGB) | (colors & ALPHA);
            store::<S>(fogged, &mut vector.colors, 0);
        }
    }
}

/// Gives each visible pixel to the game's function.
#[inline(never)]
fn call_function(
    shader: &PixelShader,
    vectors: &mut [Vector],
    visible: u64,
    primitives: &[Primitive; CAPACITY],
    lanes: usize,
) {
    let Some(function) = shader.function else { return };
    for slot in set_bits(visible) {
        let vector = &mut vectors[slot];
        let primitive = vector.primitive(primitives);
        let first = primitive.planes.anchor
            + WidePoint::new(vector.position.column as i64, vector.position.row as i64);
        for lane in (0..lanes).filter(|&lane| vector.depths.0[lane] > 0.0) {
            let pixel = first + WidePoint::new(lane as i64, 0);
            let weights = Pair::new(vector.weights[0].0[lane], vector.weights[1].0[lane]);
            let (distance, color) = (vector.distances.0[lane], vector.colors[lane].into());
            vector.colors[lane] = function(shader.fragment(
                primitive.attributes.index,
                pixel,
                weights,
                distance,
                color,
            ))
            .into();
        }
    }
}

/// [`Varying::at`], for one number of it.
#[inline(always)]
fn mix<S: Simd>(simd: S, vector: &Vector, first: f32, second: f32, third: f32) -> S::f32s {
    (vector.weights[0].get(simd) * second + first) + vector.weights[1].get(simd) * third
}

/// One channel of a colour, in its own byte.
#[inline(always)]
fn channel<S: Simd>(simd: S, vector: &Vector, color: &Varying<Vec4>, byte: usize) -> Lanes<S> {
    let [first, second, third] =
        [color.first.as_ref(), color.steps[0].as_ref(), color.steps[1].as_ref()];
    rounded::<S>(mix(simd, vector, first[byte], second[byte], third[byte]), 255)
        << (8 * byte as u32)
}

/// The nearest levels from 0 to `most`.
#[inline(always)]
fn rounded<S: Simd>(levels: S::f32s, most: u8) -> Lanes<S> {
    (levels + 0.5).max(0.0).min(f32::from(most)).to_int::<S::i32s>().bitcast()
}
