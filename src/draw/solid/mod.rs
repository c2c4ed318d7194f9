//! Triangles in depth. A mesh goes through these stages, from the top:
//!
//! | for each | stage | file |
//! |---|---|---|
//! | vertex | move it into the camera's view, and divide by its distance | `projection.rs` |
//! | | round it to the sub-pixel grid | `triangle.rs` |
//! | | light it | `lighting.rs` |
//! | triangle | cut it at the near plane | `clipping.rs` |
//! | | drop it if it faces away | `faces.rs` |
//! | | find the pixels inside it | `raster/triangle.rs` |
//! | pixel | find its depth and barycentric weights | `interpolation.rs` |
//! | | test its depth | `output.rs` |
//! | | colour, texture and fog it | `shading.rs`, `sampler.rs` |
//!
//! Start at `pipeline.rs`. It gives each vertex to `vertices.rs` and each triangle to `faces.rs`,
//! whose pixels go to `output.rs`. Those three call the stages.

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
