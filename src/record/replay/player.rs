//! Handing out a replay tick by tick, and judging whether it held.

use std::collections::VecDeque;

use super::format::{Cause, End, Event, Line, frame_hash};
use super::reader::Replay;
use crate::draw::Image;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Input;
use crate::simulation::{Change, Simulation};

/// Something that a replay asks for after a tick.
pub(crate) enum Cue {
    Change(Change),
    /// Draw the frame, and give it to [`ReplayPlayer::check_frame`] with this hash.
    CheckFrame(String),
    /// The recorded run panicked here, perhaps while it drew this moment between two ticks.
    Panic {
        between: f64,
    },
}

pub(crate) struct ReplayPlayer {
    lines: VecDeque<Line>,
    input: Input,
    last_tick: u64,
    /// A killed run leaves none.
    end: Option<End>,
    first_mismatch: Option<u64>,
}

impl ReplayPlayer {
    pub fn new(Replay { lines, .. }: Replay) -> Self {
        let (last_tick, end) = match lines.last() {
            Some(&Line { tick, event: Event::End(end) }) => (tick, Some(end)),
            last => (last.map_or(0, |line| line.tick), None),
        };
        Self { lines: lines.into(), input: Input::default(), last_tick, end, first_mismatch: None }
    }

    pub fn last_tick(&self) -> u64 {
        self.last_tick
    }

    /// The input for `tick`, which is the one after the last that was asked for.
    pub fn input_for(&mut self, tick: u64) -> &Input {
        self.input.clear_events();
        if let Some(Line { tick: due, event: Event::Input(stored) }) = self.lines.front()
            && *due == tick
        {
            self.input = Input { mouse_before: self.input.mouse_before, ..stored.as_ref().into() };
            self.lines.pop_front();
        }
        &self.input
    }

    /// The next thing to do after `tick`, and before the one that follows it.
    pub fn cue_after(&mut self, tick: u64) -> Option<Cue> {
        self.lines.front().filter(|line| line.tick == tick)?;
        Some(match self.lines.pop_front()?.event {
            Event::Restart => Cue::Change(Change::Restart),
            Event::Scene(setup) => Cue::Change(Change::Scene(setup)),
            Event::TickRate { tick_rate } => Cue::Change(Change::TickRate(tick_rate)),
            Event::Hash { hash } => Cue::CheckFrame(hash),
            Event::End(End { cause: Some(Cause::Panic), between }) => {
                Cue::Panic { between: between.unwrap_or(1.0) }
            }
            Event::End(_) | Event::Input(_) => return None,
        })
    }

    pub fn check_frame(&mut self, tick: u64, picture: &Image, hash: &str) {
        if !hash.eq_ignore_ascii_case(&frame_hash(picture)) {
            self.first_mismatch.get_or_insert(tick);
        }
    }

    /// Fails unless `simulation` did what the recording did, up to `goal`: the last tick, or an
    /// earlier one that the user chose.
    pub fn verdict(&self, simulation: &Simulation, goal: u64) -> Result<()> {
        let (ticks, last_tick) = (simulation.ticks(), self.last_tick);
        let cause = self.end.and_then(|end| end.cause);
        let difference = match (self.first_mismatch, simulation.has_quit()) {
            (Some(tick), _) => format!("the replay's frame first differs at tick {tick}"),
            (None, true) if ticks < last_tick => {
                format!(
                    "the game quit at tick {ticks}, but the recording goes on to tick {last_tick}"
                )
            }
            (None, true) if cause == Some(Cause::Stop) => {
                format!("the game quit at tick {ticks}, but in the recording it did not")
            }
            (None, false) if ticks == last_tick && cause == Some(Cause::Quit) => {
                format!("in the recording the game quit at tick {ticks}, but now it goes on")
            }
            _ if ticks < goal => {
                return Err(mismatch(format!(
                    "the replay was cut short at tick {ticks} of {goal}; let it play to the end"
                )));
            }
            _ => return Ok(()),
        };
        Err(mismatch(format!(
            "{difference}; the game, or a file that it reads, has changed since it was recorded"
        )))
    }

    /// What the user should know about a replay that held for `ticks`, if its end was unusual.
    pub fn remark(&self, ticks: u64) -> Option<String> {
        match self.end.map(|end| end.cause) {
            _ if ticks < self.last_tick => None,
            None => Some(format!(
                "The recording has no end line, as when a run is killed. It held up to tick {ticks}."
            )),
            Some(Some(Cause::Panic)) => Some(format!(
                "The recorded run panicked at tick {ticks}. This time the game did not."
            )),
            Some(_) => None,
        }
    }
}

fn mismatch(message: String) -> Error {
    Error::new(ErrorKind::Mismatch, message)
}
