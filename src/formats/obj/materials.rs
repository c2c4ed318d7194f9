//! MTL files. Of each material, only its diffuse colour, its opacity and its texture are read.

use super::geometry::color;
use super::statements::statements;
use crate::draw::Color;
use crate::error::{Error, Result};
use crate::geometry::Vec2;

#[derive(Clone)]
pub(super) struct Material {
    pub name: String,
    pub color: Color,
    pub texture: Option<TextureMap>,
}

/// A texture's file, and what its options do to `u` and `v`.
#[derive(Clone)]
pub(super) struct TextureMap {
    pub file: String,
    pub scale: Vec2,
    pub offset: Vec2,
}

/// `folder` is put before the names of the textures.
pub(super) fn materials(text: &str, folder: &str) -> Result<Vec<Material>> {
    let (materials, _) = tobj::load_mtl_buf(&mut tidied(text)?.as_bytes())
        .map_err(|error| Error::invalid(format!("{error}; export the model again")))?;
    let convert = |material: tobj::Material| {
        // No one means a material to be unseen, but some programs write 0 for opaque.
        let opacity = material.dissolve.filter(|&opacity| opacity > 0.0).unwrap_or(1.0);
        Material {
            name: material.name,
            color: material
                .diffuse
                .map_or(Color::WHITE, |shares| color(shares.into()))
                .with_alpha((opacity * 255.0 + 0.5) as u8),
            texture: material.diffuse_texture.map(|statement| texture_map(&statement, folder)),
        }
    };
    Ok(materials.into_iter().map(convert).collect())
}

fn tidied(text: &str) -> Result<String> {
    let mut lines = Vec::new();
    for statement in statements(text).filter(|statement| !statement.rest.is_empty()) {
        let numbers = || -> Option<Vec<f64>> {
            statement
                .values()
                .filter(|word| *word != "-halo")
                .map(|word| word.parse().ok())
                .collect()
        };
        if statement.is("newmtl") {
            lines.push(format!("newmtl {}", statement.rest));
        } else if statement.is("map_Kd") {
            lines.push(format!("map_Kd {}", statement.rest));
        } else if statement.is("Kd") {
            lines.push(match numbers().as_deref() {
                Some([gray]) => format!("Kd {gray} {gray} {gray}"),
                Some([r, g, b, ..]) => format!("Kd {r} {g} {b}"),
                _ => return Err(statement.error("a colour needs 3 numbers, written like 0.25")),
            });
        } else if statement.is("d") {
            let Some([opacity, ..]) =
                numbers().as_deref().and_then(<[f64]>::first_chunk::<1>).copied()
            else {
                return Err(statement.error("an opacity needs a number, written like 0.25"));
            };
            lines.push(format!("d {opacity}"));
        }
    }
    Ok(lines.join("\n"))
}

/// Options such as `-s 2 2 1` or `-clamp on` come before the file's name, which may hold spaces.
fn texture_map(mut rest: &str, folder: &str) -> TextureMap {
    let (mut scale, mut offset) = (Vec2::ONE, Vec2::ZERO);
    let (mut option, mut place) = ("", 0);
    while let Some((word, after)) = rest.split_once(char::is_whitespace) {
        match (word.parse::<f64>(), option, place) {
            (Err(_), ..) if word.starts_with('-') => (option, place) = (word, 0),
            (Ok(number), "-s", 0..2) => (scale[place], place) = (number, place + 1),
            (Ok(number), "-o", 0..2) => (offset[place], place) = (number, place + 1),
            (Ok(_), "-s" | "-o" | "-t", ..3) | (Ok(_), "-mm", ..2) => place += 1,
            (_, _, 0) if !option.is_empty() => place += 1,
            _ => break,
        }
        rest = after.trim_start();
    }
    TextureMap { file: file_name(folder, rest), scale, offset }
}

/// A name that one file gives for another, with forward slashes and from the model's own folder.
pub(super) fn file_name(folder: &str, name: &str) -> String {
    let name = name.trim_matches('"').replace('\\', "/");
    if name.starts_with('/') { name } else { format!("{folder}{name}") }
}
