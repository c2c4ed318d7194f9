//! Times whole frames beside Roundel 0.1.0, taking turns on one buffer in one process.

#![forbid(unsafe_code)]

mod art;
mod toolkit;

/// The same frames, compiled once for each version.
macro_rules! frames_on {
    ($module:ident, $version:ident) => {
        mod $module {
            use $version as roundel;
            include!("frames.rs");
        }
    };
}
frames_on!(current, roundel);
frames_on!(released, baseline);

use std::time::{Duration, Instant};

use art::Stage;
use clap::Parser;

/// Draws the next frame on RGBA bytes.
type Draw = Box<dyn FnMut(&mut [u8])>;
/// A frame's name, and how to draw it.
type Frame = (&'static str, Draw);

const SIZES: [(i32, i32); 3] = [(160, 144), (320, 180), (1280, 720)];

#[derive(Parser)]
struct Flags {
    /// Only the frames whose name contains one of these; $ matches its end
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Only the size of this width: 160, 320 or 1280
    #[arg(long, value_name = "W")]
    width: Option<i32>,
    /// Other pictures, places and palettes
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long to time each frame at each size
    #[arg(long, value_name = "MS", default_value_t = 600)]
    budget: u64,
    /// Time the frames that 0.1.0 cannot draw, beside the plain route
    #[arg(long)]
    toolkit: bool,
}

fn main() {
    let flags = Flags::parse();
    let stages = SIZES.iter().filter(|size| flags.width.is_none_or(|width| width == size.0));
    let stages =
        Vec::from_iter(stages.map(|&(width, height)| Stage { width, height, seed: flags.seed }));
    let mut columns = Vec::from_iter(stages.iter().map(|&stage| {
        let (ours, theirs) = match flags.toolkit {
            true => (toolkit::frames(stage, false), toolkit::frames(stage, true)),
            false => (current::frames(stage), released::frames(stage)),
        };
        ours.into_iter().zip(theirs)
    }));

    let heading = |stage: &Stage| format!(" {} by {}, µs | gain |", stage.width, stage.height);
    println!("SIMD level: {}\n", roundel::SimdLevel::best());
    println!("| frame |{}", String::from_iter(stages.iter().map(heading)));
    println!("|---|{}", "--:|--:|".repeat(stages.len()));
    while let Some(row @ [_, ..]) =
        columns.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>().as_deref_mut()
    {
        let name = row[0].0.0;
        if flags.only.is_empty() || flags.only.iter().any(|text| format!("{name}$").contains(text))
        {
            print!("| {name} |");
            for (((_, ours), (_, theirs)), &stage) in row.iter_mut().zip(&stages) {
                let [ours, theirs] = race(name, [ours, theirs], stage, flags.budget);
                print!(" {ours:.*} | {:.2} |", usize::from(ours < 100.0), theirs / ours);
            }
            println!();
        }
    }
}

/// The best time of each, in microseconds.
fn race(name: &str, mut draws: [&mut Draw; 2], stage: Stage, budget: u64) -> [f64; 2] {
    let length = 4 * (stage.width * stage.height) as usize;
    let mut storage = vec![0_u8; length + 64];
    let start = storage.as_ptr().align_offset(64);
    let bytes = &mut storage[start..start + length];

    let [ours, theirs] = draws.each_mut().map(|draw| {
        draw(bytes);
        bytes.to_vec()
    });
    // 0.1.0 found the nearest colour in RGB, not in OKLab, and rotated with fewer bits.
    let different = ours.chunks(4).zip(theirs.chunks(4)).filter(|(a, b)| a != b).count();
    let allowed = if name.contains("rotated") { length / 100_000 } else { 0 };
    assert!(
        different <= allowed || name.contains("mapped"),
        "{different} pixels of {name:?} differ"
    );

    let (began, mut best) = (Instant::now(), [f64::MAX; 2]);
    while began.elapsed() < Duration::from_millis(budget) {
        for (draw, best) in draws.iter_mut().zip(&mut best) {
            let turn = Instant::now();
            while turn.elapsed() < Duration::from_millis(budget / 20) {
                let started = Instant::now();
                draw(bytes);
                *best = best.min(started.elapsed().as_secs_f64() * 1e6);
            }
        }
    }
    best
}
