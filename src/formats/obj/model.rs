//! A model: meshes and their textures.

use crate::draw::{Color, Image, Mesh, Surface};
use crate::geometry::Vec3;

/// What an OBJ file holds: a mesh for each of its materials.
///
/// ```
/// use roundel::{Camera3, Image, Model};
/// let model = Model::from_obj(b"v 0 0 0 \n v 9 0 0 \n v 0 9 0 \n f 1 2 3", |_| Ok(None))?.fitted();
/// Image::new(64, 48)?.canvas().space(Camera3::new((0, 0, 3), (0, 0, 0)), |space| {
///     for (mesh, surface) in model.surfaces() {
///         space.mesh(mesh, (0, 0, 0), surface);
///     }
/// });
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Model {
    /// In the order to draw them, which has the translucent ones last.
    pub parts: Vec<Part>,
    /// The pictures that the parts share.
    pub textures: Vec<Image>,
    /// A sentence for each thing that was left out, such as a texture that was not found.
    pub warnings: Vec<String>,
}

/// The faces of a [`Model`] that have one material.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// Its triangles. Where the file has no normals it is smoothed, unless the file says `s off`.
    pub mesh: Mesh,
    /// Its material's colour and opacity. With a texture, the colour is white.
    pub tint: Color,
    /// An index into the model's textures.
    pub texture: Option<usize>,
}

impl Model {
    /// Each part's mesh, with a surface of its texture and tint.
    pub fn surfaces(&self) -> impl Iterator<Item = (&Mesh, Surface<'_>)> {
        self.parts.iter().map(|part| {
            let texture = part.texture.and_then(|index| self.textures.get(index));
            (&part.mesh, texture.map_or(Surface::new(), Surface::textured).tinted(part.tint))
        })
    }

    /// The least and the greatest corner of the box around it, if it has any vertices.
    pub fn bounds(&self) -> Option<(Vec3, Vec3)> {
        let boxes = self.parts.iter().filter_map(|part| part.mesh.bounds());
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// Moved so that the middle of its box is at the origin, and scaled so that its furthest vertex
    /// is 1 from there.
    pub fn fitted(mut self) -> Self {
        let (min, max) = self.bounds().unwrap_or_default();
        // Scaling by the box first keeps the squares of huge and tiny numbers in range.
        let (center, half) =
            (min / 2.0 + max / 2.0, (max / 2.0 - min / 2.0).max_element().max(f64::MIN_POSITIVE));
        let vertices = self.parts.iter().flat_map(|part| &part.mesh.vertices);
        let radius =
            vertices.map(|vertex| ((vertex.position - center) / half).length()).fold(1.0, f64::max);
        for vertex in self.parts.iter_mut().flat_map(|part| &mut part.mesh.vertices) {
            vertex.position = (vertex.position - center) / half / radius;
        }
        self
    }
}
