use roundel::{Image, Key};

use super::start;
use crate::defaults;
use crate::scenes::solid;

/// The picture after some keys, each pressed for a tick, with the list of switches hidden.
fn after(keys: &[Key]) -> Image {
    let mut run = start(solid::scene(defaults()), 60);
    for (tick, &key) in (0..).step_by(2).zip([Key::H].iter().chain(keys)) {
        run.hold(key, tick..tick + 1);
    }
    // From close by, the near plane has cut the model open, so culling shows too.
    run.hold(Key::W, 0..60).run(110).unwrap().frame().clone()
}

#[test]
fn each_switch_gives_a_picture_of_its_own_and_comes_round_again() {
    use Key::*;
    let switches =
        [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, B, P];
    let mut seen = vec![after(&[])];
    for key in switches {
        let settings = if matches!(key, Digit2 | Digit9) { 3 } else { 2 };
        for presses in 1..settings {
            let picture = after(&vec![key; presses]);
            assert!(!seen.contains(&picture), "{key:?} {presses} times shows nothing new");
            seen.push(picture);
        }
        assert_eq!(after(&vec![key; settings]), seen[0], "{key:?}");
    }
}

#[cfg(feature = "models")]
#[test]
fn a_users_model_is_centred_and_fits_the_picture() {
    use clap::Parser;
    use roundel::{Color, Rect};

    let folder = tempfile::tempdir().unwrap();
    let [model, texture] = ["far.obj", "red.png"].map(|name| folder.path().join(name));
    std::fs::write(
        &model,
        "v 900 70 5\r\nv 940 70 5\r\nv 940 110 5\r\nv 900 110 5\r\nf -1 -2 -3 -4\r\n",
    )
    .unwrap();
    Image::from_rows(&["#"], &[('#', Color::RED)]).unwrap().save_png(&texture).unwrap();
    let words = [
        "roundel",
        "solid",
        "--model",
        model.to_str().unwrap(),
        "--texture",
        texture.to_str().unwrap(),
    ];
    let Some(crate::Choice::Solid(flags)) = crate::Flags::parse_from(words).choice else {
        panic!()
    };

    let run = start(solid::scene(flags), 60);
    let frame = run.frame();
    let is_red = |x, y| frame.pixel((x, y)).is_some_and(|it| it.r > 150 && it.g < 20);
    let shown = Rect::new(95, 55, 130, 125);
    for (x, y) in (0..320).flat_map(|x| (0..240).map(move |y| (x, y))) {
        assert!(is_red(x, y) || !shown.contains((x, y)), "{x}, {y} is bare");
        assert!(!is_red(x, y) || shown.inset(-20).contains((x, y)), "{x}, {y} is covered");
    }
}
