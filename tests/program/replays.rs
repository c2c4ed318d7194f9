//! Replays through the program.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use tempfile::tempdir;

use crate::{json_lines, outcome, roundel, succeed, text};

#[test]
fn what_version_0_1_0_recorded_still_holds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/0.1.0");
    // `window` was played with key events, through all five scenes, with a restart and changes of
    // rate.
    for name in ["ball", "gravity", "pong", "dot", "square", "window"] {
        let recorded =
            json_lines(&std::fs::read_to_string(folder.join(format!("{name}.jsonl"))).unwrap());
        let played = succeed(&folder, &format!("--replay {name}.jsonl --headless --trace"));
        assert_eq!(
            recorded.last().unwrap()["tick"],
            json_lines(text(&played.stdout)).len(),
            "{name}"
        );
    }
}

#[test]
fn a_fractional_tick_rate_runs_and_replays() {
    let folder = tempdir().unwrap();
    let args =
        "--headless --ticks 200 --trace --tick-rate 59.73 --velocity 59.73,0 --record run.jsonl";
    let first = succeed(folder.path(), args).stdout;
    assert!((json_lines(text(&first))[199]["x"].as_f64().unwrap() - 600.0).abs() < 1e-9);
    assert_eq!(succeed(folder.path(), "--replay run.jsonl --headless --trace").stdout, first);
}

#[test]
fn a_replay_holds_up_to_a_tick_that_was_asked_for_but_not_if_it_is_cut_short() {
    let folder = tempdir().unwrap();
    succeed(folder.path(), "--headless --ticks 20000 --size 64x64 --record run.jsonl");
    assert_eq!(
        outcome(folder.path(), "--replay run.jsonl --headless --ticks 70"),
        (Some(0), "".into())
    );

    let mut command = roundel(folder.path(), "--replay run.jsonl --headless --trace");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code() == Some(1) && text(&output.stderr).contains("cut short"));
}

#[test]
fn a_plain_argument_needs_no_parser_and_comes_back_with_a_replay() {
    let (folder, reader) = (tempfile::tempdir().unwrap(), crate::example("reader"));
    std::fs::write(folder.path().join("a.txt"), "Hello").unwrap();
    let run = |args: &str| {
        let mut command = std::process::Command::new(&reader);
        let output =
            command.arg("--headless").args(args.split(' ')).current_dir(&folder).output().unwrap();
        (output.status.code().unwrap(), crate::text(&output.stderr).to_owned())
    };
    assert_eq!(run("a.txt --ticks 9 --hold s:0..1 --record r.jsonl"), (0, String::new()));
    assert_eq!(run("--replay r.jsonl"), (0, String::new()));
    for (args, status, message) in [
        ("--ticks 1", 2, "<FILE>"),
        ("b.txt --ticks 1", 1, "os error 2"),
        ("a.txt --ticks 1 --screenshot a.txt", 2, "choose another name"),
    ] {
        assert!(
            matches!(run(args), (code, said) if code == status && said.contains(message)),
            "{args}"
        );
    }
}
