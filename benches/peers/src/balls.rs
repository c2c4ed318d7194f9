//! The simulation of `roundel ball --count 1000000 --radius 4`, for contenders to draw.

use roundel::{Camera, Color, Point, Rect, Rng, Vec2};

// The scene's own code, so that this times what the program runs.
#[expect(dead_code, reason = "each contender draws in its own way")]
#[path = "../../../src/bin/roundel/scenes/ball/motion.rs"]
mod motion;

pub struct Balls(Vec<motion::Ball>);

const WORLD: Vec2 = Vec2::new(800.0, 600.0);
const SCREEN: Point = Point::new(400, 300);

impl Balls {
    pub fn new() -> Self {
        Self(motion::Ball::crowd(1_000_000, &mut Rng::with_seed(1), 4.0, WORLD))
    }

    /// Runs a tick, and gives each ball's box on screen.
    pub fn tick(&mut self) -> impl Iterator<Item = (Rect, Color)> {
        self.0.iter_mut().for_each(|ball| *ball = ball.after(1.0 / 60.0, WORLD));
        let (camera, lag) = std::hint::black_box((Camera::new(2.0), 0.004));
        self.0.iter().map(move |ball| {
            (ball.after(-lag, WORLD).square(camera, Rect::at((0, 0), SCREEN)), ball.color)
        })
    }
}
