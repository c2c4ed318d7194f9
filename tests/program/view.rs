//! What a real window shows, and when it presents.

use std::fs;

use roundel::{Canvas, Color, Image, Point, Sprite, Text};

use crate::desktop::Desktop;
use crate::{gif_length, json_lines, screenshot, stats, wait_until};

const PRESENTERS: [&str; 2] = ["gpu", "software"];

/// Whether `shot` holds `text` in white, at some whole scale.
fn shows_text(shot: &Image, text: &str) -> bool {
    let is_white = |image: &Image, at: Point| image.pixel(at) == Some(Color::WHITE);
    let size = Text::new(text).size();
    let mut wanted = Image::new(size.x as u32, size.y as u32).unwrap();
    wanted.canvas().text((0, 0), text, Color::WHITE);
    let points =
        |size: Point| (0..size.x * size.y).map(move |n| Point::new(n % size.x, n / size.x));
    let first_ink = points(size).find(|&at| is_white(&wanted, at)).unwrap();
    let mut starts = points(shot.size()).filter(|&at| is_white(shot, at));
    starts.any(|start| {
        (1..5).any(|scale| {
            points(size)
                .all(|at| is_white(&wanted, at) == is_white(shot, start + (at - first_ink) * scale))
        })
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn the_overlays_can_be_read_on_the_smallest_frames_and_windows() {
    for presenter in PRESENTERS {
        for (scale, size) in [("", (1152, 576)), ("--scale 1", (64, 32))] {
            let args = format!("square --presenter {presenter} {scale}");
            let args = args.replace("square", "--size 128x64 --radius 4 --velocity 0,0");
            let mut desktop = Desktop::launch(&args, &[]);
            let frame = screenshot("--size 128x64 --radius 4 --ticks 0");
            for (key, lines) in [
                ("F1", ["F1  this help", "Esc quit"]),
                ("F3", ["ticks ", "frame "]),
                ("F4", ["writes"; 2]),
            ] {
                desktop.xdotool(&format!("key {key}"));
                wait_until(&format!("{key} can be read with {args}"), || {
                    desktop
                        .capture()
                        .is_some_and(|shot| lines.iter().all(|line| shows_text(&shot, line)))
                });
                desktop.xdotool(&format!("key {key}"));
                desktop.expect_picture(&frame, size);
            }
            desktop.quit();
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_overdraw_view_counts_the_same_frame_as_is_shown_without_it() {
    let mut desktop = Desktop::launch("unruly --trouble flood-fill --scale 10", &[]);
    desktop.xdotool("key F4");
    wait_until("the filled half is written once, and the other not at all", || {
        let heat = |x| desktop.capture().and_then(|shot| shot.pixel((x, 20)));
        [heat(100), heat(500)] == [Some(Canvas::HEAT[1]), Some(Canvas::HEAT[0])]
    });
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_monitor_smaller_than_the_frame_shows_the_whole_picture() {
    for presenter in PRESENTERS {
        let args = format!("pong --no-computer --fullscreen --presenter {presenter}");
        let mut desktop = Desktop::of_size("320x240").launching(&args, &[]);
        let frame = screenshot("pong --no-computer --ticks 0");
        let mut paddles = Image::new(320, 240).unwrap();
        paddles.canvas().sprite((0, 0), Sprite::new(&frame).resized((320, 240)));
        let edges = |image: &Image| {
            let mut lit =
                (0..320).filter(|&x| image.pixel((x, 110)).is_some_and(|color| color.r > 187));
            [lit.next(), lit.next_back()]
        };
        wait_until("both paddles show", || {
            desktop.capture().is_some_and(|shot| edges(&shot) == edges(&paddles))
        });
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_resting_pointer_clicks_the_pixel_under_it_after_the_view_changes() {
    for presenter in PRESENTERS {
        let args = format!("square --scale 2 --presenter {presenter} --record run.jsonl");
        let mut desktop = Desktop::launch(&args, &[]);
        let click = |expected: [i32; 2]| {
            let clicks = || {
                let lines = json_lines(&desktop.read("run.jsonl"));
                Vec::from_iter(
                    lines
                        .iter()
                        .map(|line| line["pressed_at"]["mouseleft"].clone())
                        .filter(|at| at.is_array()),
                )
            };
            let before = clicks().len();
            desktop.xdotool("click 1");
            wait_until("the click arrives", || clicks().len() > before);
            assert_eq!(clicks()[before], serde_json::json!(expected), "on {presenter}");
        };
        // In fullscreen, the frame is at scale 3 with its corner at (40, 62).
        desktop.xdotool("mousemove 640 512 key alt+Return");
        desktop.expect_picture(&screenshot("square --ticks 0"), (1280, 1024));
        click([200, 150]);
        // Once round all eight scenes, and five more.
        desktop.xdotool(&format!("key F6 {}F6", "Tab ".repeat(13)));
        wait_until("gravity shows", || {
            desktop.title().starts_with("Roundel: gravity (100 ticks/s;")
        });
        click([150, 150]);
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_frame_is_presented_only_if_it_changed_or_a_shader_moves_or_the_display_asks() {
    let mut desktop = Desktop::new();
    let moving = "fn effect(p: vec2f) -> vec3f { return sharp(p) * fract(frame.time); }";
    fs::write(desktop.folder.path().join("moving.wgsl"), moving).unwrap();
    let cases = [
        ("square", false),
        ("square --presenter software", false),
        ("square --shader crt", false),
        ("square --shader moving.wgsl", true),
        ("ball", true),
    ];
    for (args, changes) in cases {
        desktop.start(&format!("{args} --scale 1 --ticks 90 --stats"), &[]);
        assert_eq!(desktop.wait_for_exit(), Some(0));
        assert_eq!(desktop.frames_presented() > 8, changes, "{args}: {}", desktop.read("stderr"));
    }
    for presenter in PRESENTERS {
        let mut desktop = Desktop::launch(&format!("--scale 1 --presenter {presenter}"), &[]);
        desktop.xdotool("key F6 F5");
        let frame = screenshot("--ticks 0");
        desktop.expect_picture(&frame, (400, 300));
        desktop.xdotool("windowminimize --sync WINDOW sleep 0.3 windowactivate --sync WINDOW");
        desktop.expect_picture(&frame, (400, 300));
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_that_draws_slowly_is_not_drawn_again_for_its_gif() {
    let mut desktop = Desktop::new();
    desktop.start("unruly --trouble draw-slowly --scale 1 --ticks 180 --gif run.gif --stats", &[]);
    assert_eq!(desktop.wait_for_exit(), Some(0));
    // Each draw lasts two ticks. With a draw for each of the GIF's pictures, a frame took 15.
    let stats = stats(&desktop.read("stderr"));
    assert!(stats[0] / stats[1] < 3.5, "{stats:?}");
    assert_eq!(gif_length(&desktop.folder.path().join("run.gif")), 300);
}
