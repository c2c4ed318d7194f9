//! One run from start to finish: a simulation, where its input comes from, and what records it.

use std::cell::Cell;
use std::time::Instant;

use super::config::{Config, Outputs};
use super::console::say;
use super::open_files::SharedFiles;
use super::recorders::Recorders;
use super::screenshot::Screenshot;
use super::stats::Stats;
use crate::draw::{Canvas, Image};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Scene, Trace};
use crate::present::{Appearance, Viewport};
use crate::record::replay::{Cue, ReplayPlayer};
use crate::simulation::{Change, Command, Latch, Script, Setup, Simulation};

/// Where the lines go that a game logs.
pub(crate) enum Log {
    Print,
    Keep(Vec<String>),
}

/// Why a host ended a run that would have gone on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// By the player, or by a trace's reader that went away.
    Closed,
    Signal,
}

pub(crate) struct Session {
    pub simulation: Simulation,
    pub appearance: Appearance,
    /// Live input. A replay's takes its place.
    pub latch: Latch,
    pub script: Script,
    pub log: Log,
    pub(super) recorders: Recorders,
    pub(super) stats: Option<Stats>,
    replay: Option<ReplayPlayer>,
    /// How each scene starts, in the order of Tab.
    setups: Vec<Setup>,
    last_tick: Option<u64>,
    stop: Option<Stop>,
    /// Set around each call of the game, so it stays set if that panics.
    is_in_game: Cell<bool>,
}

impl Session {
    /// Starts the first scene, or the one that a replay names. It writes no file yet.
    pub fn new(scenes: Vec<Scene>, config: Config, log: Log) -> Result<Self> {
        let Config { replay, overrides, seed, holds, ticks, appearance } = config;
        let setups = overrides.setups(&scenes)?;
        let (first, seed) = match &replay {
            Some(replay) => {
                replay.setups().try_for_each(|setup| setup.find(&scenes).map(drop))?;
                (replay.header.setup.clone(), replay.header.seed)
            }
            None => (setups[0].clone(), seed),
        };
        let (replay, mut script) = (replay.map(ReplayPlayer::new), Script::default());
        holds.into_iter().for_each(|hold| script.add(hold));
        Ok(Self {
            simulation: Simulation::new(scenes, first, seed)?,
            appearance,
            latch: Latch::default(),
            script,
            log,
            recorders: Recorders::new(),
            stats: None,
            last_tick: ticks.into_iter().chain(replay.as_ref().map(ReplayPlayer::last_tick)).min(),
            replay,
            setups,
            stop: None,
            is_in_game: Cell::new(false),
        })
    }

    /// Fails if a picture at the chosen scale would be too large.
    pub fn check_scale(&self) -> Result<()> {
        let (current, scale) = (self.simulation.current(), self.appearance.scale.unwrap_or(1));
        Viewport::at_scale(current.size, self.appearance.pixel_aspect_of(current), scale)
            .check_size()
    }

    /// Opens the recordings. It is apart from `new` so that a window that fails to open
    /// replaces no file. `is_live` says that someone is playing.
    pub fn begin(&mut self, outputs: &Outputs, is_live: bool) -> Result<()> {
        self.calling_game(|session| {
            session.recorders.open(outputs, &session.simulation, &session.appearance, is_live)?;
            session.stats = outputs.stats.then(Stats::new);
            session.follow_cues()
        })
    }

    pub fn files(&self) -> SharedFiles {
        self.recorders.files()
    }

    /// The tick at which `--ticks` or a replay ends the run.
    pub(super) fn last_tick(&self) -> Option<u64> {
        self.last_tick
    }

    fn has_ticks_left(&self) -> bool {
        self.last_tick.is_none_or(|last| self.simulation.ticks() < last)
    }

    /// Whether the run has reached an end of any kind.
    pub fn is_over(&self) -> bool {
        self.stop.is_some() || self.simulation.has_quit() || !self.has_ticks_left()
    }

    /// Whether [`tick`](Self::tick) may be called: the run is neither over nor paused.
    pub(super) fn is_ready(&self) -> bool {
        !self.is_over() && self.simulation.is_ready()
    }

    pub(super) fn stop(&mut self, why: Stop) {
        self.stop.get_or_insert(why);
    }

