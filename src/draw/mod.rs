//! Spans to pixels: colours, paints, images, and the [`Canvas`] that joins them to shapes.

mod blit;
mod canvas;
mod color;
#[cfg(feature = "embedded-graphics")]
mod embedded;
mod font;
mod image;
mod kept;
mod overdraw;
mod paint;
mod palette;
mod palette_map;
mod round;
mod rows;
mod sampler;
mod scratch;
mod shapes;
mod sheet;
mod sprite;
mod stamps;
mod text;
mod texture;
mod tile_map;

pub use canvas::Canvas;
pub use color::Color;
pub use font::Font;
pub use image::Image;
pub use paint::{Paint, Pattern};
pub use palette::Palette;
pub use rows::SimdLevel;
pub use sheet::{Animation, Sheet};
pub use sprite::Sprite;
pub use text::{Align, Text};
pub use texture::Texture;
pub use tile_map::TileMap;

pub(crate) use color::Pixel;
