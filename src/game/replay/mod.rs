//! Replays: a run's input as JSON Lines. `docs/replays.md` states the format.

mod format;
mod reader;
mod recorder;

pub(super) use format::{Event, Header, frame_hash};
pub(super) use reader::Replay;
pub(super) use recorder::Recorder;
