//! Triangles in depth, a vector of pixels at a time. It is 2 to 17 times as fast as the plain
//! route.
//!
//! The vectors that have a visible pixel wait in a batch, which may hold many small triangles. Each
//! stage is then one short loop over the batch, since the processor runs those much sooner than one
//! long loop. Every float goes through the same steps as on the plain route, so it rounds alike.

mod batch;
mod lookup;
mod queue;
mod set_up;
mod small_faces;
mod stages;
mod store;
mod writer;

pub(in crate::draw) use writer::draw_in_depth;
