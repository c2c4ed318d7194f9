//! The runtime and the file formats, through the library, with no display.

mod commands;
mod endings;
mod gifs;
mod input;
mod palette_files;
mod png_files;
mod random;
mod replays;
mod running;

use roundel::{Canvas, Frame, Game, Scene, Tick};

/// A game that is only a drawing.
struct Drawing<F>(F);

impl<F: Fn(&mut Canvas, Frame) + 'static> Game for Drawing<F> {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        self.0(canvas, frame);
    }
}

fn drawing(size: (u32, u32), draw: impl Fn(&mut Canvas, Frame) + Copy + 'static) -> Scene {
    Scene::new(&format!("{size:?}"), size, move |_| Drawing(draw))
}

/// Calls `parse` on copies of `sample` with a few bytes changed, dropped or repeated.
fn fuzz(sample: &[u8], mut parse: impl FnMut(&[u8])) {
    let factor = std::env::var("ROUNDEL_CASES").map_or(1, |factor| factor.parse().unwrap());
    for seed in 0..1000 * factor {
        let (mut rng, mut bytes) = (fastrand::Rng::with_seed(seed), sample.to_vec());
        for _ in 0..rng.u8(1..4) {
            let (at, other) = (rng.usize(..bytes.len()), rng.usize(..sample.len()));
            match rng.u8(..5) {
                0 => bytes[at] = rng.u8(..),
                1 => bytes[at] = sample[other],
                2 => bytes.truncate(at + 1),
                3 => drop(
                    bytes.splice(
                        at..at + 1,
                        rng.choice(["-1", "0", "1e999", "99999999999", "é", "\n", " "])
                            .unwrap()
                            .bytes(),
                    ),
                ),
                _ => drop(
                    bytes.splice(at..at, sample[other..].iter().copied().take(rng.usize(..80))),
                ),
            }
        }
        parse(&bytes);
    }
}
