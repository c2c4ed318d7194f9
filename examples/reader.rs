//! A program that takes a plain argument: `cargo run --example reader -- README.md`.

use roundel::{Canvas, Color, Font, Frame, Game, Key, Scene, Text, Tick};

struct Reader {
    text: String,
    scroll: f64,
}

impl Game for Reader {
    fn update(&mut self, tick: &mut Tick) {
        let speed = 120.0 * tick.input.axis([Key::Up, Key::W], [Key::Down, Key::S]);
        self.scroll = (self.scroll + speed * tick.dt).max(0.0);
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        let page = Text::new(&self.text).font(Font::small()).wrap(248).line_gap(1);
        canvas.text((4, 4.0 - self.scroll), page, Color::WHITE);
    }
}

fn main() -> std::process::ExitCode {
    let ([path], options) = roundel::parse_arguments(["FILE"]);
    let start = move |_: &mut _| Ok(Reader { text: std::fs::read_to_string(&path)?, scroll: 0.0 });
    roundel::run_with(Scene::try_new("Reader", (256, 144), start).help("Up, Down: scroll"), options)
}
