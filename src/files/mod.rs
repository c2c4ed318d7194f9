//! Paths: reading files, and writing them so that none is lost or left half written.

mod assets;
pub(crate) mod destination;
mod failure;
pub(crate) mod input;
#[cfg(feature = "models")]
mod models;
pub(crate) mod output;
