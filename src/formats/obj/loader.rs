//! Joining an OBJ file's meshes to their materials and textures.

use std::collections::{BTreeMap, BTreeSet};

use super::geometry::meshes;
use super::materials::{Material, TextureMap, file_name, materials};
use super::model::{Model, Part};
use super::survey::check_limit;
use super::tidy::Tidied;
use crate::draw::{Color, Image, Mesh};
use crate::error::Result;
use crate::formats::text::decode_text;
use crate::geometry::Vec2;

/// Of all a model's textures together, and of all its MTL files.
const MAX_MEGAPIXELS: usize = 256;
const MAX_MTL_MEGABYTES: usize = 16;

impl Model {
    /// Reads the text of an OBJ file. It fails past 4 million triangles.
    ///
    /// `read` is asked for each MTL file and texture, by its name from the model's folder, and
    /// gives `None` for one that is missing. [`load_obj`](Self::load_obj) reads them from the disk.
    pub fn from_obj(
        bytes: &[u8],
        mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>>,
    ) -> Result<Self> {
        Loader { read: &mut read, model: Self::default(), textures: BTreeMap::new(), pixels: 0 }
            .load(bytes)
    }
}

/// Gives the bytes of a file that a model names, or `None` if there is no such file.
type Read<'a> = &'a mut dyn FnMut(&str) -> Result<Option<Vec<u8>>>;

/// A model that is being read.
struct Loader<'a> {
    read: Read<'a>,
    model: Model,
    /// Each texture's index, by the name of its file.
    textures: BTreeMap<String, Option<usize>>,
    pixels: usize,
}

impl Loader<'_> {
    fn load(mut self, bytes: &[u8]) -> Result<Model> {
        let tidied = Tidied::new(&decode_text(bytes))?;
        let known = self.libraries(&tidied.libraries)?;
        let has_every_library = self.model.warnings.is_empty() && !tidied.libraries.is_empty();
        let names =
            BTreeMap::from_iter(tidied.materials.iter().map(|(name, &number)| (number, name)));
        for (number, mesh) in meshes(&tidied.text)? {
            let name = names.get(&number).filter(|name| !name.is_empty());
            let material =
                name.and_then(|name| known.get(*name).or(known.get(&name.to_lowercase())));
            if let (Some(name), None, true) = (name, material, has_every_library) {
                self.model.warnings.push(format!("its MTL file has no material {name:?}"));
            }
            self.add_part(mesh, material)?;
        }
        self.model.parts.sort_by_key(|part| part.tint.a < 255);
        self.model.warnings.extend(tidied.warning);
        Ok(self.model)
    }

    fn read_or_warn(&mut self, file: &str) -> Result<Option<Vec<u8>>> {
        let bytes = (self.read)(file)?;
        if bytes.is_none() {
            self.model.warnings.push(format!("{file:?} was not found; put it beside the model"));
        }
        Ok(bytes)
    }

    /// Every material, by its name and by that in lower case.
    fn libraries(&mut self, names: &BTreeSet<String>) -> Result<BTreeMap<String, Material>> {
        let (mut known, mut length) = (BTreeMap::new(), 0);
        for file in names.iter().map(|name| file_name("", name)) {
            let Some(bytes) = self.read_or_warn(&file)? else { continue };
            length += bytes.len();
            check_limit(length.div_ceil(1 << 20), MAX_MTL_MEGABYTES, "MB of materials")?;
            let folder = file.trim_end_matches(|it| it != '/');
            let found = materials(&decode_text(&bytes), folder).map_err(|error| error.about(&file));
            for material in found? {
                known.entry(material.name.to_lowercase()).or_insert_with(|| material.clone());
                known.insert(material.name.clone(), material);
            }
        }
        Ok(known)
    }

    fn add_part(&mut self, mesh: Mesh, material: Option<&Material>) -> Result<()> {
        let mut part =
            Part { mesh, tint: material.map_or(Color::WHITE, |it| it.color), texture: None };
        if let Some(TextureMap { file, scale, offset }) =
            material.and_then(|it| it.texture.as_ref())
        {
            part.texture = self.texture(file)?;
            // Programs that show the texture alone write any colour beside it, even black.
            if part.texture.is_some() || part.tint.with_alpha(255) == Color::BLACK {
                part.tint = Color::WHITE.with_alpha(part.tint.a);
            }
            let flipped = |uv: Vec2| uv.with_y(1.0 - uv.y);
            for vertex in &mut part.mesh.vertices {
                vertex.uv = flipped(flipped(vertex.uv) * scale + offset);
            }
        }
        self.model.parts.push(part);
        Ok(())
    }

    /// The index of a texture, which is read the first time that it is named.
    fn texture(&mut self, file: &str) -> Result<Option<usize>> {
        if !self.textures.contains_key(file) {
            let index = self.picture(file)?.map(|picture| {
                self.pixels += picture.colors().len();
                self.model.textures.push(picture);
                self.model.textures.len() - 1
            });
            check_limit(self.pixels.div_ceil(1 << 20), MAX_MEGAPIXELS, "megapixels of textures")?;
            self.textures.insert(file.into(), index);
        }
        Ok(self.textures[file])
    }

    /// A picture in another format is left out, but one that is broken is an error.
    fn picture(&mut self, file: &str) -> Result<Option<Image>> {
        let Some(bytes) = self.read_or_warn(file)? else { return Ok(None) };
        let is_named = |ending: &&str| file.to_lowercase().ends_with(ending);
        match Image::from_bytes(&bytes) {
            Err(_) if ![".png", ".jpg", ".jpeg", ".bmp", ".tga"].iter().any(is_named) => {
                self.model.warnings.push(format!("{file:?} cannot be read; save it as PNG"));
                Ok(None)
            }
            decoded => decoded.map(Some).map_err(|error| error.about(file)),
        }
    }
}
