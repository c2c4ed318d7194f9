//! From tidied OBJ text to a mesh for each material.

use std::collections::BTreeMap;

use super::polygons::triangulate;
use crate::draw::{Color, Mesh, Vertex};
use crate::error::{Error, Result};
use crate::geometry::{Vec2, Vec3};

/// In a file that has no normals, faces that meet at less than this are taken to be one curve.
const CREASE: f64 = 1.0;

/// The meshes, by their material's number.
pub(super) fn meshes(tidied: &str) -> Result<BTreeMap<usize, Mesh>> {
    let options = tobj::LoadOptions { single_index: true, ..Default::default() };
    let (groups, _) =
        tobj::load_obj_buf(&mut tidied.as_bytes(), &options, |_| Ok(Default::default()))
            .map_err(|error| Error::invalid(format!("{error}; export the model again")))?;
    // Some programs write colours from 0 to 255.
    let brightest = groups
        .iter()
        .flat_map(|group| &group.mesh.vertex_color)
        .copied()
        .filter(|level| level.is_finite())
        .fold(0.0, f64::max);
    let full_level = if brightest > 2.0 { 255.0 } else { 1.0 };

    let mut sorted: BTreeMap<(usize, bool), Mesh> = BTreeMap::new();
    for tobj::Model { mesh, name } in
        groups.into_iter().filter(|group| !group.mesh.indices.is_empty())
    {
        let key = (
            name.trim_start_matches('-').parse()?,
            mesh.normals.is_empty() && !name.starts_with('-'),
        );
        sorted.entry(key).or_default().append(&convert(&mesh, full_level));
    }
    let mut meshes: BTreeMap<usize, Mesh> = BTreeMap::new();
    for ((material, needs_smoothing), mesh) in sorted {
        meshes.entry(material).or_default().append(&if needs_smoothing {
            mesh.smoothed(CREASE)
        } else {
            mesh
        });
    }
    Ok(meshes)
}

fn convert(group: &tobj::Mesh, full_level: f64) -> Mesh {
    let triple = |numbers: &[f64], index: usize| {
        numbers.as_chunks().0.get(index).copied().map(Vec3::from_array)
    };
    let vertex = |(index, &position)| Vertex {
        position: Vec3::from_array(position),
        // In OBJ, `v` runs from the bottom up.
        uv: group
            .texcoords
            .as_chunks()
            .0
            .get(index)
            .map_or(Vec2::ZERO, |&[u, v]: &[f64; 2]| Vec2::new(u, 1.0 - v)),
        color: triple(&group.vertex_color, index)
            .map_or(Color::WHITE, |levels| color(levels / full_level)),
        normal: triple(&group.normals, index).unwrap_or_default(),
    };
    let vertices = Vec::from_iter(group.positions.as_chunks().0.iter().enumerate().map(vertex));
    // tobj lists no sizes if all the faces are triangles.
    let mut sizes = group.face_arities.iter();
    let (mut indices, mut triangles) = (&group.indices[..], Vec::new());
    while let Some(face) = indices.split_off(..*sizes.next().unwrap_or(&3) as usize) {
        triangulate(face, &vertices, &mut triangles);
    }
    Mesh { vertices, triangles }
}

/// The colour whose channels are these shares of full.
pub(super) fn color(shares: Vec3) -> Color {
    let [r, g, b] = (shares * 255.0 + 0.5).to_array().map(|level| level as u8);
    Color::rgb(r, g, b)
}
