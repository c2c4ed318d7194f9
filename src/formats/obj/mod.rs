//! Wavefront OBJ models, with their MTL files and textures.
//!
//! tobj does the parsing. It is handed tidied text, since it refuses or misreads much that real
//! files hold, and panics on a few things.

mod geometry;
mod loader;
mod materials;
mod model;
mod polygons;
mod statements;
mod survey;
mod tidy;

pub use model::{Model, Part};
