//! The model on show: the biplane, or the user's own.

#[cfg(feature = "models")]
use std::path::PathBuf;

use roundel::{Color, Image, Mesh, Result, Surface};

use super::biplane;

#[derive(clap::Args)]
pub struct Flags {
    /// A model to show in place of the biplane, with the textures that its MTL file names
    #[cfg(feature = "models")]
    #[arg(long, value_name = "FILE.obj")]
    model: Option<PathBuf>,
    /// A texture for all of that model: a PNG, JPEG, BMP or TGA file
    #[cfg(feature = "models")]
    #[arg(long, value_name = "FILE", requires = "model")]
    texture: Option<PathBuf>,
}

/// It is centred on the origin, and reaches about 1 from there.
pub struct Exhibit {
    /// Each mesh, its tint, and which of the textures it has.
    parts: Vec<(Mesh, Color, Option<usize>)>,
    textures: Vec<Image>,
    /// The height of its lowest point.
    pub lowest: f64,
    /// Whether its back faces are known to be hidden. Many a file has holes, or faces the wrong
    /// way.
    pub is_closed: bool,
}

impl Flags {
    /// The user's model, if one is named.
    pub fn load(&self) -> Result<Option<Exhibit>> {
        #[cfg(feature = "models")]
        if let Some(path) = &self.model {
            let mut model = roundel::Model::load_obj(path)?.fitted();
            for warning in &model.warnings {
                eprintln!("warning: {}: {warning}", path.display());
            }
            if let Some(texture) = &self.texture {
                model.textures = vec![Image::load(texture)?];
                model
                    .parts
                    .iter_mut()
                    .for_each(|part| (part.tint, part.texture) = (Color::WHITE, Some(0)));
            }
            return Ok(Some(Exhibit {
                lowest: model.bounds().unwrap_or_default().0.y,
                parts: model
                    .parts
                    .into_iter()
                    .map(|part| (part.mesh, part.tint, part.texture))
                    .collect(),
                textures: model.textures,
                is_closed: false,
            }));
        }
        Ok(None)
    }
}

impl Exhibit {
    pub fn biplane() -> Result<Self> {
        let mesh = biplane::mesh();
        let lowest = mesh.bounds().unwrap_or_default().0.y;
        Ok(Self {
            parts: vec![(mesh, Color::WHITE, Some(0))],
            textures: vec![biplane::texture()?],
            lowest,
            is_closed: true,
        })
    }

    pub fn surfaces(&self, is_textured: bool) -> impl Iterator<Item = (&Mesh, Surface<'_>)> {
        self.parts.iter().map(move |(mesh, tint, texture)| {
            let texture = texture.filter(|_| is_textured).map(|index| &self.textures[index]);
            (mesh, texture.map_or(Surface::new(), Surface::textured).tinted(*tint))
        })
    }
}
