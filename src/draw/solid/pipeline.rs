//! A mesh's way through the stages.

use alloc::vec::Vec;

use glam::{DAffine3, DMat3, Vec2 as Pair, Vec4};

use super::clipping::{CORNER_WEIGHTS, ClipVertex, clip_triangle, outcode};
use super::interpolation::{Planes, Primitive, Varying};
use super::lighting::{Lighting, channels};
use super::output::Output;
use super::projection::Projection;
use super::sampler::{Sampler, texel_range};
use super::triangle::{ScreenTriangle, ScreenVertex};
use super::{Mesh, Space, Surface, Vertex};
use crate::draw::scratch::{borrow, scratch};
use crate::geometry::{Mat4, Point, Vec2, Vec3, face_normal, normal_matrix};
use crate::raster::WidePoint;

scratch!(static TRANSFORMED: Vec<Transformed>);
scratch!(static POLYGON: Vec<ClipVertex>);

impl Space<'_> {
    /// Draws a mesh, which `transform` places in the world.
    pub fn mesh<'s>(&mut self, mesh: &Mesh, transform: Mat4, surface: impl Into<Surface<'s>>) {
        self.draw_triangles(&mesh.vertices, &mesh.triangles, transform, &surface.into());
    }

    pub(super) fn draw_triangles(
        &mut self,
        vertices: &[Vertex],
        triangles: &[[u32; 3]],
        transform: Mat4,
        surface: &Surface,
    ) {
        let (normals, is_mirrored) = normal_matrix(transform);
        let pipeline = Pipeline {
            vertices,
            surface,
            projection: self.projection,
            center: self.center(),
            model_to_clip: self.projection.world_to_clip * DAffine3::from_mat4(transform),
            normals,
            is_mirrored,
            tint: channels(surface.tint) / 255.0,
            lighting: surface.light.map(Lighting::new),
            sampler: surface.texture.map(|sprite| Sampler { sprite, tiles: None }),
        };
        borrow(&TRANSFORMED, |transformed| {
            transformed.clear();
            transformed.extend(vertices.iter().map(|vertex| pipeline.transform(vertex)));
            self.with_output(surface, pipeline.sampler, &mut |output| {
                for (index, &indices) in triangles.iter().enumerate() {
                    if let Some(face) = Face::assemble(index, indices, transformed) {
                        pipeline.draw_face(&face, output);
                    }
                }
            });
        });
    }
}

/// What is worked out once for a vertex, however many triangles share it.
struct Transformed {
    outcode: u8,
    /// On the screen. These two mean nothing unless the outcode is 0.
    position: Point,
    depth: f64,
    texel: Pair,
    /// How squarely it faces the light, if it is lit by a normal of its own.
    cosine: Option<f32>,
}

/// A triangle of the mesh.
struct Face<'a> {
    index: usize,
    indices: [usize; 3],
    corners: [&'a Transformed; 3],
}

impl<'a> Face<'a> {
    #[inline]
    fn assemble(index: usize, [a, b, c]: [u32; 3], vertices: &'a [Transformed]) -> Option<Self> {
        let indices @ [a, b, c] = [a as usize, b as usize, c as usize];
        Some(Self {
            index,
            indices,
            corners: [vertices.get(a)?, vertices.get(b)?, vertices.get(c)?],
        })
    }
}

/// What stays the same for a whole mesh.
struct Pipeline<'a> {
    vertices: &'a [Vertex],
    surface: &'a Surface<'a>,
    projection: &'a Projection,
    center: WidePoint,
    model_to_clip: DAffine3,
    /// Turns a normal of the mesh into one of the world.
    normals: DMat3,
    is_mirrored: bool,
    tint: Vec4,
    lighting: Option<Lighting>,
    sampler: Option<Sampler<'a>>,
}

