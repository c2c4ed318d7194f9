//! The colour of one pixel: the corners' colours, the texture, a game's own function, and fog.

use glam::{Vec2 as Pair, Vec4};

use super::interpolation::{Attributes, Planes};
use super::projection::FARTHEST;
use super::sampler::Sampler;
use crate::draw::{BlendMode, Color, SimdLevel};
use crate::geometry::{Point, Vec3, within};
use crate::raster::WidePoint;

/// One pixel of a triangle, as [a game's own function](crate::Surface::shaded_by) sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fragment {
    /// Where it is in the view.
    pub pixel: Point,
    /// Its triangle's index in the mesh.
    pub triangle: usize,
    /// Its barycentric weights: how much of each of the triangle's vertices it has. They add up to
    /// one. By rounding at an edge, a weight may be a little below 0.
    pub weights: Vec3,
    /// How far off it is, along the line of sight.
    pub distance: f64,
    /// The colour that it would have had: textured and lit, but without fog.
    pub color: Color,
}

/// Fog, as the alpha with which its colour covers a pixel.
#[derive(Clone, Copy, Debug)]
pub(in crate::draw) struct Fog {
    pub color: Color,
    pub start: f32,
    pub alpha_per_unit: f32,
}

impl Fog {
    pub(super) fn new(color: Color, start: f64, end: f64) -> Self {
        let [start, end] = [start, end].map(|distance| within(distance, -FARTHEST, FARTHEST));
        let alpha_per_unit = f64::from(color.a) / (end - start).max(1.0 / FARTHEST);
        Self { color, start: start as f32, alpha_per_unit: alpha_per_unit as f32 }
    }

    /// A glow or a shadow must fade away in fog, so it fades to the colour that has no effect.
    pub(super) fn for_mode(self, mode: BlendMode) -> Self {
        let color = match mode {
            BlendMode::Add | BlendMode::Subtract => Color::BLACK,
            BlendMode::Multiply => Color::WHITE,
            _ => self.color,
        };
        Self { color: color.with_alpha(self.color.a), ..self }
    }

    /// Fog changes a colour, but does not fill a hole.
    #[inline]
    fn apply(&self, color: Color, distance: f32) -> Color {
        let alpha = (((distance - self.start) * self.alpha_per_unit + 0.5) as u8).min(self.color.a);
        self.color.with_alpha(alpha).over(color.with_alpha(255)).with_alpha(color.a)
    }
}

/// What all the pixels of one drawing call share.
#[derive(Clone, Copy)]
pub(in crate::draw) struct PixelShader<'a> {
    pub sampler: Option<Sampler<'a>>,
    pub function: Option<&'a dyn Fn(Fragment) -> Color>,
    pub fog: Option<Fog>,
    /// The buffer's pixel that is (0, 0) in the view.
    pub origin: WidePoint,
    pub level: SimdLevel,
}

impl PixelShader<'_> {
    /// The colour of one of the buffer's pixels.
    #[inline]
    pub(super) fn shade(
        &self,
        pixel: WidePoint,
        depth: f32,
        planes: &Planes,
        attributes: &Attributes,
    ) -> Color {
        let distance = 1.0 / depth;
        let weights = planes.weights(planes.offset(pixel), distance);
        let mut color = rounded(attributes.color.at(weights));
        if let Some(sampler) = &self.sampler {
            let [least, greatest] = attributes.texel_range;
            let point = attributes.texel.at(weights).clamp(least, greatest);
            color = sampler.sample(point, self.level).times(color);
        }
        if let Some(function) = self.function {
            color = function(self.fragment(attributes.index, pixel, weights, distance, color));
        }
        self.fog.map_or(color, |fog| fog.apply(color, distance))
    }

    #[inline]
    pub fn fragment(
        &self,
        triangle: usize,
        pixel: WidePoint,
        weights: Pair,
        distance: f32,
        color: Color,
    ) -> Fragment {
        let [second, third] = [f64::from(weights.x), f64::from(weights.y)];
        Fragment {
            pixel: (pixel - self.origin).as_ivec2(),
            triangle,
            weights: Vec3::new(1.0 - second - third, second, third),
            distance: distance.into(),
            color,
        }
    }
}

/// The nearest colour. The casts stop at 0 and 255.
#[inline]
fn rounded(channels: Vec4) -> Color {
    let [r, g, b, a] = (channels + 0.5).to_array();
    Color::rgba(r as u8, g as u8, b as u8, a as u8)
}
