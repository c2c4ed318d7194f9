//! Hosts: they give a simulation its time, its events and its files.
//!
//! A [`Session`] joins a simulation to its input and its recorders. The [`headless`] host ticks
//! it as fast as it can, and the desktop host in real time.

mod config;
pub(crate) mod console;
#[cfg(feature = "software-window")]
pub(crate) mod desktop;
pub(crate) mod exit_hook;
mod gif_recording;
mod gif_thread;
pub(crate) mod headless;
mod open_files;
mod recorders;
mod screenshot;
mod session;
pub(crate) mod shaders;
mod stats;

pub use config::Presenter;
#[cfg(feature = "software-window")]
pub(crate) use config::WindowConfig;
pub(crate) use config::{Config, Outputs};
pub(crate) use open_files::SharedFiles;
pub(crate) use screenshot::Screenshot;
pub(crate) use session::{Log, Session};
