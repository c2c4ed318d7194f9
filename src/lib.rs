//! A retro framebuffer renderer.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod draw;
mod error;
mod geometry;
pub mod raster;

pub use draw::{
    Align, Animation, Canvas, Color, Font, Image, Paint, Palette, Pattern, Sheet, SimdLevel,
    Sprite, Text, Texture, TileMap,
};
pub use error::{Error, ErrorKind, Result};
pub use geometry::{Affine, Camera, Point, Position, Rect, Vec2};
