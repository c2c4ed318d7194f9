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

/// The vector of length 1 that is `angle` radians clockwise from the right. Use it in place of
/// `Vec2::from_angle`.
pub fn direction(angle: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(angle);
    Vec2::new(cos, sin)
}
