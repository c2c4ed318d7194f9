//! Points and transforms in three dimensions.

use glam::DMat3;

use super::number::Number;

/// A position or direction in three dimensions.
///
/// It is [glam's `DVec3`](https://docs.rs/glam/0.34/glam/f64/struct.DVec3.html), with `x`, `y`,
/// `z`, the usual operators, `length`, `normalize`, `dot` and `cross`.
pub type Vec3 = glam::DVec3;

/// A transform that moves, turns, scales or mirrors in three dimensions. In `a * b`, `b` acts
/// first.
///
/// It is [glam's `DMat4`](https://docs.rs/glam/0.34/glam/f64/struct.DMat4.html), with `IDENTITY`,
/// `from_translation`, `from_scale` and `from_rotation_y`. Roundel takes its last row to be
/// (0, 0, 0, 1). [`math::rotation`](crate::math::rotation) is the same on every platform.
pub type Mat4 = glam::DMat4;

/// Anything that names a point or a direction in three dimensions: a [`Vec3`], or three
/// [`Number`]s.
pub trait Position3: Copy {
    /// This value as a `Vec3`.
    fn vector(self) -> Vec3;
}

impl Position3 for Vec3 {
    #[inline]
    fn vector(self) -> Vec3 {
        self
    }
}

impl<X: Number, Y: Number, Z: Number> Position3 for (X, Y, Z) {
    #[inline]
    fn vector(self) -> Vec3 {
        Vec3::new(self.0.as_float(), self.1.as_float(), self.2.as_float())
    }
}

impl<N: Number> Position3 for [N; 3] {
    #[inline]
    fn vector(self) -> Vec3 {
        Vec3::from_array(self.map(N::as_float))
    }
}

/// What places a mesh: a [`Mat4`], or a [position](Position3) to move its origin to.
pub trait Placement {
    /// This value as a `Mat4`.
    fn matrix(self) -> Mat4;
}

impl Placement for Mat4 {
    #[inline]
    fn matrix(self) -> Mat4 {
        self
    }
}

impl<P: Position3> Placement for P {
    #[inline]
    fn matrix(self) -> Mat4 {
        Mat4::from_translation(self.vector())
    }
}

/// The matrix that keeps normals square to their surface under `transform`, though not their
/// length; and whether `transform` mirrors.
///
/// It is the inverse transpose without the division, so it also suits a transform that flattens.
pub(crate) fn normal_matrix(transform: Mat4) -> (DMat3, bool) {
    let DMat3 { x_axis: x, y_axis: y, z_axis: z } = DMat3::from_mat4(transform);
    let cofactors = DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
    let is_mirrored = x.dot(cofactors.x_axis) < 0.0;
    (if is_mirrored { -cofactors } else { cofactors }, is_mirrored)
}

/// The way that a triangle's front faces. Its length is twice the triangle's area.
#[inline]
pub(crate) fn face_normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a)
}
