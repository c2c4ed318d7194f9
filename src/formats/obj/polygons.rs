//! Cutting a face into triangles.

use crate::draw::Vertex;
use crate::geometry::{Vec3, face_normal};

/// A convex face becomes a fan. A fan would spill out of any other, so earcut takes those.
pub(super) fn triangulate(face: &[u32], vertices: &[Vertex], triangles: &mut Vec<[u32; 3]>) {
    let position = |index: u32| vertices[index as usize].position;
    let fan = (2..face.len()).map(|last| [face[0], face[last - 1], face[last]]);
    let normal: Vec3 = fan.clone().map(|triangle| face_normal(triangle.map(position))).sum();
    let is_forward = |triangle: [u32; 3]| face_normal(triangle.map(position)).dot(normal) >= 0.0;
    if fan.clone().all(is_forward) || !normal.is_finite() {
        return triangles.extend(fan);
    }
    let (across, up) = normal.normalize().any_orthonormal_pair();
    let flat = face
        .iter()
        .map(|&index| position(index) - position(face[0]))
        .map(|at| [at.dot(across), at.dot(up)]);
    let mut corners: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut corners);
    for triangle in corners.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|corner| face[corner as usize]);
        triangles.push(if is_forward([a, b, c]) { [a, b, c] } else { [a, c, b] });
    }
}
