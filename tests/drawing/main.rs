//! The rasteriser, through its public calls.

mod blending;
#[cfg(feature = "std")]
mod costs;
mod curves;
#[cfg(feature = "embedded-graphics")]
mod embedded;
mod fonts;
mod geometry;
mod harness;
mod indexed;
mod layers;
mod oracles;
mod palettes;
mod pictures;
mod poses;
mod shipped_faults;
mod solid;
mod sprites;
mod text;
mod typing;
