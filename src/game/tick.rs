//! The [`Game`] trait, and what its two methods are given.

use std::any::Any;

use super::{Input, Rng, Trace};
use crate::draw::Canvas;
use crate::geometry::Camera;

/// A game: state that moves on in fixed ticks, and is drawn whenever a frame is due.
///
/// A game that takes its input, time and randomness only from [`Tick`] plays the
/// same at any frame rate, and replays exactly.
pub trait Game: Any {
    /// Moves the game on by one tick.
    fn update(&mut self, tick: &mut Tick);

    /// Draws the game. The canvas starts out black.
    fn draw(&self, canvas: &mut Canvas, frame: Frame);

    /// Adds the game's own fields to a line of `--trace`.
    fn trace(&self, _trace: &mut Trace) {}
}

/// Everything that one [`Game::update`] may depend on.
#[derive(Debug)]
pub struct Tick<'a> {
    /// The keys and the mouse.
    pub input: &'a Input,
    /// Random numbers from the run's seed.
    pub rng: &'a mut Rng,
    /// The length of this tick, in seconds.
    pub dt: f64,
    /// Which tick of this scene it is, from 1.
    pub number: u64,
    /// Turns the mouse's pixel into world units; the same as [`Frame::camera`].
    pub camera: Camera,
    pub(crate) requests: &'a mut Requests,
}

/// What a game asked for during one tick.
#[derive(Debug, Default)]
pub(crate) struct Requests {
    pub quit: bool,
    pub restart: bool,
    pub log: Vec<String>,
}

impl Tick<'_> {
    /// Ends the run after this tick.
    pub fn quit(&mut self) {
        self.requests.quit = true;
    }

    /// Starts the scene again after this tick. Unlike with F5, the random numbers go on, so
    /// the next game differs.
    pub fn restart(&mut self) {
        self.requests.restart = true;
    }

    /// Prints a line on standard error. A test finds it in [`Headless::log`](crate::Headless::log).
    pub fn log(&mut self, line: impl Into<String>) {
        self.requests.log.push(line.into());
    }
}

/// The moment that one [`Game::draw`] shows: somewhere between the last two ticks.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// How far from the tick before last (0) to the last tick (1).
    pub between: f64,
    /// How many seconds before the last tick.
    pub lag: f64,
    /// How many seconds of play since the scene started.
    pub time: f64,
    /// The last tick's [`number`](Tick::number); 0 before the first.
    pub tick: u64,
    /// Turns world units into pixels, at the run's pixel size.
    pub camera: Camera,
}
