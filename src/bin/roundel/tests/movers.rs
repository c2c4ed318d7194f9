//! The dot and the square.

use roundel::{Color, Headless, Image, Key, Vec2};

use super::{RATES, start};
use crate::parse_scene_flags as flags;
use crate::scenes::{dot, square};

/// Runs some ticks with `keys` held.
fn hold<'a>(run: &'a mut Headless, keys: &[Key], ticks: u32) -> &'a Headless {
    let now = run.ticks();
    keys.iter().for_each(|&key| _ = run.hold(key, now..now + u64::from(ticks)));
    run.run(ticks.into()).unwrap()
}

#[test]
fn the_dot_moves_at_600_cancels_opposites_and_stops_flush() {
    for rate in RATES {
        let mut run = start(dot::scene(flags("")), rate);
        let mut after = |keys: &[Key]| {
            let game = hold(&mut run, keys, rate).game::<dot::Dot>().unwrap();
            (game.position.get(), game.velocity)
        };
        assert_eq!(after(&[Key::Left, Key::Up]), (Vec2::ZERO, Vec2::ZERO));
        let (position, velocity) = after(&[Key::Right, Key::Down]);
        assert!(
            position.distance(Vec2::new(600.0, 460.0)) < 1e-6 && velocity == Vec2::new(600.0, 0.0),
            "at {rate} Hz"
        );
        assert_eq!(after(&[Key::Right, Key::Left]), (position, Vec2::ZERO));
        assert_eq!(after(&[Key::Right]).0, Vec2::new(620.0, 460.0));
        let frame = run.frame();
        assert_eq!(
            [(639, 470), (630, 479), (639, 479)].map(|at| frame.pixel(at).unwrap()),
            [Color::BLACK, Color::BLACK, Color::WHITE]
        );
    }
}

#[test]
fn a_sprite_keeps_every_pixel_and_sets_the_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    Image::from_rows(&["#.#", ".#."], &[('#', Color::RED)]).unwrap().save_png(&file).unwrap();
    let mut run = start(dot::scene(flags(&format!("--sprite {}", file.path().display()))), 60);
    let frame = hold(&mut run, &[Key::Right, Key::Down], 120).frame();
    let red: Vec<usize> = frame
        .colors()
        .enumerate()
        .filter(|pixel| pixel.1 == Color::RED)
        .map(|pixel| pixel.0)
        .collect();
    assert_eq!(red, [478 * 640 + 637, 478 * 640 + 639, 479 * 640 + 638]);

    Image::new(641, 2).unwrap().save_png(&file).unwrap();
    assert!(dot::scene(flags(&format!("--sprite {}", file.path().display()))).is_err());
}

#[test]
fn the_square_moves_at_300_by_fractions_and_is_clamped() {
    for rate in RATES {
        let mut run = start(square::scene(flags("")), rate);
        let mut after = |keys: &[Key], ticks| {
            hold(&mut run, keys, ticks).game::<square::Square>().unwrap().position.get()
        };
        assert!(after(&[Key::D, Key::S], rate).distance(Vec2::splat(400.0)) < 1e-6);
        assert!((after(&[Key::A], 1).x - (400.0 - 300.0 / f64::from(rate))).abs() < 1e-6);
        assert_eq!(after(&[Key::D, Key::S], 3 * rate), Vec2::new(750.0, 550.0));
        assert_eq!(after(&[Key::A, Key::W], 3 * rate), Vec2::ZERO);
    }
}
