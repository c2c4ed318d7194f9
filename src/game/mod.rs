//! The game's side of the runtime: ticks, input, replays and captures. No window types.
//!
//! A [`Stage`](stage::Stage) holds the game that is playing. A [`Run`] feeds it
//! input and writes what was asked for. A window and a [`Headless`] run both
//! drive that one `Run`.

// Pacing, live input and the runtime's keys are used by the window alone.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports, unused_macros))]

mod capture;
mod clock;
mod flags;
mod golden;
mod headless;
mod input;
mod key;
mod options;
mod replay;
mod run;
mod scene;
mod smooth;
mod stage;
mod stats;
mod tick;
mod trace;
mod viewport;

pub use flags::parse_flags;
pub use headless::Headless;
pub use input::Input;
pub use key::Key;
pub use options::{Hold, Options, Presenter, Shader};
pub use scene::Scene;
pub use smooth::Smooth;
pub use tick::{Frame, Game, Tick};
pub use trace::Trace;
pub use viewport::PixelAspect;

pub(crate) use capture::{Renderer, enlarge, unused_name};
pub(crate) use clock::{Clock, Pacer};
pub(crate) use flags::Typed;
pub(crate) use key::key_table;
pub(crate) use run::Run;
pub(crate) use stage::Change;
pub(crate) use stats::Stats;
pub(crate) use viewport::{Scaler, Viewport};

/// Says something on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn say(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{message}");
}
