//! Triangles in depth. A mesh goes through these stages, a file to each:
//!
//! | stage | file |
//! |---|---|
//! | move each vertex into the camera's view | `projection.rs` |
//! | light it | `lighting.rs` |
//! | cut each triangle at the near plane | `clipping.rs` |
//! | divide by distance, and round to the sub-pixel grid | `projection.rs` |
//! | drop the triangles that face away | `triangle.rs` |
//! | find the pixels inside | `raster/triangle.rs` |
//! | find each pixel's depth and barycentric weights | `interpolation.rs` |
//! | texture, shade and fog it | `sampler.rs`, `shading.rs` |
//! | test its depth, and store it | `output.rs` |
//!
//! `pipeline.rs` calls them in that order.

mod billboard;
mod camera;
mod clipping;
mod depth;
mod faces;
mod floor;
mod interpolation;
mod lighting;
mod mesh;
mod normals;
mod output;
mod pipeline;
mod projection;
mod sampler;
mod shading;
mod space;
mod surface;
mod triangle;
mod vertices;

pub use camera::Camera3;
pub use lighting::Light;
pub use mesh::{Mesh, Vertex};
pub use shading::Fragment;
pub use space::Space;
pub use surface::Surface;

pub(super) use depth::{DepthBuffer, DepthUse};
pub(super) use faces::{Face, Faces};
pub(super) use interpolation::{Attributes, Plane, Planes, Varying};
pub(super) use output::Output;
pub(super) use sampler::{Sampler, Tiles};
pub(super) use shading::{Fog, PixelShader};
pub(super) use triangle::SUBPIXEL_BITS;
pub(super) use vertices::Place;
