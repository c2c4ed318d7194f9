//! Textured triangles with depth, beside euc, retrofire and Mesa's llvmpipe.

mod euc;
#[cfg(feature = "llvmpipe")]
mod llvmpipe;
mod ours;
mod retrofire;
mod scenes;

use std::time::{Duration, Instant};

use roundel::SimdLevel;

use crate::contenders::PLAIN;
use crate::measure::Screen;
use crate::report::print_machine;
use scenes::Scene;

/// A renderer with its own buffers, made ready for one scene.
trait Renderer {
    /// Clears the colours and the depths, and draws the scene. This is what is timed.
    fn draw(&mut self);

    fn picture(&self) -> Vec<[u8; 4]>;
}

type Start = fn(&Scene) -> Result<Box<dyn Renderer + '_>, String>;

const PEERS: &[(&str, Start)] = &[
    ("euc", euc::start),
    ("retrofire", retrofire::start),
    #[cfg(feature = "llvmpipe")]
    ("llvmpipe", llvmpipe::start),
];

pub fn run(
    level: SimdLevel,
    screen: &Screen,
    is_plain: bool,
    budget: Duration,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<(), String> {
    let scenes = scenes::all(screen.size(), is_wanted);
    if scenes.is_empty() {
        return Err(crate::NO_SUCH_WORKLOAD.into());
    }
    let names = if is_plain { vec![PLAIN] } else { PEERS.iter().map(|peer| peer.0).collect() };
    print_machine(level, screen, &names);
    println!("| scene, µs a frame | triangles | Roundel | {} | ratio |", names.join(" | "));
    println!("|---|{}", "--:|".repeat(names.len() + 3));
    for scene in &scenes {
        let mut renderers = vec![ours::start(scene, level, true)];
        match is_plain {
            true => renderers.push(ours::start(scene, level, false)),
            false => {
                for (_, start) in PEERS {
                    renderers.push(start(scene)?);
                }
            }
        }
        let times = fastest_times(&mut renderers, budget);
        for (name, renderer) in names.iter().zip(&renderers[1..]) {
            check_likeness(&renderers[0].picture(), &renderer.picture())
                .map_err(|fault| format!("in {:?}, {name} {fault}", scene.name))?;
        }
        // The ratio is to the Rust libraries, which come first.
        let ratio = times[1..].iter().take(2).copied().fold(f64::MAX, f64::min) / times[0];
        let cells = Vec::from_iter(times.iter().map(|time| format!("{time:.0}"))).join(" | ");
        println!("| {} | {} | {cells} | {ratio:.1} |", scene.name, scene.mesh.triangles.len());
    }
    Ok(())
}

/// They take turns, and each one's best frame counts, in microseconds.
fn fastest_times(renderers: &mut [Box<dyn Renderer + '_>], budget: Duration) -> Vec<f64> {
    let (mut best, began, mut round) = (vec![f64::MAX; renderers.len()], Instant::now(), 0);
    while round < 3 || began.elapsed() < budget {
        for (renderer, best) in renderers.iter_mut().zip(&mut best) {
            // The first frame brings the renderer's buffers back into the cache.
            for _ in 0..2 {
                let started = Instant::now();
                renderer.draw();
                *best = best.min(started.elapsed().as_secs_f64() * 1e6);
            }
        }
        round += 1;
    }
    best
}

/// Rounding differs, but nearly every pixel that either has drawn must have the same texel in it.
fn check_likeness(ours: &[[u8; 4]], theirs: &[[u8; 4]]) -> Result<(), String> {
    let drawn = ours.iter().zip(theirs).filter(|(a, b)| a[..3] != [0; 3] || b[..3] != [0; 3]);
    let is_alike = |(a, b): &(&[u8; 4], &[u8; 4])| (0..3).all(|at| a[at].abs_diff(b[at]) <= 3);
    let share = 100.0 * drawn.clone().filter(is_alike).count() as f64 / drawn.count() as f64;
    if share >= 97.0 { Ok(()) } else { Err(format!("agrees on only {share:.1}% of the pixels")) }
}
