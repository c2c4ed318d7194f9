//! Recorders that watch a simulation: the replay, the GIF and the trace.
//!
//! Each is given values, and writes to any `Write`. None calls the game, so each can still be
//! finished after the game has panicked.

pub(crate) mod gif;
pub(crate) mod replay;
pub(crate) mod trace;
