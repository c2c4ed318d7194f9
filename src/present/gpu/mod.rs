//! Everything that uses pixels and wgpu.

mod adapter;
mod layer_pass;
mod link;
mod offscreen;
mod pass;
mod presenter;
mod resources;
mod watchdog;

pub(crate) use link::link;
pub(super) use offscreen::Offscreen;
pub(crate) use presenter::GpuPresenter;
