//! The vertex stage: all that is worked out once for a vertex, however many triangles share it.

use glam::{DAffine3, DMat3, Vec2 as Pair, Vec4};

use super::clipping::is_in_guard_band;
use super::lighting::{Lighting, channels};
use super::projection::{Projection, divide};
use super::sampler::in_texels;
use super::triangle::ScreenVertex;
use super::{Surface, Vertex};
use crate::draw::Color;
use crate::geometry::{Mat4, Vec2, Vec3, face_normal, normal_matrix};

/// A vertex after this stage.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Transformed {
    pub place: Place,
    pub texel: Pair,
    pub color: Color,
    /// How squarely it faces the light. It is NaN if it is not lit by a normal of its own.
    pub cosine: f32,
}

#[derive(Clone, Copy)]
pub(in crate::draw) enum Place {
    /// It has been projected, though it may be outside the picture.
    OnScreen(ScreenVertex),
    /// The triangles that use it must be clipped.
    Behind,
    PastGuardBand,
}

/// What stays the same for a whole mesh.
pub(in crate::draw) struct VertexStage<'a> {
    pub surface: &'a Surface<'a>,
    pub(super) projection: &'a Projection,
    pub model_to_clip: DAffine3,
    /// Turns a normal of the mesh into one of the world. It is scaled so that `f32` can hold that.
    normals: DMat3,
    pub is_mirrored: bool,
    pub(super) texture_size: Vec2,
    tint: Vec4,
    lighting: Option<Lighting>,
}

impl<'a> VertexStage<'a> {
    pub(super) fn new(surface: &'a Surface, projection: &'a Projection, transform: Mat4) -> Self {
        let (normals, is_mirrored) = normal_matrix(transform);
        Self {
            surface,
            projection,
            model_to_clip: projection.world_to_clip * DAffine3::from_mat4(transform),
            normals: normals / normals.to_cols_array().iter().map(|it| it.abs()).sum::<f64>(),
            is_mirrored,
            texture_size: surface.texture.map_or(Vec2::ZERO, |sprite| sprite.texels().as_dvec2()),
            tint: channels(surface.tint) / 255.0,
            lighting: surface.light.map(Lighting::new),
        }
    }

    #[inline(always)]
    pub fn transform(&self, vertex: &Vertex) -> Transformed {
        let point = self.model_to_clip.transform_point3(vertex.position);
        let (pixel, depth) = divide(point);
        Transformed {
            place: if point.z < self.projection.near {
                Place::Behind
            } else if is_in_guard_band(point) {
                Place::OnScreen(ScreenVertex::new(pixel, depth, self.surface.is_snapped))
            } else {
                Place::PastGuardBand
            },
            texel: in_texels(vertex.uv, self.texture_size),
            color: vertex.color,
            cosine: match &self.lighting {
                Some(lighting) if !self.surface.is_flat => {
                    lighting.cosine(self.normals * vertex.normal)
                }
                _ => f32::NAN,
            },
        }
    }

    /// The lit colours of a triangle's corners. In flat shading all three are the first one's.
    /// Corners that have no normal are lit by the triangle's, which its `positions` give.
    #[inline(always)]
    pub fn colors(
        &self,
        [a, b, c]: [&Transformed; 3],
        shows_back: bool,
        positions: impl Fn() -> [Vec3; 3],
    ) -> [Vec4; 3] {
        let (b, c) = if self.surface.is_flat { (a, a) } else { (b, c) };
        let [first, second, third] = [
            channels(a.color) * self.tint,
            channels(b.color) * self.tint,
            channels(c.color) * self.tint,
        ];
        let Some(lighting) = &self.lighting else { return [first, second, third] };
        let mut cosines = Vec4::new(a.cosine, b.cosine, c.cosine, 0.0);
        if cosines.is_nan() {
            let normal = self.normals * face_normal(positions());
            let own = lighting.cosine(normal / normal.abs().max_element());
            cosines = Vec4::select(cosines.is_nan_mask(), Vec4::splat(own), cosines);
        }
        let cosines = if shows_back { -cosines } else { cosines };
        [
            first * lighting.brightness(cosines.x),
            second * lighting.brightness(cosines.y),
            third * lighting.brightness(cosines.z),
        ]
    }
}
