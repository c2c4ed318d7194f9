//! A retro framebuffer renderer.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod draw;
mod error;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "game")]
mod game;
mod geometry;
#[cfg(feature = "game")]
mod launch;
pub mod raster;
#[cfg(feature = "window")]
mod window;

pub use draw::{
    Align, Animation, Canvas, Color, Font, Image, Paint, Palette, Pattern, Sheet, SimdLevel,
    Sprite, Text, Texture, TileMap,
};
pub use error::{Error, ErrorKind, Result};
pub use geometry::{Affine, Camera, Point, Position, Rect, Vec2};
#[cfg(feature = "game")]
pub use {
    fastrand::Rng,
    game::{
        Frame, Game, Headless, Hold, Input, Key, Options, PixelAspect, Presenter, Scene, Shader,
        Smooth, Tick, Trace, parse_flags,
    },
    launch::{run, run_with},
};
