//! The rasteriser, through its public calls.

mod blending;
mod costs;
#[cfg(feature = "embedded-graphics")]
mod embedded;
mod geometry;
mod harness;
mod oracles;
mod palettes;
mod pictures;
mod shipped_faults;
mod sprites;
mod text;
