//! Palettes, and mapping pictures to them.

mod colors;
mod mapping;
mod matcher;
mod oklab;

pub use colors::Palette;
#[cfg(feature = "std")]
pub(super) use matcher::{Matcher, Mix};
