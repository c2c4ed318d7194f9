//! No spelling of a path, and nothing in a replay's header, makes a run replace a file.

use std::fs;
use std::path::Path;

use roundel::{Color, Image};
use tempfile::{TempDir, tempdir};

use crate::{outcome, roundel, succeed};

const HEADLESS: &str = "--headless --ticks 1";

fn picture() -> Image {
    Image::from_rows(&["#"], &[('#', Color::RED)]).unwrap()
}

/// A folder with the pictures `in.png` and `art.png`.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    ["in.png", "art.png"]
        .iter()
        .for_each(|name| picture().save_png(folder.path().join(name)).unwrap());
    folder
}

#[track_caller]
fn expect_refusal(folder: &Path, args: &str, cause: &str) {
    let (status, stderr) = outcome(folder, args);
    assert!(status == Some(2) && stderr.contains(cause), "{args}: {stderr}");
    for name in ["in.png", "art.png"] {
        assert_eq!(Image::load_png(folder.join(name)), Ok(picture()), "{args}");
    }
}

/// Records a tick, and puts `args` into the header.
fn record_with_header(folder: &Path, program: &str, args: &[&str]) {
    succeed(folder, &format!("{program} {HEADLESS} --record run.jsonl"));
    let (path, args) = (folder.join("run.jsonl"), format!("\"args\":{args:?}"));
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"args\":[]", &args)).unwrap();
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let folder = folder();
    fs::hard_link(folder.path().join("in.png"), folder.path().join("twin.png")).unwrap();
    fs::write(folder.path().join("own.wgsl"), include_str!("../../shaders/none.wgsl")).unwrap();
    succeed(folder.path(), &format!("dot --sprite in.png {HEADLESS} --record dot.jsonl"));
    let cases = [
        "dot --sprite in.png --screenshot ./in.png",
        "dot --sprite=in.png --gif in.png",
        "dot --sprite in.png --gif twin.png",
        "--palette in.png --record sub/../in.png",
        "--shader own.wgsl --gif own.wgsl",
        "--screenshot new.png --gif sub/../new.png",
        "--replay dot.jsonl --screenshot in.png",
        "--replay dot.jsonl --gif ./dot.jsonl",
        "unruly -lin.png --screenshot in.png",
        "unruly --level in.png --out in.png",
        "unruly --screenshot art.png",
    ];
    for case in cases {
        expect_refusal(folder.path(), &format!("{case} {HEADLESS}"), "another option's file");
    }
}

#[test]
fn a_flag_with_no_value_takes_none_from_a_replay() {
    let folder = folder();
    record_with_header(folder.path(), "", &["in.png"]);
    for flag in ["--gif", "--screenshot", "--palette"] {
        expect_refusal(
            folder.path(),
            &format!("--replay run.jsonl --headless {flag}"),
            "a value is required",
        );
    }
}

#[test]
fn a_header_can_neither_name_an_output_nor_end_the_program_with_success() {
    let folder = folder();
    for args in [&["--out", "in.png"][..], &["--out=new.png"], &["--screenshot", "in.png"]] {
        record_with_header(folder.path(), "unruly", args);
        succeed(folder.path(), "unruly --replay run.jsonl --headless");
        assert_eq!(Image::load_png(folder.path().join("in.png")), Ok(picture()));
        assert!(!folder.path().join("new.png").exists());
    }
    for args in ["--version", "-h"] {
        record_with_header(folder.path(), "", &[args]);
        expect_refusal(folder.path(), "--replay run.jsonl --headless", "mend its `args`");
    }
}

#[test]
fn a_games_own_flag_can_name_an_output_every_time() {
    let folder = folder();
    for _ in 0..2 {
        succeed(folder.path(), &format!("unruly --out shot.png {HEADLESS}"));
    }
    assert_eq!(Image::load_png(folder.path().join("shot.png")).unwrap().width(), 64);
}

#[test]
fn only_a_clear_yes_blesses_a_golden_picture() {
    let folder = tempdir().unwrap();
    let golden = folder.path().join("golden.png");
    for (value, blesses) in [("0", false), ("", false), ("false", false), ("1", true)] {
        picture().save_png(&golden).unwrap();
        let mut check = roundel(folder.path(), "unruly --trouble check-golden");
        assert_eq!(check.env("ROUNDEL_BLESS", value).output().unwrap().status.success(), blesses);
        assert_eq!(Image::load_png(&golden) != Ok(picture()), blesses);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;

    use super::*;
    use crate::screenshot;

    #[test]
    fn a_link_is_written_through_even_if_its_file_is_not_there_yet() {
        let folder = folder();
        let link = |target: &str, name: &str| symlink(target, folder.path().join(name)).unwrap();
        link("../real.png", "sub/link.png");
        link("sub/link.png", "far.png");
        link("circle.png", "circle.png");
        let both = format!("{HEADLESS} --screenshot far.png --gif real.png");
        expect_refusal(folder.path(), &both, "another option's file");
        expect_refusal(folder.path(), &format!("{HEADLESS} --gif circle.png"), "circle");
        expect_refusal(folder.path(), &format!("{HEADLESS} --gif in.png/"), "--gif");
        expect_refusal(folder.path(), &format!("{HEADLESS} --gif in.png/."), "--gif");
        succeed(folder.path(), &format!("{HEADLESS} --screenshot far.png"));
        assert!(
            ["far.png", "sub/link.png"].iter().all(|name| folder.path().join(name).is_symlink())
        );
        assert_eq!(Image::load_png(folder.path().join("real.png")), Ok(screenshot("--ticks 1")));
    }

    #[test]
    fn an_output_can_be_a_named_pipe() {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let _program = crate::Process(
            roundel(folder.path(), &format!("{HEADLESS} --screenshot pipe")).spawn().unwrap(),
        );
        assert_eq!(Image::load_png(&pipe), Ok(screenshot("--ticks 1")));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_the_shell_has_opened_is_not_replaced() {
        let folder = tempdir().unwrap();
        let log = folder.path().join("log");
        fs::write(&log, "older\n").unwrap();
        let status = |args: &str| {
            let appending = fs::File::options().append(true).open(&log).unwrap();
            let mut program = roundel(folder.path(), &format!("{HEADLESS} {args}"));
            program.stdout(appending).output().unwrap().status.code()
        };
        assert_eq!(
            [status("--trace --record log"), status("--record /dev/stdout")],
            [Some(2), Some(0)]
        );
        assert!(fs::read_to_string(&log).unwrap().starts_with("older\n{\"format\""));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_name_that_is_not_utf_8_is_protected_too() {
        use std::os::unix::ffi::OsStrExt;
        let (folder, name) = (tempdir().unwrap(), std::ffi::OsStr::from_bytes(b"caf\xe9.txt"));
        fs::write(folder.path().join(name), "level").unwrap();
        let mut program = roundel(folder.path(), &format!("unruly {HEADLESS} --level"));
        assert_eq!(
            program.arg(name).arg("--gif").arg(name).output().unwrap().status.code(),
            Some(2)
        );
    }
}
