//! Every way for a program to end, and what it leaves of its files.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use roundel::Image;
use tempfile::tempdir;

use crate::{Process, gif_length, json_lines, outcome, roundel, succeed, wait_until};

const FILES: &str = "--gif run.gif --record run.jsonl --screenshot run.png --trace";

fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into()
}

fn spawn(folder: &Path, mut command: Command) -> Process {
    let file = |name| File::create(folder.join(name)).unwrap();
    Process(command.stdout(file("stdout")).stderr(file("stderr")).spawn().unwrap())
}

/// The program as a shell starts it, with only the `ignored` signals ignored.
#[cfg(target_os = "linux")]
fn with_signals(folder: &Path, args: &str, ignored: &str) -> Command {
    let (program, mut command) = (roundel(folder, args), Command::new("env"));
    command
        .arg("--default-signal")
        .args(ignored.split_whitespace().map(|name| format!("--ignore-signal={name}")));
    command.arg(program.get_program()).args(program.get_args()).current_dir(folder);
    command
}

/// Checks that the trace, the replay and the GIF hold the same `ticks`, and nothing is left over.
#[track_caller]
fn expect_whole_files(folder: &Path, ticks: u64, replayed_ticks: u64) {
    assert_eq!(json_lines(&read(folder, "stdout")).len() as u64, ticks);
    assert_eq!(json_lines(&read(folder, "run.jsonl")).pop().unwrap()["tick"], replayed_ticks);
    assert!(gif_length(&folder.join("run.gif")).abs_diff(100 * ticks / 60) <= 1);
    let names = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name()));
    assert!(names.iter().all(|name| !name.to_string_lossy().ends_with(".part")), "{names:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn signals_finish_the_files_and_give_the_usual_status_even_two_at_once_in_a_slow_tick() {
    for (signals, status) in [("INT", 130), ("TERM", 143), ("HUP HUP", 129), ("INT INT INT", 130)] {
        let folder = tempdir().unwrap();
        let args = format!("unruly --trouble dawdle --headless --ticks 999 {FILES}");
        let mut game = spawn(folder.path(), with_signals(folder.path(), &args, ""));
        wait_until("the slow tick has begun", || read(folder.path(), "stderr").contains("waiting"));
        game.signal(signals);
        assert_eq!(game.wait_for_exit(), Some(status));
        assert!(read(folder.path(), "stderr").contains("cut the run short at tick 100 of 999"));
        expect_whole_files(folder.path(), 100, 100);
        assert!(Image::load_png(folder.path().join("run.png")).is_ok());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_is_ignored_stays_ignored() {
    let folder = tempdir().unwrap();
    let args = format!("unruly --trouble dawdle --headless --ticks 120 {FILES}");
    let mut game = spawn(folder.path(), with_signals(folder.path(), &args, "HUP"));
    wait_until("the slow tick has begun", || read(folder.path(), "stderr").contains("waiting"));
    game.signal("HUP");
    assert_eq!(game.wait_for_exit(), Some(0));
    expect_whole_files(folder.path(), 120, 120);
}

#[test]
fn a_game_that_is_stuck_is_given_up_with_its_recordings_whole() {
    let folder = tempdir().unwrap();
    let args = format!("unruly --trouble hang --headless --ticks 999 {FILES}");
    let mut game = spawn(folder.path(), roundel(folder.path(), &args));
    wait_until("it hangs", || read(folder.path(), "stderr").contains("waiting"));
    game.signal("TERM");
    assert_eq!(game.wait_for_exit(), Some(143));
    expect_whole_files(folder.path(), 99, 100);
}

#[test]
fn a_panic_or_an_exit_leaves_whole_recordings_and_the_replay_brings_it_back() {
    for (trouble, status) in [("panic-in-update", 101), ("exit", 7)] {
        let folder = tempdir().unwrap();
        let args = format!("unruly --trouble {trouble} --headless --ticks 999 {FILES}");
        assert_eq!(
            spawn(folder.path(), roundel(folder.path(), &args)).wait_for_exit(),
            Some(status)
        );
        expect_whole_files(folder.path(), 99, 100);
        assert_eq!(read(folder.path(), "stderr").contains("last words"), status == 101);
        assert_eq!(outcome(folder.path(), "unruly --replay run.jsonl --headless").0, Some(status));
    }
}

#[test]
fn a_kill_leaves_the_older_gif_a_part_that_opens_and_a_replay_that_plays() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("run.gif"), "older").unwrap();
    let args = format!("unruly --trouble hang --headless --ticks 999 {FILES}");
    let mut game = spawn(folder.path(), roundel(folder.path(), &args));
    wait_until("it hangs", || read(folder.path(), "stderr").contains("waiting"));
    game.signal("KILL");
    assert_eq!((game.wait_for_exit(), &*read(folder.path(), "run.gif")), (None, "older"));
    let mut paths = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert!(
        gif_length(&paths.find(|path| path.extension() == Some("part".as_ref())).unwrap()) > 100
    );
    let replayed = succeed(folder.path(), "unruly --replay run.jsonl --headless");
    assert!(crate::text(&replayed.stderr).contains("no end line"));
}

#[cfg(target_os = "linux")]
mod in_a_window {
    use super::*;
    use crate::desktop::Desktop;

    const FILES: &str = "--gif run.gif --record run.jsonl --screenshot run.png";

    #[test]
    #[ignore = "needs Xvfb"]
    fn a_closing_x_server_or_terminal_leaves_every_file_finished() {
        for presenter in ["gpu", "software"] {
            for closes_server in [true, false] {
                let mut desktop =
                    Desktop::launch(&format!("pong --presenter {presenter} {FILES}"), &[]);
                desktop.play(30);
                match closes_server {
                    true => desktop.server.signal("TERM"),
                    false => desktop.program.as_ref().unwrap().signal("TERM TERM"),
                }
                assert_eq!(desktop.wait_for_exit() == Some(0), !closes_server);
                let (folder, ticks) = (desktop.folder.path(), desktop.trace().len() as u64);
                expect_whole_files(folder, ticks, ticks);
                succeed(folder, "--replay run.jsonl --headless --screenshot replayed.png");
                assert_eq!(read(folder, "run.png"), read(folder, "replayed.png"));
            }
        }
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn a_panic_between_two_ticks_comes_back_in_a_headless_replay() {
        let mut desktop = Desktop::new();
        desktop.start(&format!("unruly --trouble panic-in-draw --at 30 {FILES}"), &[]);
        assert_eq!(desktop.wait_for_exit(), Some(101));
        let (folder, ticks) = (desktop.folder.path(), desktop.trace().len() as u64);
        expect_whole_files(folder, ticks, ticks);
        let (status, stderr) = outcome(folder, "unruly --replay run.jsonl --headless");
        assert!(status == Some(101) && stderr.contains("trouble in draw"), "{stderr}");
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn a_replay_that_the_player_closes_has_not_held() {
        let desktop = Desktop::new();
        succeed(desktop.folder.path(), "--headless --ticks 60000 --record run.jsonl");
        let mut desktop = desktop.launching("--replay run.jsonl", &[]);
        desktop.xdotool("key Escape");
        assert_eq!(desktop.wait_for_exit(), Some(1));
        assert!(desktop.read("stderr").contains("cut short"));
    }
}
