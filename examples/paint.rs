//! Painting with the mouse, on an image that lasts from frame to frame.

use roundel::{Canvas, Color, Frame, Game, Image, Key, Palette, Point, Rect, Scene, Tick};

struct Painting {
    paper: Image,
    color: usize,
    width: i32,
    mouse: Option<Point>,
}

fn swatch(index: usize) -> Rect {
    Rect::new(20 * index as i32, 228, 20, 12)
}

impl Game for Painting {
    fn update(&mut self, tick: &mut Tick) {
        let (input, ink) = (tick.input, Palette::PICO_8[self.color]);
        let before = std::mem::replace(&mut self.mouse, input.mouse());
        self.width = (self.width + input.wheel().round() as i32).clamp(1, 30);
        if input.held(Key::MouseLeft) {
            match (0..16).find(|&index| swatch(index).contains(self.mouse)) {
                Some(index) => self.color = index,
                None => {
                    let from = input.click(Key::MouseLeft).or(before);
                    self.paper.canvas().thick_line(from, self.mouse, self.width, ink);
                }
            }
        }
        self.paper.canvas().flood_fill(input.click(Key::MouseRight), ink);
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        canvas.clear(Color::WHITE);
        canvas.sprite((0, 0), &self.paper);
        (0..16).for_each(|index| canvas.fill_rect(swatch(index), Palette::PICO_8[index]));
        canvas.outline_rect(swatch(self.color).inset(1), Color::GRAY);
        canvas.outline_circle(self.mouse, self.width / 2 + 1, Color::GRAY);
    }
}

fn main() -> std::process::ExitCode {
    let start =
        |_: &mut _| Ok(Painting { paper: Image::new(320, 228)?, color: 8, width: 5, mouse: None });
    roundel::run(
        Scene::try_new("Paint", (320, 240), start).help("Left: paint\nRight: fill\nWheel: width"),
    )
}
