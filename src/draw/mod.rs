//! Spans to pixels: colours, paints, images, and the [`Canvas`] that joins them to shapes.
//!
//! Everything can be drawn by one plain route, through three files. A call in `shapes/`, `sprite/`
//! or `text/` names a shape. `painter.rs` gets that shape's spans, and the paint's colours for
//! each. `rows/target.rs` blends those colours in and stores them. `fast/` holds short cuts that
//! give the same pixels sooner. `solid/` is the 3D pipeline, which has a plain route of its own.

mod bands;
mod blend;
mod canvas;
mod color;
#[cfg(feature = "embedded-graphics")]
mod embedded;
mod fast;
mod image;
mod indexed;
mod layer;
pub(crate) mod light;
mod overdraw;
mod paint;
mod painter;
mod palette;
mod pattern;
mod rows;
mod scratch;
mod shapes;
mod solid;
mod sprite;
mod text;

pub use blend::BlendMode;
pub use canvas::Canvas;
pub use color::Color;
pub use image::Image;
pub use indexed::IndexedImage;
pub use paint::{AsPaint, Paint, PaintFunction};
pub use palette::Palette;
pub use pattern::Pattern;
pub use rows::SimdLevel;
pub use solid::{Camera3, Fragment, Light, Mesh, Space, Surface, Vertex};
pub use sprite::{Animation, Frames, NineSlice, Sheet, Sprite, Texture, TileMap};
pub use text::{Align, AsText, Font, Text, TextString};

pub(crate) use color::Pixel;
