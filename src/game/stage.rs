//! The game that is playing: its scene, its clock and its random numbers.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::tick::Requests;
use super::{Frame, Game, Input, Scene, Tick};
use crate::draw::{Canvas, Color};
use crate::error::{Error, Result};
use crate::geometry::{Camera, Point};

/// The most pixels a side that a framebuffer, a window or a capture may have. Every GPU has
/// textures this large.
pub(super) const MAX_SIDE: u32 = 8192;

/// What decides how a scene plays and looks, besides the seed and the input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub scene: String,
    pub tick_rate: u32,
    pub pixel_size: u32,
}

/// Something that the runtime does to a game between two ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Restart,
    NextScene,
    TickRate(u32),
}

pub(crate) struct Stage {
    pub scene: Scene,
    pub setup: Setup,
    pub size: Point,
    pub game: Box<dyn Game>,
    pub(super) requests: Requests,
    rng: Rng,
    /// The last tick, and its length.
    frame: Frame,
    dt: f64,
}

impl Stage {
    /// Starts `scene` afresh.
    pub fn new(scene: &Scene, setup: Setup, seed: u64) -> Result<Self> {
        check_tick_rate(setup.tick_rate)?;
        let size = frame_size(scene, setup.pixel_size)?;
        let mut rng = Rng::with_seed(seed);
        let camera = Camera::new(setup.pixel_size.into());
        Ok(Self {
            game: (scene.start)(&mut rng)?,
            scene: scene.clone(),
            setup,
            size,
            requests: Requests::default(),
            rng,
            frame: Frame { between: 1.0, lag: 0.0, time: 0.0, tick: 0, camera },
            dt: 0.0,
        })
    }

    /// Runs one tick, and gives its length.
    pub fn update(&mut self, input: &Input) -> Result<f64> {
        self.dt = 1.0 / f64::from(self.setup.tick_rate);
        self.frame.tick += 1;
        self.frame.time += self.dt;
        self.game.update(&mut Tick {
            input,
            rng: &mut self.rng,
            dt: self.dt,
            number: self.frame.tick,
            camera: self.frame.camera,
            requests: &mut self.requests,
        });
        let dt = self.dt;
        if std::mem::take(&mut self.requests.restart) {
            self.game = (self.scene.start)(&mut self.rng)?;
            (self.frame.tick, self.frame.time, self.dt) = (0, 0.0, 0.0);
        }
        Ok(dt)
    }

    /// The moment that lies `between` the last two ticks.
    pub fn frame(&self, between: f64) -> Frame {
        let lag = (1.0 - between) * self.dt;
        Frame { between, lag, time: self.frame.time - lag, ..self.frame }
    }

    /// Draws on black. Nothing of an earlier frame stays, so the picture cannot depend on the
    /// frame rate.
    pub fn draw(&self, canvas: &mut Canvas, between: f64) {
        canvas.clear(Color::BLACK);
        self.game.draw(canvas, self.frame(between));
    }
}

pub(super) fn check_tick_rate(rate: u32) -> Result<()> {
    match rate {
        1..=1000 => Ok(()),
        _ => Err(Error::invalid(format!(
            "--tick-rate {rate} is out of range; give a whole number from 1 to 1000"
        ))),
    }
}

fn frame_size(scene: &Scene, pixel_size: u32) -> Result<Point> {
    let [width, height] =
        <[u32; 2]>::from(scene.world).map(|side| side.div_ceil(pixel_size.max(1)));
    if pixel_size == 0 || width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return Err(Error::invalid(format!(
            "at --pixel-size {pixel_size} the framebuffer would be {width} by {height}, and each side must be \
             from 1 to {MAX_SIDE}; change --pixel-size or the scene's --size"
        )));
    }
    Ok(Point::new(width as i32, height as i32))
}
