//! The line of JSON that `--trace` prints after each tick.

use std::io::Write;

use serde::Serialize;

use crate::geometry::Vec2;

/// The line of `--trace` that [`Game::trace`](crate::Game::trace) adds its fields to.
#[derive(Debug)]
pub struct Trace {
    line: Vec<u8>,
}

impl Trace {
    pub(crate) fn new() -> Self {
        Self { line: Vec::new() }
    }

    /// The line of one tick, with the fields that `add_fields` gives it.
    pub(crate) fn line(&mut self, tick: u64, add_fields: impl FnOnce(&mut Self)) -> &[u8] {
        self.line.clear();
        let _ = write!(self.line, "{{\"tick\":{tick}");
        add_fields(self);
        self.line.extend(b"}\n");
        &self.line
    }

    /// Adds a field: a number, a string, an array, or anything else that serde can write as JSON.
    pub fn field(&mut self, name: &str, value: impl Serialize) {
        // A value that JSON cannot hold becomes null, as a NaN does.
        let value = serde_json::to_value(value).unwrap_or_default();
        let _ = write!(self.line, ",{}:{value}", serde_json::Value::from(name));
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
}
