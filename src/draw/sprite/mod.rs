//! Pictures on the canvas: sprites, textures, panels and tiles.

mod affine;
mod animation;
mod draw;
mod nine_slice;
mod picture;
mod pose;
mod sampler;
mod sheet;
mod texture;
mod tile_map;
mod upright;

pub use animation::{Animation, Frames};
pub use nine_slice::NineSlice;
pub use pose::Sprite;
pub use sheet::Sheet;
pub use texture::Texture;
pub use tile_map::TileMap;

pub(super) use affine::{Axis, RotatedBox, wrapped};
pub(super) use picture::Picture;
pub(super) use sampler::with_sampler;
pub(super) use texture::Mapping;
