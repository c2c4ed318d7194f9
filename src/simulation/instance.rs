//! One scene in play: its game, its random numbers and its own count of ticks.

use super::setup::Setup;
use crate::draw::{Canvas, Color, Image};
use crate::error::Result;
use crate::game::{Frame, Game, Input, Requests, Rng, Scene, Tick};
use crate::geometry::{Camera, Point};

pub(crate) struct Instance {
    pub scene: Scene,
    pub setup: Setup,
    /// The framebuffer's size.
    pub size: Point,
    pub game: Box<dyn Game>,
    rng: Rng,
    /// The moment of the last tick, and that tick's length.
    last_tick: Frame,
    dt: f64,
}

impl Instance {
    /// Starts the one of `scenes` that `setup` names.
    pub(super) fn start(scenes: &[Scene], setup: Setup, seed: u64) -> Result<Self> {
        let (scene, size) = setup.find(scenes)?;
        let mut rng = Rng::with_seed(seed);
        let camera = Camera::new(setup.pixel_size.into());
        Ok(Self {
            game: (scene.start)(&mut rng)?,
            scene: scene.clone(),
            setup,
            size,
            rng,
            last_tick: Frame { between: 1.0, lag: 0.0, time: 0.0, tick: 0, camera },
            dt: 0.0,
        })
    }

    /// Runs one tick of `dt` seconds.
    #[inline]
    pub(super) fn update(&mut self, input: &Input, dt: f64, requests: &mut Requests) -> Result<()> {
        self.dt = dt;
        self.last_tick.tick += 1;
        self.last_tick.time += dt;
        let Frame { tick: number, camera, .. } = self.last_tick;
        self.game.update(&mut Tick { input, rng: &mut self.rng, dt, number, camera, requests });
        if requests.restart {
            self.game = (self.scene.start)(&mut self.rng)?;
            (self.last_tick.tick, self.last_tick.time, self.dt) = (0, 0.0, 0.0);
        }
        Ok(())
    }

    /// The moment that lies `between` the last two ticks.
    pub fn frame(&self, between: f64) -> Frame {
        let lag = (1.0 - between) * self.dt;
        Frame { between, lag, time: self.last_tick.time - lag, ..self.last_tick }
    }

    /// Draws on black. Nothing of an earlier frame stays, so the picture cannot depend on the
    /// frame rate.
    pub fn draw(&self, canvas: &mut Canvas, between: f64) {
        canvas.clear(Color::BLACK);
        self.game.draw(canvas, self.frame(between));
    }

    /// The frame at the last tick. It is opaque, as on screen.
    pub fn picture(&self) -> Image {
        let picture = Image::new(self.size.x as u32, self.size.y as u32);
        let mut picture = picture.expect("a setup's size is within the limit");
        self.draw(&mut picture.canvas(), 1.0);
        for pixel in picture.pixels_mut() {
            *pixel = (u32::from_le_bytes(*pixel) | 0xff << 24).to_le_bytes();
        }
        picture
    }

    /// Draws the same frame as [`draw`](Self::draw), and shows how often the game wrote each
    /// pixel.
    #[cfg(feature = "software-window")]
    pub fn draw_overdraw(&self, canvas: &mut Canvas, between: f64) {
        canvas.clear(Color::BLACK);
        canvas.show_overdraw(|canvas| self.game.draw(canvas, self.frame(between)));
    }
}