impl Pipeline<'_> {
    #[inline]
    fn transform(&self, vertex: &Vertex) -> Transformed {
        let position = self.model_to_clip.transform_point3(vertex.position);
        let on_screen = self.project(ClipVertex { position, weights: Vec2::ZERO });
        let lighting = self.lighting.as_ref().filter(|_| !self.surface.is_flat);
        Transformed {
            outcode: outcode(position, self.projection.near),
            position: on_screen.position,
            depth: on_screen.depth,
            texel: self.sampler.as_ref().map_or(Pair::ZERO, |sampler| sampler.scale(vertex.uv)),
            cosine: lighting.and_then(|lighting| lighting.cosine(self.normals * vertex.normal)),
        }
    }

    #[inline]
    fn project(&self, vertex: ClipVertex) -> ScreenVertex {
        ScreenVertex::new(vertex, self.projection, self.surface.is_snapped)
    }

    /// Most triangles are inside every plane, and many of the rest are wholly outside one.
    #[inline]
    fn draw_face(&self, face: &Face, output: &mut Output) {
        let [a, b, c] = face.corners;
        if a.outcode | b.outcode | c.outcode == 0 {
            let corner = |slot: usize| {
                let Transformed { position, depth, .. } = *face.corners[slot];
                ScreenVertex { position, depth, weights: CORNER_WEIGHTS[slot] }
            };
            self.draw_piece(face, &[corner(0), corner(1), corner(2)], [true; 3], output);
        } else if a.outcode & b.outcode & c.outcode == 0 {
            self.draw_clipped(face, output);
        }
    }

    /// Clipping leaves a convex polygon, which is drawn as a fan of triangles from its first corner.
    #[inline(never)]
    fn draw_clipped(&self, face: &Face, output: &mut Output) {
        let corners = self.positions(face).map(|at| self.model_to_clip.transform_point3(at));
        borrow(&POLYGON, |polygon| {
            clip_triangle(corners, self.projection.near, polygon);
            for last in 2..polygon.len() {
                let piece = [0, last - 1, last].map(|corner| self.project(polygon[corner]));
                self.draw_piece(face, &piece, [last == 2, true, last == polygon.len() - 1], output);
            }
        });
    }

    /// Draws a face, or one piece of it. `is_outer` says which edges are not inside the face.
    #[inline(always)]
    fn draw_piece(
        &self,
        face: &Face,
        corners: &[ScreenVertex; 3],
        is_outer: [bool; 3],
        output: &mut Output,
    ) {
        let (surface, canvas) = (self.surface, &output.canvas);
        let triangle = ScreenTriangle::new(corners, canvas.origin);
        let area = triangle.signed_area();
        let shows_back = (area > 0) != self.is_mirrored;
        // A line may light a pixel without passing its centre.
        let reach = triangle.bounds().grown(surface.is_wireframe.into());
        let is_culled = area == 0 || (shows_back && !surface.is_two_sided);
        if is_culled || reach.overlap(canvas.target.clip).is_none() {
            return;
        }
        let [a, b, c] = face.corners;
        let primitive = Primitive {
            index: face.index,
            planes: Planes::of_triangle(&triangle, corners, self.center, surface.is_affine),
            color: Varying::new(self.colors(face, shows_back)),
            texel: Varying::new([a.texel, b.texel, c.texel]),
            texel_range: texel_range([a.texel, b.texel, c.texel]),
        };
        match surface.is_wireframe {
            true => output.fill(&primitive, |list, work| triangle.outline(is_outer, list, work)),
            false => output.fill_triangle(&triangle, &primitive),
        }
    }

    /// The lit colours of a face's corners. In flat shading all three are the first one's.
    #[inline(always)]
    fn colors(&self, face: &Face, shows_back: bool) -> [Vec4; 3] {
        let color = |slot: usize| {
            let color = channels(self.vertices[face.indices[slot]].color) * self.tint;
            let Some(lighting) = &self.lighting else { return color };
            let cosine =
                face.corners[slot].cosine.unwrap_or_else(|| self.face_cosine(face, lighting));
            color * lighting.brightness(if shows_back { -cosine } else { cosine })
        };
        if self.surface.is_flat { [color(0); 3] } else { [color(0), color(1), color(2)] }
    }

    fn face_cosine(&self, face: &Face, lighting: &Lighting) -> f32 {
        lighting.cosine(self.normals * face_normal(self.positions(face))).unwrap_or(0.0)
    }

    #[inline]
    fn positions(&self, face: &Face) -> [Vec3; 3] {
        face.indices.map(|index| self.vertices[index].position)
    }
}
