//! The scenes, played headless.

mod ball;
mod explain;
mod figures;
mod gravity;
mod lab;
mod movers;
mod pong;
mod solid;

use roundel::{Headless, Key, Options, Result, Scene};

use crate::{defaults, scenes, scenes_from};

const RATES: [u32; 8] = [1, 5, 30, 60, 100, 144, 240, 1000];

fn start(scene: Result<Scene>, tick_rate: u32) -> Headless {
    Headless::with_options(
        scene.unwrap(),
        Options { tick_rate: Some(tick_rate.into()), ..Options::default() },
    )
    .unwrap()
}

#[test]
fn every_scene_looks_like_its_golden_picture() {
    for scene in scenes_from(scenes::ball::scene(defaults()).unwrap()).unwrap() {
        let path = format!("{}/tests/golden/{}.png", env!("CARGO_MANIFEST_DIR"), scene.name());
        let mut run = Headless::new(scene).unwrap();
        run.hold(Key::Right, 0..9).hold(Key::Right, 10..11).hold(Key::S, 0..20).run(60).unwrap();
        run.check_golden(path).unwrap();
    }
}
