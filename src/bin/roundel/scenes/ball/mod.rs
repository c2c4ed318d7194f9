//! A ball that bounces off all four walls, or a great many.

mod crowd;
mod motion;

use crowd::Crowd;
use motion::Ball;
use roundel::{Canvas, Color, Error, Frame, Game, Result, Rng, Scene, Tick, Trace, Vec2};

use crate::values::{between, pair, size};

#[derive(clap::Args, Clone, PartialEq)]
#[group(id = "ball")]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    /// The ball's radius, in world units
    #[arg(long, value_name = "R", default_value = "20", value_parser = between(0.01, 1e9))]
    radius: f64,
    /// Where its centre starts [default: the middle of the world]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = pair)]
    position: Option<Vec2>,
    /// Its velocity, in units a second
    #[arg(long, value_name = "X,Y", default_value = "300,250", allow_hyphen_values = true)]
    #[arg(value_parser = pair)]
    velocity: Vec2,
    /// Its colour: a name or hex
    #[arg(long, value_name = "C", default_value = "red")]
    color: Color,
    /// The world's colour
    #[arg(long, value_name = "C", default_value = "black")]
    background: Color,
    /// The world's size, in world units
    #[arg(long, value_name = "WxH", default_value = "800x600", value_parser = size)]
    size: (u32, u32),
    /// How many balls, up to ten million; all but the first are random
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    count: u32,
}

pub fn scene(flags: Flags) -> Result<Scene> {
    let world = Vec2::new(flags.size.0.into(), flags.size.1.into());
    let Flags { radius, velocity, color, background, count, .. } = flags;
    if 2.0 * radius > world.min_element() {
        let most = world.min_element() / 2.0;
        return Err(Error::invalid(format!(
            "--radius {radius} is too large for the world; give at most {most}, or a larger --size"
        )));
    }
    let position = flags.position.unwrap_or(world / 2.0);
    if position.clamp(Vec2::splat(radius), world - radius) != position {
        let Vec2 { x, y } = world - radius;
        return Err(Error::invalid(format!(
            "--position puts the ball through a wall; give from {radius},{radius} to {x},{y}"
        )));
    }
    let first = Ball { position, velocity, radius, color };
    let start = move |rng: &mut Rng| {
        let crowd = Crowd::new(Ball::crowd(count - 1, rng, radius, world), world);
        Balls { first, crowd, world, background }
    };
    Ok(Scene::new("ball", flags.size, start).pixel_size(2))
}

pub struct Balls {
    /// The ball that the options describe. It is drawn last, on top of the others.
    pub first: Ball,
    pub crowd: Crowd,
    world: Vec2,
    background: Color,
}

impl Game for Balls {
    fn update(&mut self, tick: &mut Tick) {
        self.first = self.first.after(tick.dt, self.world);
        self.crowd.advance(tick.dt);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.fill_rect(canvas.bounds(), self.background);
        self.crowd.draw(canvas, frame);
        self.first.draw(canvas, frame, self.world);
    }

    fn trace(&self, trace: &mut Trace) {
        trace.motion(self.first.position, self.first.velocity);
    }
}
