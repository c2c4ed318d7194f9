//! Writing a replay as the run goes.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::format::{Event, Header, Line};
use crate::error::Result;
use crate::files::OutputFile;
use crate::game::Input;

pub(crate) struct Recorder {
    file: OutputFile,
    /// What a player of the file takes the next tick's input to be, unless a line says otherwise.
    implied: Input,
    /// The last tick that has begun, until the end is written.
    unended: Option<u64>,
}

/// A run that is dropped, or whose game panics, still replays up to its very last tick.
impl Drop for Recorder {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

impl Recorder {
    /// The file takes its name as soon as it has a header, so a killed run leaves one that plays.
    pub fn create(path: &Path, header: &Header) -> Result<Self> {
        let mut file = OutputFile::create(path)?;
        file.commit_with(&json_line(header))?;
        Ok(Self { file, implied: Input::default(), unended: Some(0) })
    }

    pub fn input(&mut self, tick: u64, input: &Input) -> Result<()> {
        self.unended = Some(tick);
        if *input == self.implied {
            return Ok(());
        }
        self.implied = input.clone();
        self.implied.settle();
        self.write(tick, Event::Input(Box::new(input.into())))
    }

    pub fn end(&mut self) -> Result<()> {
        self.unended.take().map_or(Ok(()), |tick| self.write(tick, Event::End))
    }

    /// Each line goes straight to the file, where a kill cannot lose it.
    pub fn write(&mut self, tick: u64, event: Event) -> Result<()> {
        self.file
            .write_all(&json_line(&Line { tick, event }))
            .map_err(|error| self.file.error(&error))
    }
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line =
        serde_json::to_vec(value).expect("a replay's lines hold only strings and numbers");
    line.push(b'\n');
    line
}
