//! The `roundel` program, run as a user would.
//!
//! The tests that need a Vulkan driver, Xvfb or sway are listed as ignored by a plain
//! `cargo test`. `.ci/run` installs those and runs them.

mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(unix)]
mod endings;
#[cfg(target_os = "linux")]
mod gpu_faults;
mod paths;
mod replays;
mod shaders;
#[cfg(target_os = "linux")]
mod view;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use roundel::Image;

/// The game in `tests/rigs`.
static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| example("unruly"));

/// An example's program. Cargo builds examples only for a whole `cargo test`, so this asks.
fn example(name: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--message-format", "json", "--example", name]);
    let built = cargo.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let messages = json_lines(text(&built.stdout));
    let path = messages.iter().find_map(|message| message["executable"].as_str());
    path.unwrap_or_else(|| panic!("{}", text(&built.stderr))).into()
}

/// The program with some arguments, in `folder`, with no display. If they start with `unruly`,
/// it is that game.
fn roundel(folder: &Path, args: &str) -> Command {
    let (mut command, args) = match args.strip_prefix("unruly") {
        Some(args) => (Command::new(&*UNRULY), args),
        None => (Command::new(env!("CARGO_BIN_EXE_roundel")), args),
    };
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

/// The status and the standard error of a run.
fn outcome(folder: &Path, args: &str) -> (Option<i32>, String) {
    let output = roundel(folder, args).output().unwrap();
    (output.status.code(), text(&output.stderr).into())
}

/// How long a GIF plays, in hundredths of a second. It must be whole.
#[track_caller]
#[cfg(unix)]
fn gif_length(path: &Path) -> u64 {
    let mut decoder = gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap();
    std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| u64::from(frame.delay)))
        .sum()
}

/// The numbers in the first line of `--stats`: ticks, frames, seconds, and both rates.
#[cfg(target_os = "linux")]
fn stats(stderr: &str) -> Vec<f64> {
    let line = stderr.lines().find(|line| line.contains("ticks/s")).unwrap();
    line.split(' ').filter_map(|word| word.parse().ok()).collect()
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

/// A process that ends with the test, even one that fails.
#[cfg(unix)]
struct Process(std::process::Child);

#[cfg(unix)]
impl Process {
    /// Sends some signals, such as `INT`, one straight after the other.
    fn signal(&self, names: &str) {
        let kills: String =
            names.split(' ').map(|name| format!("kill -{name} {};", self.0.id())).collect();
        Command::new("sh").args(["-c", &kills]).status().unwrap();
    }

    #[track_caller]
    fn wait_for_exit(&mut self) -> Option<i32> {
        wait_until("the program ends", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code()
    }
}

#[cfg(unix)]
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
