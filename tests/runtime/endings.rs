//! A replay succeeds only if it ends as its recording did, and a panic loses no evidence.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use roundel::{Canvas, Color, ErrorKind, Frame, Game, Headless, Options, Scene, Tick};
use tempfile::tempdir;

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Never,
    Quit,
    PanicInUpdate,
    PanicInDraw,
    PanicInStart,
}

struct Ending(End, u64);

impl Game for Ending {
    fn update(&mut self, tick: &mut Tick) {
        match self.0 {
            End::Quit if tick.number == self.1 => tick.quit(),
            End::PanicInUpdate if tick.number == self.1 => panic!("in update"),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let is_the_moment = frame.tick == self.1 && frame.between == 0.25;
        assert!(!(self.0 == End::PanicInDraw && is_the_moment), "in draw");
        canvas.set_pixel((0, 0), Color::hex(frame.tick as u32));
    }
}

fn scenes(end: End, at: u64) -> Vec<Scene> {
    let second =
        move |_: &mut _| if end == End::PanicInStart { panic!("in start") } else { Ending(end, 0) };
    vec![
        Scene::new("first", (1, 1), move |_| Ending(end, at)),
        Scene::new("second", (1, 1), second),
    ]
}

fn recording(path: &Path, end: End, at: u64) -> Headless {
    let options = Options {
        record: Some(path.into()),
        gif: Some(path.with_extension("gif")),
        ..Options::default()
    };
    Headless::with_options(scenes(end, at), options).unwrap()
}

#[test]
fn a_game_must_quit_exactly_where_it_did() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("run.jsonl");
    let cases = [
        (End::Never, End::Quit, 5, Some("quit at tick 5, but the recording goes on to tick 600")),
        (End::Never, End::Quit, 600, Some("in the recording it did not")),
        (End::Never, End::Quit, 601, None),
        (End::Quit, End::Quit, 599, Some("goes on to tick 600")),
        (End::Quit, End::Quit, 600, None),
        (End::Quit, End::Quit, 601, Some("now it goes on")),
    ];
    for (recorded, played, at, complaint) in cases {
        let mut run = recording(&path, recorded, 600);
        run.run(600).unwrap();
        run.finish().unwrap();
        match (Headless::replay(scenes(played, at), &path), complaint) {
            (Ok(replay), None) => assert_eq!(replay.ticks(), 600),
            (Err(error), Some(complaint)) => {
                assert!(
                    error.kind() == ErrorKind::Mismatch && error.to_string().contains(complaint),
                    "{error}"
                );
            }
            (result, _) => panic!("{recorded:?}, then {played:?} at {at}: {result:?}"),
        }
    }
}

#[test]
fn finishing_a_replay_before_its_end_fails() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("run.jsonl");
    recording(&path, End::Never, 0).run(9).unwrap();
    let options = Options { replay: Some(path), ..Options::default() };
    let mut replay = Headless::with_options(scenes(End::Never, 0), options).unwrap();
    replay.run(8).unwrap();
    assert!(replay.finish().unwrap_err().to_string().contains("cut short at tick 8 of 9"));
}

#[test]
fn a_panic_anywhere_keeps_the_gif_and_comes_back_until_the_game_is_mended() {
    let panic_of = |work: &mut dyn FnMut()| {
        *catch_unwind(AssertUnwindSafe(work)).unwrap_err().downcast::<&str>().unwrap()
    };
    let cases = [
        (End::PanicInUpdate, "in update", 165),
        (End::PanicInDraw, "in draw", 167),
        (End::PanicInStart, "in start", 167),
    ];
    for (end, message, hundredths) in cases {
        let folder = tempdir().unwrap();
        let path = folder.path().join("run.jsonl");
        let mut run = recording(&path, end, 100);
        let mut play = || {
            run.run(100).unwrap().frame_between(0.25);
            run.next_scene().unwrap();
        };
        assert_eq!(panic_of(&mut play), message);
        drop(run);
        let frames = crate::gifs::view(&path.with_extension("gif"));
        assert_eq!(frames.iter().map(|frame| frame.1).sum::<u64>(), hundredths);
        assert_eq!(panic_of(&mut || drop(Headless::replay(scenes(end, 100), &path))), message);
        assert_eq!(Headless::replay(scenes(End::Never, 0), &path).unwrap().ticks(), 100);
    }
}
