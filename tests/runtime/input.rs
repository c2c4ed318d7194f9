//! Keys' names, clicks and scripted holds.

use roundel::{Canvas, Frame, Game, Headless, Input, Key, Options, Point, Scene, Tick};

/// Keeps every tick's input.
struct Listener(Vec<Input>);

impl Game for Listener {
    fn update(&mut self, tick: &mut Tick) {
        self.0.push(tick.input.clone());
    }

    fn draw(&self, _: &mut Canvas, _: Frame) {}
}

fn scene() -> Scene {
    Scene::new("listener", (1, 1), |_| Listener(Vec::new()))
}

fn heard(run: &Headless) -> &[Input] {
    &run.game::<Listener>().unwrap().0
}

#[test]
fn the_names_that_replays_store_never_change() {
    let names = "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 up down \
        left right space enter escape tab backspace delete insert home end pageup pagedown minus \
        equal comma period slash backslash semicolon quote backquote leftbracket leftshift \
        leftcontrol leftalt rightbracket rightshift rightcontrol rightalt f1 f2 f3 f4 f5 f6 f7 f8 \
        f9 f10 f11 f12 numpad0 numpad1 numpad2 numpad3 numpad4 numpad5 numpad6 numpad7 numpad8 \
        numpad9 numpadadd numpadsubtract numpadmultiply numpaddivide numpaddecimal numpadenter \
        mouseleft mouseright mousemiddle";
    assert_eq!(Vec::from_iter(Key::ALL.iter().map(Key::to_string)).join(" "), names);
}

#[test]
fn each_press_and_release_in_a_tick_has_its_own_place_in_a_replay_too() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options = Options { record: Some(file.path().into()), ..Options::default() };
    let mut run = Headless::with_options(scene(), options).unwrap();
    run.move_mouse((1, 1)).press(Key::MouseLeft).move_mouse((2, 2)).tap(Key::MouseRight);
    run.move_mouse((3, 3)).release(Key::MouseLeft).move_mouse((4, 4)).run(2).unwrap();
    let places = |input: &Input| {
        let buttons = [Key::MouseLeft, Key::MouseRight, Key::MouseMiddle];
        (buttons.map(|key| input.click(key)), buttons.map(|key| input.released_at(key)))
    };
    let (at, recorded) = (|n| Some(Point::splat(n)), heard(&run).to_vec());
    assert_eq!(places(&recorded[0]), ([at(1), at(2), None], [at(3), at(2), None]));
    assert_eq!(places(&recorded[1]), ([None; 3], [None; 3]));
    run.finish().unwrap();
    assert_eq!(heard(&Headless::replay(scene(), &file).unwrap()), recorded);
}

#[test]
fn a_key_is_held_exactly_while_some_hold_covers_the_tick() {
    for seed in 0..200 {
        let (mut rng, mut run) = (fastrand::Rng::with_seed(seed), Headless::new(scene()).unwrap());
        let mut holds = Vec::new();
        for tick in 0..30 {
            // A hold may be added early, late, or after its end.
            let (key, start) = (rng.choice([Key::A, Key::B]).unwrap(), rng.u64(..30));
            holds.push((key, start..start + rng.u64(..6)));
            run.hold(key, holds[tick as usize].1.clone()).run(1).unwrap();
            for key in [Key::A, Key::B] {
                let is_covered = holds.iter().any(|hold| hold.0 == key && hold.1.contains(&tick));
                assert_eq!(heard(&run)[tick as usize].held(key), is_covered, "seed {seed}");
            }
        }
    }
}

#[test]
fn holds_that_have_ended_are_forgotten() {
    let mut run = Headless::new(crate::drawing((1, 1), |_, _| {})).unwrap();
    let kept = allocation_counter::measure(|| {
        (0..30_000).for_each(|tick| _ = run.hold(Key::A, tick..tick + 1).run(1).unwrap());
    });
    assert!(kept.bytes_max < 1000, "{kept:?}");
}

#[test]
fn an_array_of_keys_is_any_of_them() {
    let mut run = Headless::new(scene()).unwrap();
    run.tap(Key::Z).tap(Key::Z).press(Key::Space).run(2).unwrap();
    let ([first, second], jump) = (heard(&run), [Key::Z, Key::Space]) else { panic!() };
    assert_eq!(
        (first.presses(jump), first.released(jump), first.pressed([Key::A, Key::B])),
        (3, true, false)
    );
    assert_eq!(
        (second.held(&jump[..]), second.pressed(jump), second.axis(jump, Key::D)),
        (true, false, -1.0)
    );
}
