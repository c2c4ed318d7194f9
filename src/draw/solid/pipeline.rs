//! Drawing a mesh: first each of its vertices is transformed, and then each of its faces is drawn.

use alloc::vec::Vec;

use super::faces::Faces;
use super::vertices::{Transformed, VertexStage};
use super::{Mesh, Space, Surface, Vertex};
use crate::draw::scratch::{borrow, scratch};
use crate::geometry::{Mat4, Placement};

scratch!(static TRANSFORMED: Vec<Transformed>);

impl Space<'_> {
    /// Draws a mesh, at a position or under a matrix.
    pub fn mesh<'s>(
        &mut self,
        mesh: &Mesh,
        placement: impl Placement,
        surface: impl Into<Surface<'s>>,
    ) {
        self.draw_triangles(&mesh.vertices, &mesh.triangles, placement.matrix(), &surface.into());
    }

    pub(super) fn draw_triangles(
        &mut self,
        vertices: &[Vertex],
        triangles: &[[u32; 3]],
        transform: Mat4,
        surface: &Surface,
    ) {
        let stage = VertexStage::new(surface, self.projection, transform);
        borrow(&TRANSFORMED, |transformed| {
            transformed.clear();
            transformed.extend(vertices.iter().map(|vertex| stage.transform(vertex)));
            let (origin, center, clip) =
                (self.canvas.origin, self.center(), self.canvas.target.clip);
            let faces = Faces { stage, vertices, transformed, triangles, origin, center, clip };
            self.with_output(surface, None, &|output| output.fill_faces(&faces));
        });
    }
}
