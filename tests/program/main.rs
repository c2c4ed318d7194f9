//! The `roundel` program, run as a user would.
//!
//! The tests in `shaders` and `window` need a Vulkan driver and Xvfb, so a plain
//! `cargo test` lists them as ignored. `.ci/run` installs both and runs them.

mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod shaders;
#[cfg(target_os = "linux")]
mod window;

use std::path::Path;
use std::process::{Command, Output};

use roundel::Image;

/// The program with some arguments, in `folder`, with no display.
fn roundel(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roundel"));
    command.args(args.split_whitespace()).current_dir(folder);
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    command
}

/// Leaves Vulkan with no driver.
#[cfg(target_os = "linux")]
const NO_GPU: [(&str, &str); 2] =
    [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[track_caller]
fn succeed(folder: &Path, args: &str) -> Output {
    let output = roundel(folder, args).output().unwrap();
    assert!(output.status.success(), "roundel {args}: {}", text(&output.stderr));
    output
}

#[track_caller]
fn screenshot(args: &str) -> Image {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &format!("{args} --headless --screenshot shot.png"));
    Image::load_png(folder.path().join("shot.png")).unwrap()
}

fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
}

/// Polls until `condition` holds. The limit is only there so that a failure ends.
#[track_caller]
#[cfg(unix)]
fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !condition() {
        assert!(began.elapsed().as_secs() < 30, "gave up waiting until {what}");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
