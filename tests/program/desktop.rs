//! A private X11 desktop for one test, and the program's window on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use roundel::{Color, Image, Point, Sprite};
use serde_json::Value;
use tempfile::TempDir;

use crate::{Process, json_lines, roundel, text, wait_until};

pub struct Desktop {
    pub program: Option<Process>,
    _manager: Process,
    pub server: Process,
    display: String,
    window: String,
    pub folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_size("1280x1024")
    }

    pub fn of_size(size: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(format!("-displayfd 1 -screen 0 {size}x24 -noreset").split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (display, folder) = (format!(":{}", number.trim()), tempfile::tempdir().unwrap());
        let mut manager = Command::new("openbox");
        let signal_ready = format!("touch '{}'", folder.path().join("ready").display());
        manager
            .args(["--startup", &signal_ready])
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let manager = Process(manager.spawn().expect("openbox is installed"));
        wait_until("the window manager is up", || folder.path().join("ready").exists());
        Self { program: None, _manager: manager, server, display, window: String::new(), folder }
    }

    /// Starts the program, and waits until its window has the focus and its first tick has run.
    pub fn launch(args: &str, environment: &[(&str, &str)]) -> Self {
        Self::new().launching(args, environment)
    }

    pub fn launching(self, args: &str, environment: &[(&str, &str)]) -> Self {
        let mut desktop = self;
        desktop.start(args, environment);
        desktop.xdotool("mousemove 0 0");
        wait_until("the window has the focus", || {
            desktop.window = desktop.xdotool("getactivewindow");
            desktop.title().starts_with("Roundel") && !desktop.trace().is_empty()
        });
        desktop
    }

    pub fn start(&mut self, args: &str, environment: &[(&str, &str)]) {
        let file = |name| File::create(self.folder.path().join(name)).unwrap();
        let mut command = roundel(self.folder.path(), &format!("{args} --trace"));
        command
            .env("DISPLAY", &self.display)
            .envs(environment.iter().copied())
            .stdout(file("stdout"))
            .stderr(file("stderr"));
        self.program = Some(Process(command.spawn().unwrap()));
    }

    fn tool(&self, program: &str, args: &str) -> Vec<u8> {
        let args = args.replace("WINDOW", &self.window);
        let output = Command::new(program)
            .args(args.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        output.unwrap_or_else(|_| panic!("{program} is installed")).stdout
    }

    /// `WINDOW` in `args` stands for the program's window.
    pub fn xdotool(&self, args: &str) -> String {
        text(&self.tool("xdotool", args)).trim().into()
    }

    pub fn title(&self) -> String {
        self.xdotool("getwindowname WINDOW")
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }

    pub fn trace(&self) -> Vec<Value> {
        json_lines(&self.read("stdout"))
    }

    /// Waits for `ticks` more ticks, and gives the trace of the last.
    pub fn play(&self, ticks: usize) -> Value {
        let end = self.trace().len() + ticks;
        wait_until("more ticks have run", || self.trace().len() >= end);
        self.trace().pop().unwrap()
    }

    /// What the window's inside shows.
    pub fn capture(&self) -> Option<Image> {
        Image::from_png(&self.tool("import", "-silent -window WINDOW png24:-")).ok()
    }

    /// Waits until the window is `size`, with `frame` in exact blocks in the middle of black bars.
    #[track_caller]
    pub fn expect_picture(&self, frame: &Image, size: impl Into<Point>) {
        let size = size.into();
        let sprite = Sprite::new(frame).scaled((size / frame.size()).min_element());
        let mut expected = Image::new(size.x as u32, size.y as u32).unwrap();
        expected.canvas().clear(Color::BLACK);
        expected.canvas().sprite((size - sprite.size()) / 2, sprite);
        wait_until(&format!("the window is exact at {size}"), || {
            self.capture().as_ref() == Some(&expected)
        });
    }

    /// Waits until the whole window is `color`.
    #[track_caller]
    pub fn expect_color(&self, color: Color) {
        wait_until(&format!("the window is {color}"), || {
            self.capture().is_some_and(|shot| shot.colors().all(|pixel| pixel == color))
        });
    }

    pub fn wait_for_exit(&mut self) -> Option<i32> {
        self.program.as_mut().unwrap().wait_for_exit()
    }

    /// How many frames a run with `--stats` presented.
    pub fn frames_presented(&self) -> u64 {
        self.read("stderr").split("frames presented: ").nth(1).unwrap().trim().parse().unwrap()
    }

    /// Presses Esc, and expects a clean end.
    pub fn quit(&mut self) {
        self.xdotool("key Escape");
        assert_eq!(self.wait_for_exit(), Some(0), "{}", self.read("stderr"));
    }
}
