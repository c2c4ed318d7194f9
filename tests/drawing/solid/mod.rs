//! Triangles in depth, against rays that are cast one at a time in `f64`.

mod coverage;
mod depth;
mod floors;
mod meshes;
mod rays;
mod shading;
mod views;
