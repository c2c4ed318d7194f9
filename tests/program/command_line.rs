//! Flags, outputs and failures, with no display.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use roundel::{Color, Image, Palette, Sprite};
use tempfile::tempdir;

use crate::{json_lines, roundel, screenshot, succeed, text};

#[test]
fn the_trace_is_one_line_a_tick_and_nothing_else() {
    let output = succeed(
        tempdir().unwrap().path(),
        "--headless --ticks 2 --trace --stats --tick-rate 10 --velocity -300,250",
    );
    let expected = "{\"tick\":1,\"x\":370.0,\"y\":325.0,\"vx\":-300.0,\"vy\":250.0}\n{\"tick\":2,\"x\":340.0,\"y\":350.0,\"vx\":-300.0,\"vy\":250.0}\n";
    assert_eq!(text(&output.stdout), expected);
    assert!(text(&output.stderr).starts_with("2 ticks and 2 frames"));
}

#[test]
fn pong_reports_points_and_traces_its_score() {
    let output = succeed(
        tempdir().unwrap().path(),
        "--headless pong --no-computer --ticks 90 --trace --hold W:0..15",
    );
    assert_eq!(text(&output.stderr), "Point for player 1\n");
    let last = json_lines(text(&output.stdout)).pop().unwrap();
    assert_eq!((&last["score"], &last["right_y"]), (&serde_json::json!([1, 0]), &250.0.into()));
    assert!((last["left_y"].as_f64().unwrap() - 150.0).abs() < 1e-6);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_with_its_files_written() {
    let folder = tempdir().unwrap();
    let mut command =
        roundel(folder.path(), "--headless --ticks 999999999999 --trace --screenshot end.png");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    assert!(Image::load_png(folder.path().join("end.png")).is_ok());
}

#[test]
fn screenshots_follow_scale_pixel_size_aspect_and_palette() {
    let plain = screenshot("--ticks 0");
    let mut expected = Image::new(400, 300).unwrap();
    expected.canvas().clear(Color::BLACK);
    expected.canvas().fill_ellipse(roundel::Rect::new(190, 140, 20, 20), Color::RED);
    assert_eq!(plain, expected);

    let mut enlarged = Image::new(2400, 900).unwrap();
    enlarged.canvas().sprite((0, 0), Sprite::new(&plain).resized((2400, 900)));
    assert_eq!(screenshot("--ticks 0 --scale 3 --pixel-aspect 2:1"), enlarged);
    assert_eq!(screenshot("--ticks 0 --pixel-size 7").size(), (115, 86).into());
    expected.canvas().dither_to_palette(&Palette::PICO_8);
    assert_eq!(screenshot("--ticks 0 --palette PICO8 --dither"), expected);
}

#[test]
fn the_seed_decides_the_other_balls() {
    let crowd = |seed: &str| screenshot(&format!("--count 50 --ticks 9 {seed}"));
    assert!(crowd("") == crowd("--seed 1") && crowd("") != crowd("--seed 2"));
}

#[test]
fn a_bad_value_names_its_option_and_gives_status_2() {
    let cases = [
        "--tick-rate 0",
        "--tick-rate 1001",
        "--tick-rate 0.99",
        "--tick-rate NaN",
        "--tick-rate -5",
        "--fps NaN",
        "--fps 0",
        "--scale 0",
        "--scale 21",
        "--pixel-size 0",
        "--pixel-aspect 9:1",
        "--palette nope",
        "--shader nope",
        "--presenter paper",
        "--seed -1",
        "--hold d:9..3",
        "--hold warp:0..1",
        "--radius NaN",
        "--radius -1",
        "--radius 301",
        "--position 5,5",
        "--velocity 1,inf",
        "--color blurple",
        "--size 0x5",
        "--size 99999x600",
        "--count 10000001",
        "--screenshot no/such/folder.png",
        "--gif .",
        "--record a --gif ./a",
        "--radius 5 pong",
        "gravity --restitution 1.1",
        "pong --velocity 0,5",
        "dot --sprite none.png",
        "gallery --pixel-size 2",
    ];
    let folder = tempdir().unwrap();
    for case in cases {
        let output = roundel(folder.path(), &format!("--headless --ticks 1 --trace {case}"))
            .output()
            .unwrap();
        let option = case.split(' ').find(|word| word.starts_with("--")).unwrap();
        let message = text(&output.stderr);
        assert!(
            output.status.code() == Some(2) && message.contains(option) && output.stdout.is_empty(),
            "{case}: {message}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    assert_eq!(roundel(folder.path(), "--headless").output().unwrap().status.code(), Some(2));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_headless_and_touches_no_file() {
    let folder = tempdir().unwrap();
    let output = roundel(folder.path(), "--record run.jsonl --gif run.gif").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).contains("--headless") && !text(&output.stderr).contains(".rs"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_and_a_missing_gpu_are_clear_errors() {
    let folder = tempdir().unwrap();
    for (args, advice) in [
        ("--screenshot /dev/full", "free some space"),
        ("--gif /dev/full", "free some space"),
        ("--record /dev/full", "free some space"),
        ("--shader crt --screenshot x.png", "Vulkan"),
    ] {
        let output = roundel(folder.path(), &format!("gallery --headless --ticks 30 {args}"))
            .envs(crate::NO_GPU)
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(1) && text(&output.stderr).contains(advice),
            "{args}: {}",
            text(&output.stderr)
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_replay_needs_no_other_option() {
    let folder = tempdir().unwrap();
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    let outputs =
        |name: &str| format!("--headless --trace --screenshot {name}.png --gif={name}.gif");
    let game = "--seed 5 pong --velocity -900,70 --tick-rate 25 --color=gold --hold s:3..40 --pixel-size 4 --palette cga --ticks 200";
    let first = succeed(folder.path(), &format!("{} {game} --record run.jsonl", outputs("a")));
    let second = succeed(folder.path(), &format!("--replay run.jsonl {}", outputs("b")));
    assert!(
        first.stdout == second.stdout
            && read("a.png") == read("b.png")
            && read("a.gif") == read("b.gif")
    );

    // A file may not smuggle in the runtime's own flags, and a changed game plays on but fails.
    let changed = text(&read("run.jsonl")).replace("\"--color=gold\"", "\"--gif\",\"planted.gif\"");
    std::fs::write(folder.path().join("run.jsonl"), changed).unwrap();
    let third = roundel(folder.path(), "--replay=run.jsonl --headless --trace").output().unwrap();
    assert!(third.status.code() == Some(1) && text(&third.stderr).contains("differs at tick 0"));
    assert!(third.stdout == first.stdout && !folder.path().join("planted.gif").exists());
}

#[test]
fn a_model_that_is_broken_or_lacks_a_file_is_named_and_none_is_written_over() {
    let folder = tempdir().unwrap();
    let show = |model: &str, more: &str| {
        std::fs::write(folder.path().join("my.obj"), model).unwrap();
        let line = format!("solid --model my.obj --headless --ticks 1 {more}");
        let output = roundel(folder.path(), &line).output().unwrap();
        assert_eq!(std::fs::read_to_string(folder.path().join("my.obj")).unwrap(), model);
        (output.status.code(), text(&output.stderr).to_owned())
    };
    let whole = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    for (model, more, status, message) in [
        (whole.replace("f 1", "f 4"), "", 2, "error: my.obj: line 4"),
        (format!("mtllib lost.mtl\n{whole}"), "", 0, "warning: my.obj: \"lost.mtl\" was not found"),
        (whole.into(), "--texture my.obj", 2, "error: my.obj: not a whole PNG"),
        (whole.into(), "--record my.obj", 2, "my.obj"),
    ] {
        let (code, said) = show(&model, more);
        assert!(code == Some(status) && said.contains(message), "{code:?}: {said}");
    }
}

#[test]
fn the_reference_lists_the_flags_that_help_does() {
    let reference = include_str!("../../docs/command-line.md");
    let flags = |text: &str| -> std::collections::BTreeSet<String> {
        let words = text.split(|c: char| !(c.is_ascii_lowercase() || c == '-'));
        words
            .filter(|word| word.starts_with("--") && !word.ends_with('-'))
            .map(String::from)
            .collect()
    };
    let help = |scene: &str| {
        text(&succeed(tempdir().unwrap().path(), &format!("{scene} --help")).stdout).to_owned()
    };
    let scenes = ["ball", "gravity", "pong", "dot", "square", "gallery", "lab", "solid"];
    assert!(scenes.iter().all(|scene| help("").contains(&format!("\n  {scene} "))));
    assert_eq!(flags(reference), flags(&(help("") + &scenes.map(help).concat())));
}

#[test]
fn the_readme_shows_the_ball_example_which_is_at_most_30_lines() {
    let example = include_str!("../../examples/ball.rs");
    let code = &example[example.find("use roundel").unwrap()..];
    assert!(example.lines().count() <= 30 && include_str!("../../README.md").contains(code));
}

#[test]
fn the_gif_among_the_figures_is_current() {
    let (folder, kept) =
        (tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/docs/figures/gallery.gif"));
    succeed(
        folder.path(),
        "gallery --headless --tick-rate 10 --ticks 60 --hold space:30..31 --gif new.gif",
    );
    let made = folder.path().join("new.gif");
    if std::env::var("ROUNDEL_BLESS").as_deref() == Ok("1") {
        std::fs::copy(&made, kept).unwrap();
    }
    let decoded = |path: &std::path::Path| {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = options.read_info(std::fs::File::open(path).unwrap()).unwrap().into_iter();
        Vec::from_iter(frames.flat_map(|frame| frame.unwrap().buffer.into_owned()))
    };
    // The choice of 256 colours may differ a little on another kind of processor.
    let (made, kept) = (decoded(&made), decoded(kept.as_ref()));
    let is_current = made.len() == kept.len()
        && made.chunks(4).zip(kept.chunks(4)).all(|(made, kept)| {
            made.iter().zip(kept).all(|(made, kept)| made.abs_diff(*kept) < 64)
        });
    assert!(is_current, "out of date; run again with ROUNDEL_BLESS=1");
}

#[test]
fn the_ball_shows_in_every_built_in_palette() {
    let folder = tempfile::tempdir().unwrap();
    for palette in ["1-bit", "game-boy", "cga", "pico-8"] {
        succeed(
            folder.path(),
            &format!("--headless --ticks 0 --palette {palette} --screenshot a.png"),
        );
        let picture = roundel::Image::load_png(folder.path().join("a.png")).unwrap();
        assert_ne!(picture.pixel(picture.size() / 2), picture.pixel((0, 0)), "{palette}");
    }
}
