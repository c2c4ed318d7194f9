//! Points, boxes, the camera and portable maths.

mod camera;
pub mod math;
mod number;
mod point;
mod rect;

pub use camera::Camera;
pub use number::Number;
pub use point::{Affine, Point, Position, Size, Vec2};
pub use rect::Rect;
