//! Palettes, and mapping pictures to them.

mod colors;
mod mapping;
mod matcher;
mod oklab;

pub use colors::Palette;
#[cfg(test)]
pub(super) use oklab::oklab;
#[cfg(feature = "std")]
pub(super) use {
    matcher::Matcher,
    oklab::{CONES_FROM_LIGHT, OKLAB_FROM_CONES},
};
