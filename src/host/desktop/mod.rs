//! The host with a window: it ticks in real time, and takes its input from winit.

mod actions;
mod app;
mod capture_names;
mod clock;
mod connection;
mod display;
mod events;
mod frontend;
mod hotkeys;
mod pacer;
mod pointer;
mod presenters;
mod shader_cycle;
mod sizing;
mod slow_build;
#[cfg(all(feature = "wayland", target_os = "linux"))]
mod wayland;
mod window;

pub(crate) use app::run;
