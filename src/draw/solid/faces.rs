//! A triangle's way from its transformed vertices to a shape on the screen.

use alloc::vec::Vec;

use super::Vertex;
use super::clipping::{ClipVertex, GUARD_BAND, clip_triangle};
use super::interpolation::{Attributes, Planes, Varying};
use super::projection::divide;
use super::sampler::texel_range;
use super::triangle::{ScreenTriangle, ScreenVertex};
use super::vertices::{Place, Transformed, VertexStage};
use crate::draw::scratch::{borrow, scratch};
use crate::geometry::{Vec2, Vec3, within};
use crate::raster::{Bounds, Polyline, Shape, WidePoint};

scratch!(static POLYGON: Vec<ClipVertex>);

/// Draws the pixels of a shape.
type Fill<'a> = &'a mut dyn FnMut(&dyn Shape, &Planes, &Attributes);

/// The triangles of a mesh whose vertices have been transformed.
pub(in crate::draw) struct Faces<'a> {
    pub stage: VertexStage<'a>,
    pub vertices: &'a [Vertex],
    pub transformed: &'a [Transformed],
    pub triangles: &'a [[u32; 3]],
    /// The buffer's pixels that are (0, 0) in the view, and in the middle of the picture.
    pub origin: WidePoint,
    pub center: WidePoint,
    pub clip: Bounds,
}

/// One of those triangles.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Face<'a> {
    pub index: usize,
    pub corners: [&'a Transformed; 3],
}

/// What clipping leaves of a face is drawn in pieces.
struct Piece {
    corners: [ScreenVertex; 3],
    /// The weights of those corners in the face, unless this is all of it.
    clipped_at: Option<[Vec2; 3]>,
    /// Whether its first and its last edge lie between two pieces.
    is_inner: [bool; 2],
}

impl Faces<'_> {
    /// The face at an index, unless it names a missing vertex.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Face<'_>> {
        let ([a, b, c], vertex) =
            (self.triangles[index], |at: u32| self.transformed.get(at as usize));
        Some(Face { index, corners: [vertex(a)?, vertex(b)?, vertex(c)?] })
    }

    /// Clips a face if it needs that, and draws what is left.
    pub fn draw(&self, index: usize, fill: Fill) {
        let Some(face) = self.get(index) else { return };
        match face.corners.map(|corner| corner.place) {
            [Place::OnScreen(a), Place::OnScreen(b), Place::OnScreen(c)] => self.draw_piece(
                face,
                &Piece { corners: [a, b, c], clipped_at: None, is_inner: [false; 2] },
                fill,
            ),
            [Place::Behind, Place::Behind, Place::Behind] => {}
            _ => borrow(&POLYGON, |polygon| self.draw_clipped(face, polygon, fill)),
        }
    }

    /// Clipping leaves a convex polygon, which is drawn as a fan of triangles from its first
    /// corner.
    fn draw_clipped(&self, face: Face, polygon: &mut Vec<ClipVertex>, fill: Fill) {
        let corners = self.positions(face).map(|at| self.stage.model_to_clip.transform_point3(at));
        clip_triangle(corners, self.stage.projection.near, polygon);
        for last in 2..polygon.len() {
            let corners = [polygon[0], polygon[last - 1], polygon[last]];
            let piece = Piece {
                corners: corners.map(|corner| self.project(corner.position)),
                clipped_at: Some(corners.map(|corner| corner.weights)),
                is_inner: [last > 2, last < polygon.len() - 1],
            };
            self.draw_piece(face, &piece, fill);
        }
    }

    /// Rounding may leave a clipped point outside the planes, so it is held inside them.
    fn project(&self, point: Vec3) -> ScreenVertex {
        let (pixel, depth) = divide(point.with_z(point.z.max(self.stage.projection.near)));
        let pixel = pixel.map(|coordinate| within(coordinate, -GUARD_BAND, GUARD_BAND));
        ScreenVertex::new(pixel, depth, self.stage.surface.is_snapped)
    }

    /// Draws a piece, unless it is culled or out of sight.
    fn draw_piece(&self, face: Face, piece: &Piece, fill: Fill) {
        let (triangle, surface) =
            (ScreenTriangle::new(&piece.corners, self.origin), self.stage.surface);
        let area = triangle.signed_area();
        let shows_back = (area > 0) != self.stage.is_mirrored;
        let is_culled = area == 0 || (shows_back && !surface.is_two_sided);
        // The margin is for a line, which may light a pixel without passing its centre.
        if is_culled || triangle.bounds().grown(1).overlap(self.clip).is_none() {
            return;
        }
        let planes = Planes::of_triangle(
            &triangle,
            &piece.corners,
            piece.clipped_at,
            self.center,
            surface.is_affine,
        );
        let attributes = self.attributes(face, shows_back);
        if surface.is_wireframe {
            let outer = usize::from(piece.is_inner[0])..4 - usize::from(piece.is_inner[1]);
            fill(&Polyline { points: &triangle.outline()[outer], width: 1 }, &planes, &attributes);
        } else {
            fill(&triangle, &planes, &attributes);
        }
    }

    #[inline(always)]
    pub fn attributes(&self, face: Face, shows_back: bool) -> Attributes {
        let texels = [face.corners[0].texel, face.corners[1].texel, face.corners[2].texel];
        Attributes {
            index: face.index,
            color: Varying::new(
                self.stage.colors(face.corners, shows_back, || self.positions(face)),
            ),
            texel: Varying::new(texels),
            texel_range: texel_range(texels, self.stage.texture_size.as_vec2()),
        }
    }

    #[inline]
    fn positions(&self, face: Face) -> [Vec3; 3] {
        self.triangles[face.index].map(|index| self.vertices[index as usize].position)
    }
}
