//! Ticks, input, smoothing and golden pictures.

use roundel::{
    Canvas, Color, ErrorKind, Frame, Game, Headless, Hold, Image, Key, Options, PixelAspect, Rng,
    Scene, Smooth, Tick,
};

use crate::{drawing, fuzz};

/// Walks 8 pixels a tick while D is held, and jumps home on Space.
#[derive(Default)]
struct Walker {
    x: Smooth<f64>,
    seen: Vec<(u32, bool, bool)>,
}

impl Game for Walker {
    fn update(&mut self, tick: &mut Tick) {
        self.seen.push((
            tick.input.presses(Key::D),
            tick.input.held(Key::D),
            tick.input.released(Key::D),
        ));
        if tick.input.held(Key::D) {
            self.x.set(tick, self.x.get() + 3.0);
            self.x.set(tick, self.x.get() + 5.0);
        }
        if tick.input.pressed(Key::Space) {
            self.x.jump(0.0);
        }
        if tick.input.pressed(Key::Q) {
            tick.quit();
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        canvas.set_pixel((self.x.at(frame), 0.0), Color::RED);
    }
}

fn walker() -> Headless {
    Headless::new(Scene::new("walker", (40, 1), |_| Walker::default())).unwrap()
}

#[test]
fn smooth_values_glide_stand_still_and_jump() {
    let places = |run: &Headless| {
        [0.0, 0.25, 1.0].map(|between| {
            run.frame_between(between).colors().position(|color| color == Color::RED).unwrap()
        })
    };
    let mut run = walker();
    assert_eq!(places(run.hold(Key::D, 0..2).run(2).unwrap()), [8, 10, 16]);
    assert_eq!(places(run.run(1).unwrap()), [16, 16, 16]);
    assert_eq!(places(run.tap(Key::D).tap(Key::Space).run(1).unwrap()), [0, 0, 0]);
}

#[test]
fn holds_cover_exactly_their_ticks_and_join_up() {
    let mut run = walker();
    run.hold(Key::D, 1..3).hold(Key::D, 3..4).hold(Key::D, 2..3).hold(Key::D, 5..5).run(6).unwrap();
    run.tap(Key::D).tap(Key::D).run(2).unwrap();
    let idle = (0, false, false);
    let held = (0, true, false);
    assert_eq!(
        run.game::<Walker>().unwrap().seen,
        [idle, (1, true, false), held, held, (0, false, true), idle, (2, true, true), idle]
    );
}

#[test]
fn a_game_can_quit() {
    let mut run = walker();
    assert_eq!(run.hold(Key::Q, 4..9).run(100).unwrap().ticks(), 5);
    assert!(run.is_over());
}

#[test]
fn every_key_has_a_name_that_reads_back() {
    for &key in Key::ALL {
        assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
    }
    for (typed, key) in [
        ("Page-Up", Key::PageUp),
        ("ArrowLeft", Key::Left),
        ("esc", Key::Escape),
        ("ctrl", Key::LeftControl),
        ("-", Key::Minus),
        ("7", Key::Digit7),
    ] {
        assert_eq!(typed.parse(), Ok(key));
    }
}

#[test]
fn bad_settings_from_a_program_are_errors() {
    let scene = |size| drawing(size, |_, _| {});
    let bad = [
        Headless::new(scene((0, 5))),
        Headless::new(scene((8193, 5))),
        Headless::new(scene((5, 5)).tick_rate(0)),
        Headless::new(scene((5, 5)).pixel_size(0)),
        Headless::new(scene((5, 5)).pixel_aspect(0, 1)),
        Headless::new(scene((5, 5)).tick_rate(f64::NAN)),
        // A later scene is checked at the start too.
        Headless::with_options(
            [scene((5, 5)), scene((6, 6)).pixel_aspect(0, 1)],
            Options::default(),
        ),
        Headless::with_options([scene((5, 5)), scene((6, 6)).tick_rate(1001)], Options::default()),
        Headless::with_options([scene((5, 5)), scene((0, 6))], Options::default()),
        Headless::with_options(Vec::new(), Options::default()),
        Headless::with_options([scene((5, 5)), scene((5, 5))], Options::default()),
        Headless::with_options(
            scene((5, 5)),
            Options { fps: Some(f64::NAN), ..Options::default() },
        ),
        Headless::with_options(
            scene((5, 5)),
            Options { pixel_size: Some(2), ..Options::default() },
        ),
    ];
    for result in bad {
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn option_values_that_parse_are_sound() {
    fuzz(b"leftshift:10..600", |bytes| {
        assert!(
            String::from_utf8_lossy(bytes)
                .parse::<Hold>()
                .ok()
                .is_none_or(|hold| hold.ticks.start <= hold.ticks.end)
        );
    });
    fuzz(b"8:7", |bytes| {
        assert!(
            String::from_utf8_lossy(bytes)
                .parse::<PixelAspect>()
                .ok()
                .is_none_or(|aspect| aspect.width > 0 && aspect.height > 0)
        );
    });
    for sample in ["#ff880080", "rgb(1, 2, 3)", "orange"] {
        fuzz(sample.as_bytes(), |bytes| {
            if let Ok(color) = String::from_utf8_lossy(bytes).parse::<Color>() {
                assert_eq!(color.to_string().parse(), Ok(color));
            }
        });
    }
}

#[test]
fn a_golden_mismatch_leaves_a_diff_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (golden, diff) = (folder.path().join("walker.png"), folder.path().join("walker.diff.png"));
    let mut run = walker();
    assert!(run.check_golden(&golden).unwrap_err().to_string().contains("ROUNDEL_BLESS"));
    run.frame().save_png(&golden).unwrap();
    let error = run.tap(Key::D).run(1).unwrap().check_golden(&golden).unwrap_err();
    assert!(error.to_string().starts_with("2 pixels differ"), "{error}");
    assert_eq!(Image::load_png(&diff).unwrap().pixel((8, 0)), Some(Color::MAGENTA));
    run.restart().unwrap().check_golden(&golden).unwrap();
    assert!(!diff.exists());
}

/// Restarts itself when the mouse moves.
struct Restless(u64);

impl Game for Restless {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.moved_mouse().is_some() {
            tick.log(format!("{} at {}", self.0, tick.number));
            tick.restart();
        }
    }

    fn draw(&self, _: &mut Canvas, _: Frame) {}
}

#[test]
fn a_game_restarts_itself_with_new_random_numbers_and_replays_even_if_dropped() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let scene = Scene::new("restless", (1, 1), |rng| Restless(rng.u64(..)));
    let options = Options { record: Some(file.path().into()), ..Options::default() };
    let mut run = Headless::with_options(scene.clone(), options).unwrap();
    run.run(2).unwrap().move_mouse((1, 1)).run(5).unwrap().tap(Key::A).run(5).unwrap();
    run.move_mouse((2, 1)).run(7).unwrap();
    let mut rng = Rng::with_seed(1);
    let expected = [3, 10].map(|tick| format!("{} at {tick}", rng.u64(..)));
    assert_eq!(run.log(), expected);
    drop(run);
    let replay = Headless::replay(scene, &file).unwrap();
    assert_eq!((replay.log(), replay.ticks()), (&expected[..], 19));
}

#[test]
fn a_start_that_fails_gives_its_own_message() {
    let scene =
        Scene::try_new("art", (1, 1), |_| Image::load_png("no-such.png").map(|_| Restless(0)));
    assert!(Headless::new(scene).unwrap_err().to_string().starts_with("cannot read no-such.png"));
}

#[test]
fn a_scale_too_large_for_a_later_scene_still_gives_a_screenshot() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options =
        Options { screenshot: Some(file.path().into()), scale: Some(30), ..Options::default() };
    let mut run =
        Headless::with_options([(4, 1), (4000, 1)].map(|size| drawing(size, |_, _| {})), options)
            .unwrap();
    run.next_scene().unwrap();
    run.finish().unwrap();
    assert_eq!(Image::load_png(&file).unwrap().size(), (8000, 2).into());
}
