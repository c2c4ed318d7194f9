//! The simulation: a scene in play, the step that moves it on, and the commands that it obeys.

use super::command::{Change, Command};
use super::instance::Instance;
use super::setup::Setup;
use crate::error::Result;
use crate::game::{Game, Input, Requests, Scene};
use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Running,
    Paused,
    /// Paused, with one tick allowed.
    Stepping,
}

pub(crate) struct Simulation {
    scenes: Vec<Scene>,
    seed: u64,
    current: Instance,
    state: State,
    has_quit: bool,
    /// Ticks and seconds of play, over all scenes and restarts.
    ticks: u64,
    seconds: f64,
    /// What the game has asked for in the tick that is running.
    requests: Requests,
}

impl Simulation {
    pub fn new(scenes: Vec<Scene>, first: Setup, seed: u64) -> Result<Self> {
        Ok(Self {
            current: Instance::start(&scenes, first, seed)?,
            scenes,
            seed,
            state: State::Running,
            has_quit: false,
            ticks: 0,
            seconds: 0.0,
            requests: Requests::default(),
        })
    }

    /// Whether a tick may run: the game is not paused, and has not quit.
    pub fn is_ready(&self) -> bool {
        self.state != State::Paused && !self.has_quit
    }

    /// Runs one tick, and gives what the game asked for.
    #[inline]
    pub fn step(&mut self, input: &Input) -> Result<Requests> {
        debug_assert!(self.is_ready());
        if self.state == State::Stepping {
            self.state = State::Paused;
        }
        let dt = 1.0 / self.current.setup.tick_rate.hertz();
        self.ticks += 1;
        self.seconds += dt;
        self.current.update(input, dt, &mut self.requests)?;
        self.has_quit = self.requests.quit;
        Ok(std::mem::take(&mut self.requests))
    }

    /// What the game had asked for in a step that failed or panicked.
    pub fn take_unfinished_requests(&mut self) -> Requests {
        std::mem::take(&mut self.requests)
    }

    /// Obeys a command. If a scene fails to start, the one before it goes on.
    pub fn apply(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Pause => self.state = State::Paused,
            Command::Resume => self.state = State::Running,
            Command::Step => self.state = State::Stepping,
            Command::Change(Change::Restart) => self.start(self.current.setup.clone())?,
            Command::Change(Change::Scene(setup)) => self.start(setup)?,
            Command::Change(Change::TickRate(rate)) => self.current.setup.tick_rate = rate,
        }
        Ok(())
    }

    fn start(&mut self, setup: Setup) -> Result<()> {
        self.current = Instance::start(&self.scenes, setup, self.seed)?;
        Ok(())
    }

    /// The size that the framebuffer will have after `change`.
    pub fn size_after(&self, change: &Change) -> Result<Point> {
        match change {
            Change::Scene(setup) => Ok(setup.find(&self.scenes)?.1),
            Change::Restart | Change::TickRate(_) => Ok(self.current.size),
        }
    }

    /// The scene in play.
    pub fn current(&self) -> &Instance {
        &self.current
    }

    /// The game, for a test to put in some situation.
    pub fn game_mut(&mut self) -> &mut dyn Game {
        self.current.game.as_mut()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    pub fn is_paused(&self) -> bool {
        self.state != State::Running
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}
