//! A game with a shader and a flag of its own.
//!
//! To edit the shader while it runs, add `--shader examples/ripple.wgsl`.

use roundel::{Align, Canvas, Color, Frame, Game, Options, Scene, Shader, Text, Tick};

#[derive(clap::Parser)]
struct Flags {
    /// What to write above the water
    #[arg(long, default_value = "RIPPLE")]
    word: String,
    #[command(flatten)]
    options: Options,
}

struct Sign(String);

impl Game for Sign {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        canvas.clear(Color::hex(0x1d2b53));
        canvas.fill_circle((190, 30), 18, Color::hex(0xfff1e8));
        canvas.text(
            (120, 64),
            Text::new(&self.0).scale(3).align(Align::Center),
            Color::hex(0xffa300),
        );
    }
}

fn main() -> std::process::ExitCode {
    let Flags { word, mut options } = roundel::parse_flags();
    options.shader.get_or_insert(Shader::Source(include_str!("ripple.wgsl")));
    roundel::run_with(Scene::new("Ripple", (240, 180), move |_| Sign(word.clone())), options)
}
