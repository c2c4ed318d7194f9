//! A ball that is dropped, bounces lower each time, and comes to rest.

use roundel::{Canvas, Color, Frame, Game, Key, Result, Scene, Smooth, Tick, Trace, Vec2};

use crate::values::between;

const SIDE: f64 = 600.0;
const DROP: Vec2 = Vec2::new(300.0, 50.0);
/// A bounce lower than this is the last.
const LOWEST_BOUNCE: f64 = 0.05;

#[derive(clap::Args, Clone, Copy)]
#[command(allow_negative_numbers = true)]
pub struct Flags {
    /// The pull, in units a second each second
    #[arg(long, value_name = "G", default_value = "5000", value_parser = between(0.0, 1e6))]
    gravity: f64,
    /// The share of its speed that the ball keeps in a bounce
    #[arg(long, value_name = "E", default_value = "0.8", value_parser = between(0.0, 1.0))]
    restitution: f64,
    /// The ball's radius
    #[arg(long, value_name = "R", default_value = "20", value_parser = between(0.01, SIDE / 2.0))]
    radius: f64,
    /// The ball's colour
    #[arg(long, value_name = "C", default_value = "white")]
    color: Color,
    /// The world's colour
    #[arg(long, value_name = "C", default_value = "black")]
    background: Color,
}

pub fn scene(flags: Flags) -> Result<Scene> {
    let scene = Scene::new("gravity", (SIDE as u32, SIDE as u32), move |_| Falling::new(flags));
    Ok(scene.pixel_size(2).tick_rate(100).help("Space: drop again"))
}

pub struct Falling {
    flags: Flags,
    pub y: Smooth<f64>,
    /// The mean velocity over the last tick, which is the true one half a tick ago.
    pub vy: f64,
    /// The length of the last tick, if there was one.
    dt: Option<f64>,
    resting: bool,
}

impl Falling {
    fn new(flags: Flags) -> Self {
        Self { flags, y: Smooth::new(DROP.y.max(flags.radius)), vy: 0.0, dt: None, resting: false }
    }

    /// Plays a tick that has a bounce in it along the true parabola. Clamping to the floor
    /// would lose height.
    fn bounce(&mut self, tick: &Tick) {
        let Flags { gravity, restitution, radius, .. } = self.flags;
        let floor = SIDE - radius;
        // Updating velocity first gives the drop a small push. It must not come back as height.
        let fastest = (2.0 * gravity * (floor - DROP.y.max(radius))).sqrt();
        let (mut y, mut speed, mut left) =
            (self.y.get(), self.vy + gravity * tick.dt / 2.0, tick.dt);
        loop {
            let impact = (speed * speed + 2.0 * gravity * (floor - y)).sqrt();
            let until_impact = (impact - speed) / gravity;
            if until_impact > left {
                self.y.set(tick, floor.min(y + speed * left + gravity * left * left / 2.0));
                self.vy = speed + gravity * left - gravity * tick.dt / 2.0;
                return;
            }
            (y, speed, left) = (floor, -restitution * impact.min(fastest), left - until_impact);
            if speed * speed <= 2.0 * gravity * LOWEST_BOUNCE {
                self.y.set(tick, floor);
                (self.vy, self.resting) = (0.0, true);
                return;
            }
        }
    }
}

impl Game for Falling {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Space) {
            *self = Self::new(self.flags);
        }
        if self.resting {
            return;
        }
        // If the tick rate has changed, so has the half tick by which `vy` lags.
        self.vy +=
            self.flags.gravity * (self.dt.replace(tick.dt).unwrap_or(tick.dt) - tick.dt) / 2.0;

        let vy = self.vy + self.flags.gravity * tick.dt;
        let y = self.y.get() + vy * tick.dt;
        if y <= SIDE - self.flags.radius {
            self.vy = vy;
            self.y.set(tick, y);
        } else {
            self.bounce(tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let Flags { radius, color, background, .. } = self.flags;
        canvas.fill_rect(canvas.bounds(), background);
        let square = frame
            .camera
            .rect(Vec2::new(DROP.x, self.y.at(frame)) - radius, Vec2::splat(2.0 * radius));
        canvas.fill_ellipse(square.kept_inside(canvas.bounds()), color);
    }

    fn trace(&self, trace: &mut Trace) {
        trace.motion(Vec2::new(DROP.x, self.y.get()), Vec2::new(0.0, self.vy));
    }
}
