//! MTL files. Of each material, only its diffuse colour, its opacity and its texture are read.

use super::geometry::color;
use super::statements::{Statement, statements};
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
    let (mut lines, mut has_opacity) = (Vec::new(), false);
    for statement in statements(text).filter(|statement| !statement.name().is_empty()) {
        let is_rgb = || !statement.values().any(|word| ["spectral", "xyz"].contains(&word));
        if statement.is("newmtl") {
            lines.push(format!("newmtl {}", statement.name()));
            has_opacity = false;
        } else if statement.is("map_Kd") {
            lines.push(format!("map_Kd {}", statement.name()));
        } else if statement.is("Kd") && is_rgb() {
            let [r, g, b] =
                numbers(&statement).or_else(|error| match statement.values().count() {
                    1 => numbers(&statement).map(|[gray]| [gray; 3]),
                    _ => Err(error),
                })?;
            lines.push(format!("Kd {r} {g} {b}"));
        } else if statement.is("d") {
            lines.push(format!("d {}", numbers::<1>(&statement)?[0]));
            has_opacity = true;
        } else if statement.is("Tr") && !has_opacity {
            lines.push(format!("d {}", 1.0 - numbers::<1>(&statement)?[0]));
        }
    }
    Ok(lines.join("\n"))
}

/// A statement's first numbers.
fn numbers<const N: usize>(statement: &Statement) -> Result<[f64; N]> {
    let words = statement.values().filter(|word| *word != "-halo");
    let numbers = Vec::from_iter(words.take(N).map_while(|word| word.parse().ok()));
    let count = if N == 1 { "a number".into() } else { format!("{N} numbers") };
    numbers.try_into().map_err(|_| statement.error(format!("it needs {count}, written like 0.25")))
}

/// Options such as `-s 2 2 1` or `-clamp on` come before the file's name, which may hold spaces.
fn texture_map(mut rest: &str, folder: &str) -> TextureMap {
    let (mut scale, mut offset) = (Vec2::ONE, Vec2::ZERO);
    while let Some(option) = take_word(&mut rest, |word| word.starts_with('-')) {
        // An option takes up to three numbers, or else one word.
        let is_number = |word: &str| word.parse::<f64>().is_ok();
        let numbers: Vec<f64> =
            (0..3).map_while(|_| take_word(&mut rest, is_number)?.parse().ok()).collect();
        match option {
            "-s" => (0..2).zip(numbers).for_each(|(axis, number)| scale[axis] = number),
            "-o" => (0..2).zip(numbers).for_each(|(axis, number)| offset[axis] = number),
            _ if numbers.is_empty() => _ = take_word(&mut rest, |_| true),
            _ => {}
        }
    }
    TextureMap { file: file_name(folder, rest), scale, offset }
}

/// Takes the first word off some text, if it is wanted and is not the last.
fn take_word<'a>(text: &mut &'a str, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
    let (word, rest) = text.split_once(char::is_whitespace).filter(|(word, _)| is_wanted(word))?;
    *text = rest.trim_start();
    Some(word)
}

/// A name that one file gives for another, with forward slashes and from the model's own folder.
pub(super) fn file_name(folder: &str, name: &str) -> String {
    let name = name.trim_matches('"').replace('\\', "/");
    if name.starts_with('/') { name } else { format!("{folder}{name}") }
}
