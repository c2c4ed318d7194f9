//! One run of a game from start to finish: the tick step that windows, headless runs and
//! replays share.

mod pictures;
mod start;

use std::time::Instant;

use super::capture::{GifRecording, Renderer};
use super::input::Latch;
use super::replay::{Event, Recorder, Replay, frame_hash};
use super::stage::{Change, Stage, check_tick_rate};
use super::{Hold, Options, Scene, Stats, Trace, say};
use crate::error::{Error, ErrorKind, Result};
use start::{find, setup_for};

pub(crate) struct Run {
    pub options: Options,
    pub stage: Stage,
    pub latch: Latch,
    pub stats: Stats,
    /// The game's own flags, for a recording to keep.
    args: Vec<String>,
    /// Ticks and seconds of play, over all scenes and restarts.
    pub ticks: u64,
    seconds: f64,
    scenes: Vec<Scene>,
    seed: u64,
    replay: Option<Replay>,
    first_mismatch: Option<u64>,
    recorder: Option<Recorder>,
    gif: Option<GifRecording>,
    trace: Option<Trace>,
    stopped: bool,
}

impl Run {
    /// Whether the run has reached an end of any kind.
    pub fn is_over(&self) -> bool {
        self.stopped || self.last_tick().is_some_and(|last| self.ticks >= last)
    }

    /// The tick at which `--ticks` or a replay ends the run.
    pub fn last_tick(&self) -> Option<u64> {
        self.options
            .ticks
            .into_iter()
            .chain(self.replay.as_ref().map(|replay| replay.last_tick))
            .min()
    }

    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// Runs one tick, and writes whatever follows from it.
    pub fn tick(&mut self) -> Result<()> {
        self.press_scripted_keys();
        self.ticks += 1;
        let input = match &mut self.replay {
            Some(replay) => replay.input_for(self.ticks),
            None => &self.latch.0,
        };
        if let Some(recorder) = &mut self.recorder {
            recorder.input(self.ticks, input)?;
        }
        let (started, tick_start) = (self.options.stats.then(Instant::now), self.seconds);
        self.seconds += self.stage.update(input)?;
        self.stats.update.add(started);
        self.latch.0.settle();
        self.stopped |= self.stage.requests.quit;

        if let Some(trace) = &mut self.trace {
            self.stopped |= !trace.write_line(self.ticks, self.stage.game.as_ref())?;
        }
        if self.gif.as_ref().is_some_and(|gif| gif.wants(tick_start)) {
            let picture = self.picture();
            self.gif.as_mut().map(|gif| gif.add(picture, tick_start)).transpose()?;
        }
        if self.recorder.is_some() && self.ticks.is_multiple_of(self.stage.setup.tick_rate.into()) {
            self.record_hash()?;
        }
        self.play_events()
    }

    fn press_scripted_keys(&mut self) {
        let holds = &self.options.hold;
        for Hold { key, ticks } in holds {
            if ticks.contains(&self.ticks) || (ticks.end == self.ticks && !ticks.is_empty()) {
                // Another hold of the same key may carry on where this one ends.
                let down =
                    holds.iter().any(|hold| hold.key == *key && hold.ticks.contains(&self.ticks));
                self.latch.set(*key, down);
            }
        }
    }

    /// The lines that the game has logged since the last call.
    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.stage.requests.log)
    }

    /// Sends on the trace, for a reader that follows the run live.
    pub fn flush(&mut self) -> Result<()> {
        if let Some(trace) = &mut self.trace {
            self.stopped |= !trace.flush()?;
        }
        Ok(())
    }

    /// Makes and records a change that the player asked for. A replay makes its own.
    pub fn change(&mut self, change: Change) -> Result<()> {
        let event = match change {
            _ if self.replay.is_some() => return Ok(()),
            Change::Restart => Event::Restart,
            Change::TickRate(tick_rate) => {
                check_tick_rate(tick_rate).map(|()| Event::TickRate { tick_rate })?
            }
            Change::NextScene => {
                let current =
                    self.scenes.iter().position(|scene| scene.name == self.stage.scene.name);
                Event::Scene(setup_for(
                    &self.scenes[current.map_or(0, |index| index + 1) % self.scenes.len()],
                    &self.options,
                ))
            }
        };
        self.apply(&event)?;
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.write(self.ticks, event))
    }

    pub fn has_several_scenes(&self) -> bool {
        self.scenes.len() > 1
    }

    fn play_events(&mut self) -> Result<()> {
        while let Some(event) =
            self.replay.as_mut().and_then(|replay| replay.event_after(self.ticks))
        {
            self.apply(&event)?;
        }
        Ok(())
    }

    fn apply(&mut self, event: &Event) -> Result<()> {
        match event {
            Event::Restart => {
                self.stage = Stage::new(&self.stage.scene, self.stage.setup.clone(), self.seed)?
            }
            Event::TickRate { tick_rate } => self.stage.setup.tick_rate = *tick_rate,
            Event::Scene(setup) => {
                let stage =
                    Stage::new(find(&self.scenes, &setup.scene)?, setup.clone(), self.seed)?;
                if stage.size != self.stage.size && self.gif.is_some() {
                    say("The frame changed size, which ends the GIF.");
                    self.finish_gif()?;
                }
                self.stage = stage;
            }
            Event::Hash { hash }
                if self.first_mismatch.is_none()
                    && !hash.eq_ignore_ascii_case(&frame_hash(&self.plain_picture())) =>
            {
                self.first_mismatch = Some(self.ticks);
            }
            Event::Hash { .. } | Event::Input(_) | Event::End => {}
        }
        Ok(())
    }

    fn record_hash(&mut self) -> Result<()> {
        let Some(mut recorder) = self.recorder.take() else { return Ok(()) };
        recorder.write(self.ticks, Event::Hash { hash: frame_hash(&self.plain_picture()) })?;
        self.recorder = Some(recorder);
        Ok(())
    }

    /// Fails if a frame so far has differed from the replay's.
    pub fn check_replay(&self) -> Result<()> {
        self.first_mismatch.map_or(Ok(()), |tick| {
            let advice = "the game, or a file that it reads, has changed since it was recorded";
            Err(Error::new(
                ErrorKind::Mismatch,
                format!("the replay's frame first differs at tick {tick}; {advice}"),
            ))
        })
    }

    /// Finishes every file, even if one fails, and gives the first failure.
    pub fn finish(mut self, render: &mut Renderer) -> Result<()> {
        if self.options.stats {
            say(&self.stats);
        }
        let recorded = self
            .record_hash()
            .and_then(|()| self.recorder.take().map_or(Ok(()), |mut file| file.end()));
        let screenshot = self.options.screenshot.as_ref().map_or(Ok(()), |path| {
            render(&self.picture(), self.file_viewport(), self.stage.frame(1.0).time)?
                .save_png(path)
        });
        let matched = self.check_replay();
        [self.flush(), recorded, self.finish_gif(), screenshot, matched].into_iter().collect()
    }
}
