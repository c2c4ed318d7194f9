//! Vertices, and the triangles that join them.

use alloc::vec::Vec;

use crate::draw::Color;
use crate::geometry::{Placement, Position, Position3, Vec2, Vec3, normal_matrix};

/// A corner of one or more triangles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Vertex {
    /// Where it is. `x` is to the right, `y` is up, and `z` is toward the viewer.
    pub position: Vec3,
    /// Its place in the texture, from (0, 0) at the top left to (1, 1) at the bottom right. Beyond
    /// those, the texture repeats.
    pub uv: Vec2,
    /// Its colour, which multiplies the texture's.
    pub color: Color,
    /// The way that the surface faces here, of any length. If it is zero, each triangle is lit by
    /// the way that it faces itself.
    pub normal: Vec3,
}

impl Vertex {
    /// A white vertex with no normal, at the texture's top left.
    pub fn new(position: impl Position3) -> Self {
        Self {
            position: position.vector(),
            uv: Vec2::ZERO,
            color: Color::WHITE,
            normal: Vec3::ZERO,
        }
    }

    /// At another place in the texture.
    pub fn with_uv(self, uv: impl Position) -> Self {
        Self { uv: uv.exact(), ..self }
    }

    /// In another colour.
    pub fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With a normal.
    pub fn with_normal(self, normal: impl Position3) -> Self {
        Self { normal: normal.vector(), ..self }
    }
}

/// Triangles that share their vertices.
///
/// ```
/// use roundel::{Mesh, Vertex};
/// let corners = [(-1.0, 0.0, 0.0), (1.0, 0.0, 0.0), (0.0, 2.0, 0.0)];
/// let sail = Mesh { vertices: corners.map(Vertex::new).into(), triangles: vec![[0, 1, 2]] };
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three indices into `vertices` for each triangle. They run anticlockwise as seen from its
    /// front. A triangle that names a missing vertex is not drawn.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// A sheet of `columns` by `rows` cells, each of two triangles, that is bent into any shape: a
    /// hill, a ball or a ring.
    ///
    /// `position` is given each vertex's `uv`. The front is the side from which the texture is not
    /// mirrored. The normals are smooth all over; [`smoothed`](Self::smoothed) gives it creases.
    ///
    /// ```
    /// use roundel::{Mesh, math};
    /// let waves = Mesh::grid(32, 1, |uv| (uv.x, 0.1 * math::sin(20.0 * uv.x), uv.y));
    /// assert_eq!(waves.triangles.len(), 64);
    /// ```
    pub fn grid<P: Position3>(
        columns: u16,
        rows: u16,
        mut position: impl FnMut(Vec2) -> P,
    ) -> Self {
        let (columns, rows) = (u32::from(columns.max(1)), u32::from(rows.max(1)));
        let (mut mesh, cells) = (Self::default(), Vec2::new(columns.into(), rows.into()));
        for row in 0..=rows {
            for column in 0..=columns {
                let uv = Vec2::new(column.into(), row.into()) / cells;
                mesh.vertices.push(Vertex::new(position(uv)).with_uv(uv));
                if row < rows && column < columns {
                    let top = row * (columns + 1) + column;
                    let bottom = top + columns + 1;
                    mesh.triangles.extend([[top, bottom, top + 1], [top + 1, bottom, bottom + 1]]);
                }
            }
        }
        mesh.smoothed(core::f64::consts::PI)
    }

    /// A cube of side 1 around the origin, with the whole texture on each face.
    pub fn cube() -> Self {
        let sides = [Vec3::Z, Vec3::X, Vec3::NEG_Z, Vec3::NEG_X].map(|normal| (normal, Vec3::Y));
        let lids = [(Vec3::Y, Vec3::NEG_Z), (Vec3::NEG_Y, Vec3::Z)];
        let mut cube = Self::default();
        for (normal, up) in sides.into_iter().chain(lids) {
            let right = up.cross(normal);
            let face = |uv: Vec2| 0.5 * normal + (uv.x - 0.5) * right + (0.5 - uv.y) * up;
            cube.append(&Self::grid(1, 1, face));
        }
        cube
    }

    /// Adds the triangles of another mesh.
    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        let moved = |triangle: &[u32; 3]| triangle.map(|index| index.saturating_add(first));
        self.triangles.extend(other.triangles.iter().map(moved));
    }

    /// Moved, turned, scaled or mirrored. What faced outward still does.
    pub fn transformed(mut self, placement: impl Placement) -> Self {
        let transform = placement.matrix();
        let (normals, is_mirrored) = normal_matrix(transform);
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (normals * vertex.normal).normalize_or_zero();
        }
        if is_mirrored {
            self.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        self
    }

    /// The least and the greatest corner of the box around its vertices, if it has any.
    pub fn bounds(&self) -> Option<(Vec3, Vec3)> {
        let corners = self.vertices.iter().map(|vertex| (vertex.position, vertex.position));
        corners.reduce(|(min, max), (at, _)| (min.min(at), max.max(at)))
    }
}
