//! A bouncing ball. The window, the flags, the keys and the captures come with `run`.
use roundel::{Canvas, Color, Frame, Game, Scene, Smooth, Tick, Vec2};

struct Ball {
    position: Smooth<Vec2>,
    velocity: Vec2,
}

impl Game for Ball {
    fn update(&mut self, tick: &mut Tick) {
        let next = self.position.get() + self.velocity * tick.dt;
        for (axis, far_wall) in [(0, 389.0), (1, 289.0)] {
            if next[axis] < 10.0 || next[axis] > far_wall {
                self.velocity[axis] = -self.velocity[axis];
            }
        }
        self.position.set(tick, self.position.get() + self.velocity * tick.dt);
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.fill_circle(self.position.at(frame), 10, Color::RED);
    }
}

fn main() -> std::process::ExitCode {
    roundel::run(Scene::new("Ball", (400, 300), |_| Ball {
        position: Smooth::new(Vec2::new(200.0, 150.0)),
        velocity: Vec2::new(150.0, 125.0),
    }))
}
