//! Replays: a run's input as JSON Lines. `docs/replays.md` states the format.

mod format;
mod player;
mod reader;
mod stored_input;
mod writer;

pub(crate) use format::{Cause, Header, frame_hash};
pub(crate) use player::{Cue, ReplayPlayer};
pub(crate) use reader::Replay;
pub(crate) use writer::ReplayWriter;
