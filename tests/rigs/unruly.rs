//! A game that misbehaves on demand, for the tests in `tests/program`.

use std::path::PathBuf;
use std::time::Duration;

use roundel::{Canvas, Color, Frame, Game, Image, Options, Scene, Tick};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Trouble {
    PanicInUpdate,
    /// Only at a moment between two ticks, which a headless run never draws.
    PanicInDraw,
    Exit,
    Hang,
    /// The one tick takes a second.
    Dawdle,
    /// Every draw takes 33 ms.
    DrawSlowly,
    /// It draws on whatever the canvas starts with.
    FloodFill,
    /// It checks its frame against `golden.png`.
    CheckGolden,
}

#[derive(clap::Parser)]
struct Flags {
    #[arg(long)]
    trouble: Option<Trouble>,
    /// The tick at which the trouble comes
    #[arg(long, default_value_t = 100)]
    at: u64,
    /// A file that the game reads by itself
    #[arg(long, short)]
    level: Option<PathBuf>,
    /// The game's own name for --screenshot
    #[arg(long)]
    out: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

struct Unruly(Option<Trouble>, u64);

impl Game for Unruly {
    fn update(&mut self, tick: &mut Tick) {
        let Self(Some(trouble), at) = *self else { return };
        if tick.number != at {
            return;
        }
        tick.log("last words");
        match trouble {
            Trouble::PanicInUpdate => panic!("trouble in update"),
            Trouble::Exit => std::process::exit(7),
            Trouble::Hang | Trouble::Dawdle => {
                eprintln!("waiting");
                std::thread::sleep(Duration::from_secs(if trouble == Trouble::Hang {
                    999
                } else {
                    1
                }));
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        match self.0 {
            Some(Trouble::PanicInDraw) if frame.tick >= self.1 && frame.between < 1.0 => {
                panic!("trouble in draw")
            }
            Some(Trouble::DrawSlowly) => std::thread::sleep(Duration::from_millis(33)),
            Some(Trouble::FloodFill) => {
                canvas.line((32, 0), (32, 31), Color::WHITE);
                if canvas.pixel((0, 0)) == Some(Color::BLACK) {
                    canvas.flood_fill((0, 0), Color::RED);
                }
                return;
            }
            _ => {}
        }
        canvas.text((0, 12), frame.tick.to_string(), Color::WHITE);
    }
}

fn main() -> std::process::ExitCode {
    let Flags { trouble, at, out, mut options, .. } = roundel::parse_flags();
    if trouble == Some(Trouble::CheckGolden) {
        let checked = Image::new(1, 1).and_then(|image| image.check_golden("golden.png"));
        return checked.map_or_else(Into::into, |()| std::process::ExitCode::SUCCESS);
    }
    options.screenshot = options.screenshot.or(out);
    // No argument names this file.
    let _ = Image::load_png("art.png");
    let scene = Scene::new("unruly", (64, 32), move |_| Unruly(trouble, at));
    roundel::run_with(scene.title("Roundel: unruly").help("Arrows: nothing"), options)
}
