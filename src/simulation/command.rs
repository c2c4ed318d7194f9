//! What can be done to a simulation between two ticks.

use super::setup::{Setup, TickRate};

/// An order from a hotkey, a test or a replay.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Pause,
    Resume,
    /// Pause, but let one more tick run.
    Step,
    Change(Change),
}

/// A command that changes how the game plays, so a replay must store it. Pausing does not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// Start the scene again from the seed.
    Restart,
    /// Start a scene from the seed.
    Scene(Setup),
    TickRate(TickRate),
}
