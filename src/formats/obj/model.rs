//! A model: meshes and their textures.

use std::collections::{BTreeMap, BTreeSet};

use super::geometry::meshes;
use super::materials::{Material, TextureMap, file_name, materials};
use super::tidy::Tidied;
use crate::draw::{Color, Image, Mesh, Surface};
use crate::error::{Error, Result};
use crate::formats::text::decode_text;
use crate::geometry::{Vec2, Vec3};

/// Of all a model's textures together.
const MAX_MEGAPIXELS: usize = 256;

/// Gives the bytes of a file that a model names, or `None` if there is no such file.
type Read<'a> = &'a mut dyn FnMut(&str) -> Result<Option<Vec<u8>>>;

/// What an OBJ file holds: a mesh for each of its materials.
///
/// ```
/// use roundel::{Camera3, Image, Mat4, Model};
/// let model = Model::from_obj(b"v 0 0 0 \n v 9 0 0 \n v 0 9 0 \n f 1 2 3", |_| Ok(None))?.fitted();
/// Image::new(64, 48)?.canvas().space(Camera3::new((0.0, 0.0, 3.0), (0.0, 0.0, 0.0)), |space| {
///     for (mesh, surface) in model.surfaces() {
///         space.mesh(mesh, Mat4::IDENTITY, surface);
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
    /// A sentence for each file or material that was named but not found. What used it is white.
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
    /// Reads the text of an OBJ file. It fails past 4 million triangles.
    ///
    /// `read` is asked for each MTL file and texture, by its name from the model's folder, and
    /// gives `None` for one that is missing. [`load_obj`](Self::load_obj) reads them from the disk.
    pub fn from_obj(
        bytes: &[u8],
        mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>>,
    ) -> Result<Self> {
        Self::read_obj(bytes, &mut read)
    }

    fn read_obj(bytes: &[u8], read: Read) -> Result<Self> {
        let tidied = Tidied::new(&decode_text(bytes))?;
        let mut loader =
            Loader { read, model: Self::default(), textures: BTreeMap::new(), pixels: 0 };
        let known = loader.libraries(&tidied.libraries)?;
        let has_every_library = loader.model.warnings.is_empty() && !tidied.libraries.is_empty();
        let names =
            BTreeMap::from_iter(tidied.materials.iter().map(|(name, &number)| (number, name)));
        for (number, mesh) in meshes(&tidied.text)? {
            let name = names.get(&number).filter(|name| !name.is_empty());
            let material =
                name.and_then(|name| known.get(*name).or(known.get(&name.to_lowercase())));
            if let (Some(name), None, true) = (name, material, has_every_library) {
                loader.model.warnings.push(format!("its MTL file has no material {name:?}"));
            }
            loader.add_part(mesh, material)?;
        }
        loader.model.parts.sort_by_key(|part| part.tint.a < 255);
        Ok(loader.model)
    }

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

/// A model that is being read.
struct Loader<'a> {
    read: Read<'a>,
    model: Model,
    /// Each texture's index, by the name of its file.
    textures: BTreeMap<String, Option<usize>>,
    pixels: usize,
}

impl Loader<'_> {
    fn read_or_warn(&mut self, file: &str) -> Result<Option<Vec<u8>>> {
        let bytes = (self.read)(file)?;
        if bytes.is_none() {
            self.model.warnings.push(format!("{file:?} was not found; put it beside the model"));
        }
        Ok(bytes)
    }

    /// Every material, by its name and by that in lower case.
    fn libraries(&mut self, statements: &BTreeSet<String>) -> Result<BTreeMap<String, Material>> {
        let mut known = BTreeMap::new();
        for statement in statements {
            // Spaces part the names of several files, but a name may hold spaces too.
            let is_list =
                statement.split_whitespace().all(|word| word.to_lowercase().ends_with(".mtl"));
            for name in statement
                .split(|it: char| is_list && it.is_whitespace())
                .filter(|it| !it.is_empty())
            {
                let file = file_name("", name);
                let Some(bytes) = self.read_or_warn(&file)? else { continue };
                let folder = file.trim_end_matches(|it| it != '/');
                for material in
                    materials(&decode_text(&bytes), folder).map_err(|error| error.about(&file))?
                {
                    known.entry(material.name.to_lowercase()).or_insert_with(|| material.clone());
                    known.insert(material.name.clone(), material);
                }
            }
        }
        Ok(known)
    }

    fn add_part(&mut self, mut mesh: Mesh, material: Option<&Material>) -> Result<()> {
        let (mut tint, mut texture) =
            (material.map_or(Color::WHITE, |material| material.color), None);
        if let Some(TextureMap { file, scale, offset }) =
            material.and_then(|material| material.texture.as_ref())
        {
            // Programs that show the texture alone write any colour beside it, even black.
            (tint, texture) = (Color::WHITE.with_alpha(tint.a), self.texture(file)?);
            let flipped = |uv: Vec2| uv.with_y(1.0 - uv.y);
            for vertex in &mut mesh.vertices {
                vertex.uv = flipped(flipped(vertex.uv) * scale + offset);
            }
        }
        self.model.parts.push(Part { mesh, tint, texture });
        Ok(())
    }

    fn texture(&mut self, file: &str) -> Result<Option<usize>> {
        if let Some(&index) = self.textures.get(file) {
            return Ok(index);
        }
        let mut index = None;
        if let Some(bytes) = self.read_or_warn(file)? {
            let image = Image::from_bytes(&bytes).map_err(|error| error.about(file))?;
            self.pixels += image.colors().len();
            if self.pixels > MAX_MEGAPIXELS << 20 {
                return Err(Error::invalid(format!(
                    "its textures are past the limit of {MAX_MEGAPIXELS} megapixels in all; make them smaller"
                )));
            }
            index = Some(self.model.textures.len());
            self.model.textures.push(image);
        }
        self.textures.insert(file.into(), index);
        Ok(index)
    }
}
