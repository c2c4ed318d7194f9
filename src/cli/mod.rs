//! The way in for a program: flags to a configuration, and a run to an exit status.

mod arguments;
mod configure;
mod flags;
mod launch;
mod options;
mod paths;
mod signals;

pub(crate) use configure::configure;
pub use flags::{parse_arguments, parse_flags};
pub use launch::{run, run_with};
pub use options::Options;
