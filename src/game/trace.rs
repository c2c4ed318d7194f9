//! `--trace`: one line of JSON after each tick.

use std::io::{self, Write};

use serde::Serialize;

use super::Game;
use crate::error::{Error, ErrorKind, Result};
use crate::geometry::Vec2;

/// The line of `--trace` that [`Game::trace`] adds its fields to.
#[derive(Debug)]
pub struct Trace {
    /// Whole lines that are not yet written, then the one being made.
    text: Vec<u8>,
}

impl Trace {
    pub(super) fn new() -> Self {
        Self { text: Vec::new() }
    }

    /// Adds a field: a number, a string, an array, or anything else that serde can write as JSON.
    pub fn field(&mut self, name: &str, value: impl Serialize) {
        // A value that JSON cannot hold becomes null, as a NaN does.
        let value = serde_json::to_value(value).unwrap_or_default();
        let _ = write!(self.text, ",{}:{value}", serde_json::Value::from(name));
    }

    /// Adds the fields `x`, `y`, `vx` and `vy`.
    pub fn motion(&mut self, position: Vec2, velocity: Vec2) {
        for (name, value) in
            [("x", position.x), ("y", position.y), ("vx", velocity.x), ("vy", velocity.y)]
        {
            // Adding zero turns -0.0 into 0.0.
            self.field(name, value + 0.0);
        }
    }

    /// Adds a tick's line. Gives false once the reader has gone.
    pub(super) fn write_line(&mut self, tick: u64, game: &dyn Game) -> Result<bool> {
        let _ = write!(self.text, "{{\"tick\":{tick}");
        game.trace(self);
        self.text.extend(b"}\n");
        if self.text.len() < 1 << 14 { Ok(true) } else { self.flush() }
    }

    /// Writes the lines so far. Gives false once the reader has gone.
    pub(super) fn flush(&mut self) -> Result<bool> {
        let written = io::stdout().write_all(&self.text);
        self.text.clear();
        match written {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
            Err(error) => Err(Error::new(
                ErrorKind::System,
                format!("cannot write the trace: {error}; send it elsewhere"),
            )),
        }
    }
}
