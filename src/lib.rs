//! A retro framebuffer renderer: an exact, fast software rasteriser behind a pixel-perfect window.
//!
//! ```
//! use roundel::{Color, Image};
//!
//! let mut image = Image::new(64, 48)?;
//! let mut canvas = image.canvas();
//! canvas.clear(Color::BLACK);
//! canvas.fill_circle((32, 24), 8, Color::RED);
//! assert_eq!(image.pixel((40, 24)), Some(Color::RED));
//! # Ok::<(), roundel::Error>(())
//! ```
//!
//! - To draw, start at [`Canvas`]. It takes a [`Color`], a [`Pattern`], a [`Texture`] or a
//!   function as paint, and draws [`Sprite`]s, [`TileMap`]s and [`Text`].
//! - To draw in three dimensions, [`Canvas::space`] lends a [`Space`], which draws [`Mesh`]es.
#![cfg_attr(
    feature = "game",
    doc = "- To write a game, implement [`Game`], wrap it in a [`Scene`], and give that to \
           [`run`]. [`Headless`] tests it."
)]
//! - To see how shapes become pixels, look in [`raster`].
//!
//! With `default-features = false` the crate is the rasteriser alone, and needs only `core` and
//! `alloc`. The features `std`, `files`, `game`, `software-window`, `wayland` and `window` each add
//! to the one before. `models` reads OBJ files, and `embedded-graphics` makes a canvas a
//! `DrawTarget`. The default is `window` and `models`.

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

#[cfg(feature = "game")]
mod cli;
mod draw;
mod error;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "files")]
mod formats;
#[cfg(feature = "game")]
mod game;
mod geometry;
#[cfg(feature = "game")]
mod host;
#[cfg(feature = "software-window")]
mod panics;
#[cfg(feature = "game")]
mod present;
pub mod raster;
#[cfg(feature = "game")]
mod record;
#[cfg(feature = "game")]
mod simulation;
#[cfg(feature = "game")]
mod testing;

pub use draw::{
    Align, Animation, AsPaint, AsText, BlendMode, Camera3, Canvas, Color, Font, Fragment, Frames,
    Image, IndexedImage, Light, Mesh, NineSlice, Paint, PaintFunction, Palette, Pattern, Sheet,
    SimdLevel, Space, Sprite, Surface, Text, TextString, Texture, TileMap, Vertex,
};
pub use error::{Error, ErrorKind, Result};
#[cfg(feature = "models")]
pub use formats::obj::{Model, Part};
pub use geometry::{
    Affine, Camera, Mat4, Number, Placement, Point, Position, Position3, Rect, Size, Vec2, Vec3,
    math,
};
#[cfg(feature = "game")]
pub use {
    cli::{Options, parse_arguments, parse_flags, run, run_with},
    game::{Frame, Game, Input, Key, Keys, PixelAspect, Rng, Scene, Smooth, Tick, Trace, Uniform},
    host::Presenter,
    present::Shader,
    simulation::Hold,
    testing::Headless,
};

/// Runs the code in the README and the docs as tests.
#[cfg(all(doctest, feature = "game"))]
mod manual {
    macro_rules! pages {
        ($($name:ident: $path:literal,)*) => { $(#[doc = include_str!($path)] mod $name {})* };
    }
    pages! {
        readme: "../README.md",
        drawing: "../docs/drawing.md",
        solid: "../docs/3d.md",
        games: "../docs/games.md",
        spans: "../docs/guide/spans.md",
        circle: "../docs/guide/circle.md",
        lines: "../docs/guide/lines.md",
        triangles: "../docs/guide/triangles.md",
        blending: "../docs/guide/blending.md",
        sprites: "../docs/guide/sprites.md",
        depth: "../docs/guide/depth.md",
        rows: "../docs/guide/rows.md",
        tick: "../docs/guide/tick.md",
        scaling: "../docs/guide/scaling.md",
    }
}
