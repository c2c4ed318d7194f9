//! Bytes to and from pictures, palettes, models and text. Nothing here knows of paths.

mod color;
#[cfg(feature = "game")]
pub(crate) mod gif;
#[cfg(feature = "game")]
mod gif_colors;
#[cfg(feature = "models")]
pub(crate) mod obj;
mod palette;
#[cfg(feature = "models")]
mod picture;
pub(crate) mod png;
pub(crate) mod text;
