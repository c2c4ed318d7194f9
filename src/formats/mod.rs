//! Bytes to and from pictures, palettes and text. Nothing here knows of paths.

mod color;
#[cfg(feature = "game")]
pub(crate) mod gif;
#[cfg(feature = "game")]
mod gif_colors;
mod palette;
pub(crate) mod png;
pub(crate) mod text;
