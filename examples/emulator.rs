//! An emulator's screen: palette indices drawn in one call, with pixels 8 wide for every
//! 7 high.

use roundel::{Canvas, Color, Frame, Game, Palette, Rect, Scene, Sprite, Tick};

const WIDTH: usize = 256;
const HEIGHT: usize = 240;

/// Stands in for a console: one palette index for each pixel.
struct Machine {
    video: Vec<u8>,
}

impl Game for Machine {
    fn update(&mut self, tick: &mut Tick) {
        for (index, byte) in self.video.iter_mut().enumerate() {
            let (x, y) = (index % WIDTH + tick.number as usize, index / WIDTH);
            *byte = ((x ^ y) / 8 % 16) as u8;
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.sprite((0, 0), Sprite::indexed(&self.video, WIDTH, &Palette::PICO_8));
        // The drawing calls still work on top.
        canvas.fill_rounded_rect(Rect::new(4, 4, 112, 16), 4, Color::BLACK.with_alpha(200));
        canvas.text((10, 8), format!("FRAME {}", frame.tick), Color::WHITE);
    }
}

fn main() -> std::process::ExitCode {
    let start = |_: &mut _| Machine { video: vec![0; WIDTH * HEIGHT] };
    roundel::run(Scene::new("Emulator", (WIDTH, HEIGHT), start).pixel_aspect(8, 7))
}
