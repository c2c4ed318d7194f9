//! From the world to the screen.
//!
//! Perspective is a division: what is twice as far off is half as far from the picture's centre. A
//! matrix does all else, and gives a point in *clip space*. There `z` is the distance, and `x` and
//! `y` are the pixel's coordinates times that distance.

use glam::{DAffine3, DMat3};

use super::Camera3;
use crate::geometry::{Point, Rect, Vec2, Vec3, math, within};

/// Distances stay between these, which keeps every product in the later stages finite.
pub(super) const NEAREST: f64 = 1e-6;
pub(super) const FARTHEST: f64 = 1e12;

/// A camera, made ready for one picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projection {
    pub world_to_clip: DAffine3,
    pub eye: Vec3,
    /// The world's directions that point right and up in the picture, but for the camera's roll.
    pub right: Vec3,
    pub up: Vec3,
    pub near: f64,
    /// The pixel in the middle of the picture.
    pub center: Point,
}

impl Projection {
    pub fn new(camera: &Camera3, viewport: Rect) -> Self {
        let forward = (camera.target - camera.eye).normalize();
        let across = |up: Vec3| forward.cross(up).try_normalize();
        let right = across(camera.up).or(across(Vec3::NEG_Z)).unwrap_or(-forward.z * Vec3::X);
        let (up, level) = (right.cross(forward), across(Vec3::Y).unwrap_or(right));

        let half_size = viewport.size().as_dvec2() / 2.0;
        let center = viewport.top_left().as_dvec2() + half_size;
        // How many pixels a unit covers at a distance of one.
        let focal_length = half_size.y / math::tan(within(camera.field_of_view, 0.0, 3.1) / 2.0);
        let rows = DMat3::from_cols(
            center.x * forward + focal_length / camera.pixel_aspect * right,
            center.y * forward - focal_length * up,
            forward,
        );
        Self {
            world_to_clip: DAffine3::from_mat3(rows.transpose())
                * DAffine3::from_translation(-camera.eye),
            eye: camera.eye,
            right: level,
            up: level.cross(forward),
            near: within(camera.near, NEAREST, FARTHEST),
            center: center.as_ivec2(),
        }
    }
}

/// The perspective divide: where a point of clip space is on the screen, and its depth.
///
/// The depth is one over the distance, since that changes evenly across a triangle's picture.
#[inline(always)]
pub(super) fn divide(point: Vec3) -> (Vec2, f32) {
    let depth = 1.0 / point.z;
    (point.truncate() * depth, within(depth, 1.0 / FARTHEST, 1.0 / NEAREST) as f32)
}
