//! A square that W, A, S and D move.

use roundel::{Canvas, Color, Frame, Game, Result, Scene, Smooth, Tick, Trace, Vec2};

use crate::values::between;

const WORLD: Vec2 = Vec2::new(800.0, 600.0);

#[derive(clap::Args, Clone, Copy)]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    /// The square's width and height
    #[arg(long, value_name = "N", default_value = "50", value_parser = between(1.0, WORLD.y))]
    side: f64,
    /// Units a second on each axis
    #[arg(long, value_name = "V", default_value = "300", value_parser = between(0.0, 1e9))]
    speed: f64,
    /// The square's colour
    #[arg(long, value_name = "C", default_value = "red")]
    color: Color,
    /// The world's colour
    #[arg(long, value_name = "C", default_value = "black")]
    background: Color,
}

pub fn scene(flags: Flags) -> Result<Scene> {
    let position = Smooth::new(Vec2::splat(100.0).min(WORLD - flags.side));
    let scene = Scene::new("square", (WORLD.x as u32, WORLD.y as u32), move |_| Square {
        flags,
        position,
        velocity: Vec2::ZERO,
    });
    Ok(scene.pixel_size(2).help("W A S D: move"))
}

pub struct Square {
    flags: Flags,
    /// The top left corner.
    pub position: Smooth<Vec2>,
    velocity: Vec2,
}

impl Game for Square {
    fn update(&mut self, tick: &mut Tick) {
        let wanted = tick.input.wasd() * self.flags.speed;
        let free = self.position.get() + wanted * tick.dt;
        let inside = free.clamp(Vec2::ZERO, WORLD - self.flags.side);
        self.velocity = Vec2::select(inside.cmpeq(free), wanted, Vec2::ZERO);
        self.position.set(tick, inside);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.fill_rect(canvas.bounds(), self.flags.background);
        let square = frame.camera.rect(self.position.at(frame), Vec2::splat(self.flags.side));
        canvas.fill_rect(square.kept_inside(canvas.bounds()), self.flags.color);
    }

    fn trace(&self, trace: &mut Trace) {
        trace.motion(self.position.get(), self.velocity);
    }
}
