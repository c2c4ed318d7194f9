//! Writing a replay as the run goes.

use std::io::Write;

use serde::Serialize;

use super::format::{Cause, End, Event, Header, Line};
use crate::error::{Error, Result};
use crate::game::Input;
use crate::simulation::Change;

/// Each line goes straight to the sink, where a kill cannot lose it. Input and changes are
/// written before the game gets them, so the file holds whatever made the game panic.
pub(crate) struct ReplayWriter<W> {
    sink: W,
    /// The last tick that has begun.
    tick: u64,
    /// What a reader takes the next tick's input to be, unless a line says otherwise.
    implied: Input,
}

impl<W: Write> ReplayWriter<W> {
    pub fn new(sink: W, header: &Header) -> Result<Self> {
        let mut writer = Self { sink, tick: 0, implied: Input::default() };
        writer.write_json(header).map(|()| writer)
    }

    pub fn sink_mut(&mut self) -> &mut W {
        &mut self.sink
    }

    /// Notes that the next tick begins, with `input`.
    pub fn begin_tick(&mut self, input: &Input) -> Result<()> {
        self.tick += 1;
        if *input == self.implied {
            return Ok(());
        }
        self.implied = input.clone();
        self.implied.clear_events();
        self.write(Event::Input(Box::new(input.into())))
    }

    pub fn change(&mut self, change: &Change) -> Result<()> {
        self.write(change.clone().into())
    }

    pub fn hash(&mut self, hash: String) -> Result<()> {
        self.write(Event::Hash { hash })
    }

    /// `between` is the moment that the game was drawing, if the run ended in a draw.
    pub fn end(mut self, cause: Cause, between: Option<f64>) -> Result<()> {
        self.write(Event::End(End { cause: Some(cause), between }))
    }

    fn write(&mut self, event: Event) -> Result<()> {
        self.write_json(&Line { tick: self.tick, event })
    }

    fn write_json(&mut self, value: &impl Serialize) -> Result<()> {
        let mut line =
            serde_json::to_vec(value).expect("a replay's lines hold only strings and numbers");
        line.push(b'\n');
        self.sink.write_all(&line).map_err(|error| Error::system(error.to_string()))
    }
}
