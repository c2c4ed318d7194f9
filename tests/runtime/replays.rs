//! Recording and replaying. The files in `tests/data` and their game must never change.

use std::path::Path;

use roundel::{
    Canvas, ErrorKind, Frame, Game, Headless, Key, Options, Palette, Result, Scene, Tick,
};

use crate::fuzz;

const VERSION_1: &str = include_str!("../data/version-1.jsonl");
const VERSION_2: &str = include_str!("../data/version-2.jsonl");

/// Folds everything that a replay stores into one number, and shows its bytes.
struct Witness(u64);

impl Game for Witness {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input;
        let keys = [Key::W, Key::Digit7, Key::LeftShift, Key::MouseLeft].map(|key| {
            4 * u64::from(input.presses(key))
                + 2 * u64::from(input.held(key))
                + u64::from(input.released(key))
        });
        let [mouse, moved, click] =
            [input.mouse(), input.moved_mouse(), input.click(Key::MouseLeft)]
                .map(|at| at.map_or(0, |at| (1000 * at.x + at.y) as u64));
        for fact in keys.into_iter().chain([
            mouse,
            moved,
            click,
            input.wheel().to_bits(),
            tick.dt.to_bits(),
            tick.number,
            tick.rng.u64(..),
        ]) {
            self.0 = (self.0 ^ fact).wrapping_mul(0x100_0000_01b3).rotate_left(9);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: Frame) {
        for (pixel, byte) in canvas.bytes_mut().chunks_mut(4).zip(self.0.to_le_bytes()) {
            pixel[1] = byte;
        }
    }
}

fn scenes() -> Vec<Scene> {
    let start = |rng: &mut roundel::Rng| Witness(rng.u64(..));
    vec![
        Scene::new("first \"scene\"", (8, 1), start).tick_rate(10),
        Scene::new("second", (8, 8), start).tick_rate(5).pixel_size(2),
    ]
}

/// Uses every kind of line.
fn record(path: &Path) -> Result<u64> {
    let options = Options {
        record: Some(path.into()),
        seed: Some(u64::MAX),
        palette: Some(Palette::ONE_BIT),
        dither: true,
        ..Options::default()
    };
    let mut run = Headless::with_options(scenes(), options)?;
    run.hold(Key::W, 2..14).run(3)?.tap(Key::Digit7).tap(Key::Digit7).move_mouse((-3, 4)).run(9)?;
    run.restart()?
        .turn_wheel(-2)
        .press(Key::MouseLeft)
        .move_mouse((5, 6))
        .run(9)?
        .set_tick_rate(7)?
        .run(8)?;
    run.next_scene()?.press(Key::LeftShift).run(8)?;
    let state = run.game::<Witness>().unwrap().0;
    run.finish().map(|()| state)
}

fn play(text: impl AsRef<[u8]>) -> Result<Headless> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Headless::replay(scenes(), &file)
}

fn state(run: Result<Headless>) -> (u64, u64) {
    let run = run.unwrap();
    (run.ticks(), run.game::<Witness>().unwrap().0)
}

#[test]
fn a_new_recording_and_the_version_1_file_play_to_the_same_end() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let recorded = record(file.path()).unwrap();
    assert_eq!(state(Headless::replay(scenes(), &file)), (37, recorded));
    assert_eq!(state(play(VERSION_1)), (37, recorded));
    assert!(
        play(VERSION_1)
            .unwrap()
            .frame()
            .colors()
            .all(|color| Palette::ONE_BIT.colors().contains(&color))
    );
}

#[test]
fn the_version_2_file_plays_and_is_what_a_run_writes_today() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options =
        Options { record: Some(file.path().into()), tick_rate: Some(59.73), ..Options::default() };
    let mut run = Headless::with_options(scenes(), options).unwrap();
    run.move_mouse((1, 2))
        .tap(Key::MouseRight)
        .move_mouse((3, 4))
        .press(Key::MouseLeft)
        .run(61)
        .unwrap();
    run.move_mouse((5, 6)).release(Key::MouseLeft).move_mouse((7, 8)).set_tick_rate(2.5).unwrap();
    let recorded = run.run(3).unwrap().game::<Witness>().unwrap().0;
    run.finish().unwrap();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), VERSION_2);
    assert_eq!(state(play(VERSION_2)), (64, recorded));
}

