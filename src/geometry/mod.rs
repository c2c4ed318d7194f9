//! Points, boxes, the camera and portable maths.

mod camera;
pub mod math;
mod point;
mod rect;

pub use camera::Camera;
pub use point::{Affine, Point, Position, Vec2};
pub use rect::Rect;
