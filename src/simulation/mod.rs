//! The pure tick: input goes in, and what the game asked for comes out.
//!
//! Nothing here reads a clock, a file or a flag, or starts a thread. So the same scenes, seed,
//! input and commands always give the same run, on any host.

mod command;
mod instance;
mod latch;
mod script;
mod setup;
mod step;

pub(crate) use command::{Change, Command};
pub(crate) use instance::Instance;
pub(crate) use latch::Latch;
pub use script::Hold;
pub(crate) use script::Script;
pub(crate) use setup::{MAX_SIDE, Overrides, Setup, TickRate};
pub(crate) use step::Simulation;
