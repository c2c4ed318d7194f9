//! Working out normals for a mesh that has none.

use alloc::vec::Vec;

use super::Mesh;
use crate::geometry::{Vec3, face_normal, math};

/// A corner of a triangle.
struct Corner {
    /// Its position, rounded so that the two sides of a seam meet.
    place: u128,
    triangle: usize,
    slot: usize,
    /// Its triangle's normal, of length 1, and how far the corner opens.
    normal: Vec3,
    angle: f64,
}

impl Mesh {
    /// With new normals, so that it is lit as a curved surface. Triangles that meet at more than
    /// `crease` radians keep a sharp edge, for which their vertices are doubled.
    ///
    /// A normal is the mean of the triangles around that position, each weighted by its angle
    /// there. So a seam in the texture does not show in the light.
    pub fn smoothed(mut self, crease: f64) -> Self {
        let (mut corners, least_cosine) = (self.corners(), math::cos(crease));
        corners.sort_by_cached_key(|corner| corner.place);
        let mut is_set = alloc::vec![false; self.vertices.len()];
        for meeting in corners.chunk_by(|a, b| a.place == b.place) {
            // Comparing all pairs at the hub of a huge fan would take too long.
            let sample = || meeting.iter().step_by(meeting.len().div_ceil(64));
            for corner in meeting {
                let alike = sample().filter(|it| it.normal.dot(corner.normal) >= least_cosine);
                let sum: Vec3 = alike.map(|other| other.normal * other.angle).sum();
                let normal = sum.normalize_or(corner.normal);
                let index = &mut self.triangles[corner.triangle][corner.slot];
                let vertex = &mut self.vertices[*index as usize];
                if !core::mem::replace(&mut is_set[*index as usize], true) {
                    vertex.normal = normal;
                } else if vertex.normal != normal {
                    let double = vertex.with_normal(normal);
                    *index = self.vertices.len() as u32;
                    self.vertices.push(double);
                }
            }
        }
        self
    }

    /// The corners of every triangle that has an area.
    fn corners(&self) -> Vec<Corner> {
        let (min, max) = self.bounds().unwrap_or_default();
        let grain = (max - min).max_element() * 1e-9;
        let mut corners = Vec::with_capacity(3 * self.triangles.len());
        for (triangle, indices) in self.triangles.iter().enumerate() {
            let [Some(a), Some(b), Some(c)] = indices.map(|at| self.vertices.get(at as usize))
            else {
                continue;
            };
            let points = [a.position, b.position, c.position];
            let places = points.map(|point| {
                let [x, y, z] =
                    ((point - min) / grain + 0.5).to_array().map(|steps| u128::from(steps as u32));
                x << 64 | y << 32 | z
            });
            let Some(normal) = face_normal(points).try_normalize() else { continue };
            if places[0] == places[1] || places[1] == places[2] || places[2] == places[0] {
                continue;
            }
            for slot in 0..3 {
                let [out, back] = [1, 2].map(|step| points[(slot + step) % 3] - points[slot]);
                let angle = math::atan2(out.cross(back).length(), out.dot(back));
                corners.push(Corner { place: places[slot], triangle, slot, normal, angle });
            }
        }
        corners
    }
}
