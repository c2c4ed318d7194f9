//! The window under a headless sway.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use roundel::{Image, Point, Sprite};
use serde_json::Value;
use tempfile::TempDir;

use crate::gpu_faults::{DEVICE_LOST, FOR_EVER, FaultyGpu};
use crate::{Process, json_lines, roundel, screenshot, stats, wait_until};

const NOBODY: u32 = 65534;

struct Sway {
    _server: Process,
    folder: TempDir,
}

impl Sway {
    /// A compositor with one output, set up by sway's `output` command.
    fn new(output: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let config = folder.path().join("config");
        let rules = "xwayland disable\nfor_window [title=\".*\"] floating enable, border none";
        fs::write(&config, format!("output HEADLESS-1 {output}\n{rules}\n")).unwrap();
        let mut server = Command::new("sway");
        server.arg("--config").arg(&config).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        server.env("XDG_RUNTIME_DIR", folder.path()).env("SWAYSOCK", folder.path().join("ipc"));
        server.envs([
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]);
        // sway refuses to run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            server.uid(NOBODY).gid(NOBODY);
        }
        let server = Process(server.stderr(Stdio::null()).spawn().expect("sway is installed"));
        let sway = Self { _server: server, folder };
        wait_until("sway is up", || {
            sway.path("wayland-1").exists() && sway.ask("-t get_outputs")[0].is_object()
        });
        sway
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn ask(&self, request: &str) -> Value {
        let mut client = Command::new("swaymsg");
        let answer =
            client.env("SWAYSOCK", self.path("ipc")).args(request.split(' ')).output().unwrap();
        serde_json::from_slice(&answer.stdout).unwrap_or_default()
    }

    fn start(&self, args: &str, environment: &[(&str, &str)]) -> Process {
        let file = |name| File::create(self.path(name)).unwrap();
        let mut program = roundel(self.folder.path(), &format!("{args} --trace --stats"));
        program.env("WAYLAND_DISPLAY", self.path("wayland-1")).envs(environment.iter().copied());
        Process(program.stdout(file("stdout")).stderr(file("stderr")).spawn().unwrap())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The window's place and size, in logical pixels.
    fn window(&self) -> Option<[i64; 4]> {
        let workspace = &self.ask("-t get_tree")["nodes"][1]["nodes"][0];
        let rect = workspace["floating_nodes"][0]["rect"].as_object()?;
        Some(["x", "y", "width", "height"].map(|name| rect[name].as_i64().unwrap()))
    }

    #[track_caller]
    fn expect_picture(&self, frame: &Image, scale: i32) {
        let size = frame.size() * scale;
        let mut expected = Image::new(size.x as u32, size.y as u32).unwrap();
        expected.canvas().sprite(Point::ZERO, Sprite::new(frame).scaled(scale));
        wait_until(&format!("the window is exact at {size}"), || {
            let Some([x, y, width, height]) = self.window() else { return false };
            let mut grim = Command::new("grim");
            grim.env("WAYLAND_DISPLAY", self.path("wayland-1"));
            let shot =
                grim.args(["-g", &format!("{x},{y} {width}x{height}"), "-"]).output().unwrap();
            Image::from_png(&shot.stdout).as_ref() == Ok(&expected)
        });
    }
}

#[test]
#[ignore = "needs sway"]
fn the_window_fits_a_scaled_or_rotated_output_and_is_exact() {
    let frame = screenshot("square --ticks 0");
    let outputs =
        [("mode 1280x720", 2), ("mode 1920x1080 scale 2", 3), ("mode 1920x1080 transform 90", 2)];
    for (output, scale) in outputs {
        for presenter in ["gpu", "software"] {
            let sway = Sway::new(output);
            let _program = sway.start(&format!("square --presenter {presenter}"), &[]);
            sway.expect_picture(&frame, scale);
        }
    }
}

#[test]
#[ignore = "needs sway"]
fn the_window_follows_a_change_of_scale() {
    let (sway, frame) = (Sway::new("mode 1920x1080"), screenshot("square --ticks 0"));
    let _program = sway.start("square", &[]);
    for scale in [1, 2, 1] {
        sway.ask(&format!("output HEADLESS-1 scale {scale}"));
        sway.expect_picture(&frame, 3);
    }
}

#[test]
#[ignore = "needs sway"]
fn frames_follow_a_fast_output_even_if_it_becomes_fast_later() {
    for (before, after) in [(144, 144), (30, 144)] {
        let sway = Sway::new(&format!("mode 640x480@{before}Hz"));
        let mut program =
            sway.start("unruly --scale 1 --tick-rate 240 --ticks 720 --presenter software", &[]);
        wait_until("the window is there", || sway.window().is_some());
        sway.ask(&format!("output HEADLESS-1 mode 640x480@{after}Hz"));
        assert_eq!(program.wait_for_exit(), Some(0));
        // At 60 frames a second, a frame would come with every fourth tick.
        let stats = stats(&sway.read("stderr"));
        assert!((1.5..3.0).contains(&(stats[0] / stats[1])), "{stats:?}");
    }
}

#[test]
#[ignore = "needs sway"]
fn a_hidden_window_goes_on_ticking() {
    let sway = Sway::new("mode 640x480");
    let mut program = sway.start("--ticks 180", &[]);
    wait_until("the window is there", || sway.window().is_some());
    sway.ask("workspace elsewhere");
    assert_eq!((program.wait_for_exit(), json_lines(&sway.read("stdout")).len()), (Some(0), 180));
    assert!(stats(&sway.read("stderr"))[1] < 120.0, "{}", sway.read("stderr"));
}

#[test]
#[ignore = "needs sway and Vulkan's headers"]
fn the_software_presenter_takes_over_from_a_gpu_that_fails() {
    let sway = Sway::new("mode 1280x720");
    let gpu = FaultyGpu::new("vkQueuePresentKHR", DEVICE_LOST, 1, FOR_EVER);
    let _program = sway.start("square", &gpu.environment());
    sway.expect_picture(&screenshot("square --ticks 0"), 2);
    assert!(sway.read("stderr").contains("software presenter"));
}
