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
    let full_level = full_level(groups.iter().flat_map(|group| &group.mesh.vertex_color));
    let (mut meshes, mut curved) = (BTreeMap::<usize, Mesh>::new(), Mesh::default());
    let mut curved_materials = Vec::new();
    for tobj::Model { mesh, name } in groups.iter().filter(|it| !it.mesh.indices.is_empty()) {
        let (material, converted) =
            (name.trim_start_matches('-').parse()?, convert(mesh, full_level));
        if mesh.normals.is_empty() && !name.starts_with('-') {
            curved.append(&converted);
            curved_materials.resize(curved.triangles.len(), material);
        } else {
            meshes.entry(material).or_default().append(&converted);
        }
    }
    drop(groups);
    // They are smoothed together, so that the light has no seam where two materials meet.
    share_out(&curved.smoothed(CREASE), &curved_materials, &mut meshes);
    Ok(meshes)
}

/// Colours go up to 1, but some programs write whole numbers up to 255.
fn full_level<'a>(levels: impl Iterator<Item = &'a f64> + Clone) -> f64 {
    let mut levels = levels.filter(|level| level.is_finite());
    let is_in_bytes =
        levels.clone().any(|&level| level > 1.0) && levels.all(|level| level.fract() == 0.0);
    if is_in_bytes { 255.0 } else { 1.0 }
}

/// Adds each triangle to its material's mesh. No vertex is used by two materials.
fn share_out(whole: &Mesh, materials: &[usize], meshes: &mut BTreeMap<usize, Mesh>) {
    let mut new_indices = vec![None; whole.vertices.len()];
    for (triangle, &material) in whole.triangles.iter().zip(materials) {
        let Mesh { vertices, triangles } = meshes.entry(material).or_default();
        triangles.push(triangle.map(|index| {
            *new_indices[index as usize].get_or_insert_with(|| {
                vertices.push(whole.vertices[index as usize]);
                vertices.len() as u32 - 1
            })
        }));
    }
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