#[test]
fn a_file_plays_the_same_however_an_editor_saved_it() {
    let utf16: Vec<u8> =
        format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace('\n', "\r"),
        VERSION_1.replace('\n', " \n\n\t"),
        format!("\u{feff}\n{}", VERSION_1.trim_end()),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(state(play(bytes)), state(play(VERSION_1)));
    }
}

#[test]
fn a_file_cut_anywhere_plays_up_to_its_last_whole_line() {
    for length in VERSION_1.find('\n').unwrap()..VERSION_1.len() {
        let mut whole_lines =
            VERSION_1[..=length].lines().take(VERSION_1[..=length].matches('\n').count());
        let last: serde_json::Value =
            serde_json::from_str(whole_lines.by_ref().last().unwrap()).unwrap();
        assert_eq!(
            play(&VERSION_1[..length]).unwrap().ticks(),
            last["tick"].as_u64().unwrap_or(0),
            "cut at {length}"
        );
    }
}

#[test]
fn a_changed_game_is_caught_at_the_first_hash_after_the_change() {
    let error = play(VERSION_1.replace("\"wheel\":-2.0", "\"wheel\":-1.0")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Mismatch);
    assert!(error.to_string().contains("at tick 20;"), "{error}");
}

#[test]
fn bad_files_are_refused_with_the_line_and_the_cause() {
    let with_line_3 = |line: &str| {
        let mut lines: Vec<&str> = VERSION_1.lines().collect();
        lines.insert(2, line);
        lines.join("\n")
    };
    let cases = [
        (with_line_3("{\"tick\":1,"), "line 3: "),
        (with_line_3(r#"{"tick":1,"event":"dance"}"#), "line 3: unknown variant `dance`"),
        (
            with_line_3(r#"{"tick":1,"event":"input","held":["warp"]}"#),
            "line 3: no key is called \"warp\"",
        ),
        (with_line_3(r#"{"tick":1,"event":"input","hold":["w"]}"#), "line 3: unknown field `hold`"),
        (with_line_3(r#"{"tick":0,"event":"input"}"#), "line 3: tick 0 is out of order"),
        (with_line_3(r#"{"tick":9,"event":"restart"}"#), "line 4: tick 3 is out of order"),
        (with_line_3(r#"{"tick":1,"event":"tick_rate","tick_rate":0}"#), "line 3: --tick-rate 0"),
        (with_line_3(r#"{"tick":1,"event":"end"}"#), "line 4: this comes after the end"),
        (VERSION_1.replace("\"version\":1", "\"version\":99"), "format version 99"),
        (VERSION_1.replace("second", "third"), "no scene called \"third\""),
        ("{\"tick\":1,\"x\":5}\n".into(), "line 1: this is not a replay"),
        (with_line_3(r#"{"tick":1,"event":"hash","hash":"zz"}"#), "line 3: a hash is 16"),
        (VERSION_2.replace("\"stop\"", "\"panic\",\"between\":2"), "`between` is from 0 to 1"),
        (String::new(), "empty"),
    ];
    for (text, expected) in cases {
        let error = play(text).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Invalid && error.to_string().contains(expected),
            "{error}"
        );
    }
}

#[test]
fn a_damaged_file_plays_or_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let plays_or_is_refused = |bytes: &[u8]| {
        std::fs::write(&file, bytes).unwrap();
        let options =
            Options { replay: Some(file.path().into()), ticks: Some(100), ..Options::default() };
        let played = Headless::with_options(scenes(), options)
            .and_then(|mut run| run.run(1000).map(|run| run.ticks()));
        assert!(
            played.map_or_else(|error| error.kind() == ErrorKind::Invalid, |ticks| ticks <= 100)
        );
    };
    fuzz(VERSION_1.as_bytes(), plays_or_is_refused);
    fuzz(VERSION_2.as_bytes(), plays_or_is_refused);
}
