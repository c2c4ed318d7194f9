//! The real window, driven with real events.

use std::fs;

use roundel::{Color, Image};

use crate::desktop::Desktop;
use crate::{NO_GPU, json_lines, screenshot, succeed, wait_until};

const PRESENTERS: [&str; 2] = ["gpu", "software"];

/// A picture that fills the dot's world, with every level of every channel.
fn test_card() -> Image {
    let bytes: Vec<u8> = (0..640 * 480_u32)
        .flat_map(|index| [index as u8, (index / 7) as u8, (index * 31) as u8, 255])
        .collect();
    Image::from_rgba(&bytes, 640, 480).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn every_level_is_exact_at_odd_and_even_sizes() {
    let (folder, card) = (tempfile::tempdir().unwrap(), test_card());
    let path = folder.path().join("card.png");
    card.save_png(&path).unwrap();
    for presenter in PRESENTERS {
        let args = format!("dot --sprite {} --presenter {presenter} --fps 20", path.display());
        let mut desktop = Desktop::launch(&args, &[("WINIT_X11_SCALE_FACTOR", "1.25")]);
        desktop.expect_picture(&card, (640, 480));
        for (width, height) in [(801, 600), (1000, 701), (641, 481)] {
            desktop.xdotool(&format!("windowmove WINDOW 0 0 windowsize WINDOW {width} {height}"));
            desktop.expect_picture(&card, (width, height));
        }
        desktop.xdotool("key F11");
        desktop.expect_picture(&card, (1280, 1024));
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_storm_of_resizes_during_slow_draws_ends_in_an_exact_picture() {
    let frame = screenshot("--size 642x482 --velocity 0,0 --background teal --ticks 0");
    for presenter in PRESENTERS {
        // Ticks this heavy keep the loop busy while the resizes arrive.
        let mut desktop = Desktop::launch(&format!("--count 300000 --presenter {presenter}"), &[]);
        let storm: String = (0..150)
            .map(|step| {
                format!(
                    "windowsize WINDOW {} {} sleep 0.01 ",
                    420 + step * 37 % 500,
                    320 + step * 53 % 400
                )
            })
            .collect();
        desktop.xdotool(&storm);
        desktop.play(3);
        desktop.quit();

        let mut desktop = Desktop::launch(
            &format!("--size 642x482 --velocity 0,0 --background teal --presenter {presenter}"),
            &[],
        );
        desktop.xdotool(&format!("windowmove WINDOW 0 0 {storm} windowsize WINDOW 1000 800"));
        desktop.expect_picture(&frame, (1000, 800));
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_adapter_it_says_so_once_and_shows_the_same_picture() {
    let mut desktop = Desktop::launch("square --scale 2", &NO_GPU);
    desktop.expect_picture(&screenshot("square --ticks 0"), (800, 600));
    desktop.quit();
    assert_eq!(desktop.read("stderr").lines().filter(|line| line.contains("software")).count(), 1);

    for args in ["--presenter gpu", "--shader crt"] {
        desktop.start(args, &NO_GPU);
        assert_eq!(desktop.wait_for_exit(), Some(1));
    }
}

/// The sum of a key's counts in one field of a recording.
fn count(desktop: &Desktop, field: &str, key: &str) -> u64 {
    json_lines(&desktop.read("run.jsonl")).iter().filter_map(|line| line[field][key].as_u64()).sum()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hundred_taps_count_as_a_hundred_at_any_tick_rate() {
    for rate in [2, 60, 1000] {
        let mut desktop = Desktop::launch(
            &format!("square --scale 1 --tick-rate {rate} --record run.jsonl"),
            &[],
        );
        desktop.xdotool("key --repeat 100 --delay 4 d keydown w sleep 1.2 keyup w");
        wait_until("the last release has had its tick", || count(&desktop, "released", "w") > 0);
        desktop.quit();
        assert_eq!(
            [count(&desktop, "pressed", "d"), count(&desktop, "released", "d")],
            [100, 100],
            "at {rate} Hz"
        );
        assert_eq!(count(&desktop, "pressed", "w"), 1, "key repeat is no press");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn hiding_the_window_releases_keys_and_stops_drawing_but_not_ticks() {
    let mut desktop =
        Desktop::launch("square --speed 1 --scale 1 --fps 60 --stats --record run.jsonl", &[]);
    desktop.xdotool("keydown d");
    wait_until("it moves", || desktop.play(1)["vx"] == 1.0);
    desktop.xdotool("windowminimize WINDOW");
    wait_until("it stops", || desktop.play(1)["vx"] == 0.0);
    desktop.xdotool("keyup d");
    desktop.play(180);
    desktop.xdotool("windowactivate --sync WINDOW");
    assert_eq!(desktop.play(5)["vx"], 0.0);
    desktop.quit();
    assert_eq!(count(&desktop, "released", "d"), 1);
    let numbers: Vec<u64> =
        desktop.read("stderr").split_whitespace().filter_map(|word| word.parse().ok()).collect();
    assert!(numbers[1] + 150 < numbers[0], "{}", desktop.read("stderr"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_mouse_is_in_framebuffer_pixels_up_to_the_edge() {
    for presenter in PRESENTERS {
        let mut desktop = Desktop::launch(
            &format!("square --scale 1 --presenter {presenter} --record run.jsonl"),
            &[],
        );
        desktop.xdotool("windowmove WINDOW 0 0 windowsize WINDOW 901 620");
        desktop.expect_picture(&screenshot("square --ticks 0"), (901, 620));
        for (screen, pixel) in [("50 10", [0, 0]), ("49 11", [-1, 0]), ("849 609", [399, 299])] {
            desktop.xdotool(&format!("mousemove --window WINDOW {screen} click 1 click 4"));
            let clicked = |line: &serde_json::Value| {
                line["mouse"] == serde_json::json!(pixel) && line["pressed"]["mouseleft"] == 1
            };
            wait_until("the click arrives", || {
                json_lines(&desktop.read("run.jsonl")).iter().any(clicked)
            });
        }
        // With the pointer inside, keys must still arrive exactly once.
        desktop.xdotool("key a");
        wait_until("the key arrives", || count(&desktop, "released", "a") > 0);
        desktop.quit();
        assert_eq!(
            [count(&desktop, "pressed", "mouseleft"), count(&desktop, "pressed", "a")],
            [3, 1]
        );
        // winit counts a simulated wheel's press and its release as a notch each.
        let lines = json_lines(&desktop.read("run.jsonl"));
        assert_eq!(lines.iter().filter_map(|line| line["wheel"].as_f64()).sum::<f64>(), 6.0);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn ticks_ends_a_window_exactly_and_so_does_the_close_button() {
    let mut desktop = Desktop::new();
    for ticks in [0, 777] {
        desktop.start(&format!("--tick-rate 1000 --ticks {ticks}"), &[]);
        assert_eq!((desktop.wait_for_exit(), desktop.trace().len()), (Some(0), ticks));
    }
    let mut desktop = Desktop::launch("", &[]);
    // xdotool's first key changes the keyboard map, and openbox drops its shortcuts for a moment.
    desktop.xdotool("key shift");
    desktop.play(30);
    desktop.xdotool("key alt+F4");
    assert_eq!(desktop.wait_for_exit(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn pause_step_restart_rate_and_tab() {
    let mut desktop = Desktop::launch("--scale 1", &[]);
    desktop.xdotool("key F6");
    wait_until("it pauses", || desktop.title().contains("paused"));
    desktop.xdotool("key F5 F8 F7 F7 F7");
    desktop.expect_picture(&screenshot("--tick-rate 30 --ticks 3"), (400, 300));
    desktop.xdotool("key Tab");
    desktop.expect_picture(&screenshot("gravity --ticks 0"), (300, 300));
    assert!(desktop.title().starts_with("Roundel: gravity (100 ticks/s"), "{}", desktop.title());
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_match_played_with_keys_replays_to_the_same_last_frame() {
    let mut desktop =
        Desktop::launch("gravity --scale 1 --record run.jsonl --screenshot played.png", &[]);
    desktop.xdotool("key space sleep 0.2 key Tab sleep 0.3 key F5 F1 F3 keydown s keydown Up sleep 0.4 keyup s key F9 sleep 0.3 keyup Up key w");
    wait_until("a point is scored", || desktop.read("stderr").contains("Point"));
    desktop.quit();
    let replayed = succeed(
        desktop.folder.path(),
        "--replay run.jsonl --headless --trace --screenshot replayed.png",
    );
    assert_eq!(crate::text(&replayed.stdout), desktop.read("stdout"));
    let load = |name| Image::load_png(desktop.folder.path().join(name)).unwrap();
    assert_eq!(load("played.png"), load("replayed.png"));

    let played = desktop.read("stdout");
    desktop.start("--replay run.jsonl --fps 13 --scale 1", &[]);
    assert_eq!(desktop.wait_for_exit(), Some(0));
    assert_eq!(desktop.read("stdout"), played);
}

#[test]
#[ignore = "needs Xvfb"]
fn captures_say_where_they_went_and_overwrite_nothing() {
    let mut desktop = Desktop::launch("square --scale 1", &[]);
    fs::write(desktop.folder.path().join("square-1.png"), "older").unwrap();
    fs::write(desktop.folder.path().join("square-1.gif.Ab12Cd.part"), "another run's").unwrap();
    desktop.xdotool("key F1 F12 F10 sleep 0.3 key F10");
    desktop.quit();
    assert_eq!(desktop.read("square-1.png"), "older");
    assert_eq!(
        Image::load_png(desktop.folder.path().join("square-2.png")),
        Ok(screenshot("square --ticks 0"))
    );
    assert!(desktop.folder.path().join("square-2.gif").exists());
    assert!(
        ["square-2.png", "square-2.gif"].iter().all(|name| desktop.read("stderr").contains(name))
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shader_reloads_when_replaced_and_a_bad_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.wgsl");
    let save = |body: &str| {
        fs::write(
            path.with_extension("new"),
            format!("fn effect(position: vec2f) -> vec3f {{\n    return {body};\n}}\n"),
        )
        .unwrap();
        fs::rename(path.with_extension("new"), &path).unwrap();
    };
    save("vec3f(1.0, 0.0, 0.0)");
    let mut desktop = Desktop::launch(&format!("--scale 1 --shader {}", path.display()), &[]);
    desktop.expect_color(Color::RED);
    save("vec3f(0.0, 0.0, 1.0)");
    desktop.expect_color(Color::BLUE);
    save("nonsense");
    wait_until("it complains", || desktop.read("stderr").contains("mine.wgsl:2:12: "));
    desktop.play(5);
    desktop.expect_color(Color::BLUE);
    desktop.quit();

    desktop.start(&format!("--shader {}", path.display()), &[]);
    assert_eq!(desktop.wait_for_exit(), Some(2));
    assert!(desktop.read("stderr").contains("mine.wgsl:2:12: "));
}

#[test]
#[ignore = "needs Xvfb"]
fn wide_pixels_look_the_same_on_both_presenters_as_in_a_screenshot() {
    let scene = "square --side 51 --scale 2 --pixel-aspect 8:7";
    let expected = screenshot(&format!("{scene} --ticks 0"));
    let alike = |shot: Image| {
        shot.size() == expected.size()
            && shot.bytes().iter().zip(expected.bytes()).all(|(a, b)| a.abs_diff(*b) <= 1)
    };
    for presenter in PRESENTERS {
        let mut desktop = Desktop::launch(&format!("{scene} --presenter {presenter}"), &[]);
        wait_until("the window shows it", || desktop.capture().is_some_and(alike));
        desktop.quit();
    }
}
