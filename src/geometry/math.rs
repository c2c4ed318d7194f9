//! Maths that gives the same bits on every platform.
//!
//! `f64::sin` and its relatives call the operating system's library, and those libraries
//! disagree in the last digit. That is enough to make a replay go astray on another machine.
//! Arithmetic, `sqrt`, `floor` and `round` are exact everywhere, and need no replacement.
//!
//! ```
//! use roundel::{Vec2, math};
//! let velocity = 100.0 * math::direction(math::atan2(3.0, 4.0));
//! assert_eq!(velocity.round(), Vec2::new(80.0, 60.0));
//! ```

pub use libm::{acos, asin, atan, atan2, cbrt, cos, exp, hypot, log as ln, log2, pow, sin, tan};

use super::point::Vec2;
use super::solid::{Mat4, Position3, Vec3};

/// The vector of length 1 that is `angle` radians clockwise from the right. Use it in place of
/// `Vec2::from_angle`.
pub fn direction(angle: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(angle);
    Vec2::new(cos, sin)
}

/// A turn of `angle` radians about `axis`, anticlockwise as seen from the axis's tip. Use it in
/// place of `Mat4::from_axis_angle` and `Mat4::from_rotation_y`.
///
/// ```
/// use roundel::{Vec3, math};
/// let quarter = math::rotation(Vec3::Y, std::f64::consts::FRAC_PI_2);
/// assert_eq!(quarter.transform_point3(Vec3::Z).round(), Vec3::X);
/// ```
pub fn rotation(axis: impl Position3, angle: f64) -> Mat4 {
    let half = direction(angle / 2.0);
    let Vec3 { x, y, z } = axis.vector().normalize_or_zero() * half.y;
    Mat4::from_quat(glam::DQuat::from_xyzw(x, y, z, half.x))
}
