//! A torch in the dark. Move it with the mouse.

use roundel::{BlendMode, Canvas, Color, Frame, Game, Pattern, Point, Scene, Tick};

struct Cellar {
    torch: Point,
    reach: i32,
}

impl Game for Cellar {
    fn update(&mut self, tick: &mut Tick) {
        self.torch = tick.input.mouse().unwrap_or(self.torch);
        if tick.number.is_multiple_of(5) {
            self.reach = tick.rng.range(76..=82);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        let bricks = [0xff, 0x80, 0x80, 0x80, 0xff, 0x08, 0x08, 0x08];
        canvas.fill_rect(
            canvas.bounds(),
            Pattern::new(bricks, Color::hex(0x4a3030), Color::hex(0xa86048)),
        );
        canvas.text((228, 150), "TREASURE", Color::YELLOW);

        canvas.layer(Color::BLACK.with_alpha(245), |dark| {
            dark.blended(BlendMode::Erase).soft_circle(self.torch, self.reach, Color::WHITE);
        });
        canvas.blended(BlendMode::Add).soft_circle(
            self.torch,
            self.reach / 4,
            Color::hex(0xffb040),
        );
    }
}

fn main() -> std::process::ExitCode {
    roundel::run(Scene::new("Torch", (320, 180), |_| Cellar {
        torch: Point::new(160, 90),
        reach: 80,
    }))
}
