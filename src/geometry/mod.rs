//! Points, boxes, the camera and portable maths.

mod camera;
pub mod math;
mod number;
mod point;
mod rect;
mod solid;

pub use camera::Camera;
pub use number::Number;
pub use point::{Affine, Point, Position, Size, Vec2};
pub use rect::Rect;
pub use solid::{Mat4, Placement, Position3, Vec3};

pub(crate) use number::{nearest, within};
pub(crate) use solid::{face_normal, normal_matrix};