    /// Runs one tick, and whatever follows from it.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<()> {
        self.calling_game(|session| {
            session.step()?;
            if !session.recorders.after_tick(&session.simulation, &session.appearance)? {
                session.stop(Stop::Closed);
            }
            if session.replay.is_some() { session.follow_cues() } else { Ok(()) }
        })
    }

    #[inline]
    fn step(&mut self) -> Result<()> {
        let ticks = self.simulation.ticks();
        self.script.play(ticks, &mut self.latch);
        let input = match &mut self.replay {
            Some(replay) => replay.input_for(ticks + 1),
            None => self.latch.input(),
        };
        self.recorders.before_tick(&self.simulation, input)?;
        let started = self.stats.is_some().then(Instant::now);
        let stepped = self.simulation.step(input);
        if let Some((stats, started)) = self.stats.as_mut().zip(started) {
            stats.update.add(started);
        }
        self.latch.clear_events();
        match stepped {
            Ok(requests) => self.log.add(requests.log),
            Err(error) => {
                self.log.add(self.simulation.take_unfinished_requests().log);
                return Err(error);
            }
        }
        Ok(())
    }

    /// Obeys the player or a test. A replay makes its own changes, but can be paused.
    pub fn command(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Change(_) if self.replay.is_some() => Ok(()),
            Command::Change(change) => self.calling_game(|session| session.change(change)),
            Command::Step => {
                self.simulation.apply(command)?;
                if self.is_ready() { self.tick() } else { Ok(()) }
            }
            Command::Pause | Command::Resume => self.simulation.apply(command),
        }
    }

    fn change(&mut self, change: Change) -> Result<()> {
        self.recorders.before_change(&self.simulation, &self.appearance, &change)?;
        self.simulation.apply(Command::Change(change))
    }

    /// How the scene starts that is `places` after this one in the order of Tab.
    pub fn setup_after(&self, places: usize) -> &Setup {
        let name = &self.simulation.current().setup.scene;
        let current = self.setups.iter().position(|setup| setup.scene == *name).unwrap_or(0);
        &self.setups[(current + places) % self.setups.len()]
    }

    fn follow_cues(&mut self) -> Result<()> {
        let ticks = self.simulation.ticks();
        while let Some(replay) = &mut self.replay
            && let Some(cue) = replay.cue_after(ticks)
        {
            let current = self.simulation.current();
            match cue {
                Cue::Change(change) => self.change(change)?,
                Cue::CheckFrame(hash) => replay.check_frame(ticks, &current.picture(), &hash),
                // A panic in `update` has come back by now. These are the other places.
                Cue::Panic { between } => {
                    let mut picture = Image::new(current.size.x as u32, current.size.y as u32)?;
                    current.draw(&mut picture.canvas(), between);
                    current.game.trace(&mut Trace::new());
                }
            }
        }
        Ok(())
    }

    /// Draws the moment `between` the last two ticks, in the run's palette.
    pub fn draw(&self, canvas: &mut Canvas, between: f64) {
        self.drawing(between, || self.simulation.current().draw(canvas, between));
        self.appearance.apply_palette(canvas);
    }

    /// The frame at the last tick, as a capture shows it.
    pub fn picture(&self) -> Image {
        self.drawing(1.0, || self.appearance.picture(self.simulation.current()))
    }

    /// Runs `draw`, so that a recording can bring back a panic in it.
    pub(super) fn drawing<T>(&self, between: f64, draw: impl FnOnce() -> T) -> T {
        let was_in_game = self.is_in_game.replace(true);
        self.recorders.note_drawing(Some(between));
        let drawn = draw();
        if !was_in_game {
            self.recorders.note_drawing(None);
        }
        self.is_in_game.set(was_in_game);
        drawn
    }

    #[inline]
    pub(super) fn calling_game<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_in_game = self.is_in_game.replace(true);
        let result = work(self);
        self.is_in_game.set(was_in_game);
        result
    }

    /// Fails unless the run got as far as it was meant to, and matched its replay.
    pub fn verdict(&self) -> Result<()> {
        let (ticks, last) = (self.simulation.ticks(), self.last_tick.unwrap_or(0));
        let is_interrupted =
            self.stop == Some(Stop::Signal) && ticks < last && !self.simulation.has_quit();
        if let Some(replay) = &self.replay {
            replay.verdict(&self.simulation, if is_interrupted { ticks } else { last })?;
        }
        if is_interrupted {
            let message = format!(
                "a signal cut the run short at tick {ticks} of {last}; its files hold the run so far"
            );
            return Err(Error::new(ErrorKind::Interrupted, message));
        }
        Ok(())
    }

    /// Finishes every file, even if one fails, and gives the first failure or the
    /// [`verdict`](Self::verdict).
    pub fn finish(&mut self, screenshot: Option<Screenshot>) -> Result<()> {
        if self.is_in_game.get() {
            return Err(Error::system("the game panicked, and its recordings end there"));
        }
        self.stats.take().into_iter().for_each(say);
        let recorded = self.calling_game(|session| {
            session.recorders.finish(&session.simulation, &session.appearance)
        });
        let (current, appearance) = (self.simulation.current(), &self.appearance);
        let saved = screenshot.map_or(Ok(()), |screenshot| {
            let (viewport, time) = (appearance.file_viewport(current), current.frame(1.0).time);
            screenshot.save(&self.picture(), &appearance.effect, viewport, time)
        });
        recorded.and(saved).and(self.verdict())?;
        let remark = self.replay.as_ref().and_then(|replay| replay.remark(self.simulation.ticks()));
        remark.into_iter().for_each(say);
        Ok(())
    }
}

/// A run that is dropped, or whose game panics, keeps what it has recorded.
impl Drop for Session {
    fn drop(&mut self) {
        self.simulation.take_unfinished_requests().log.into_iter().for_each(say);
        self.recorders.abandon(&self.simulation, self.is_in_game.get());
    }
}

impl Log {
    #[inline]
    fn add(&mut self, lines: Vec<String>) {
        match self {
            _ if lines.is_empty() => {}
            Self::Print => lines.into_iter().for_each(say),
            Self::Keep(kept) => kept.extend(lines),
        }
    }
}
