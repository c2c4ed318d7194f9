//! The flags that every game gets.

use std::ops::Range;
use std::path::PathBuf;
use std::str::FromStr;

use clap::value_parser;

use super::{Key, PixelAspect};
use crate::draw::Palette;
use crate::error::{Error, Result};

/// How to run a game: the flags that concern no particular scene.
///
/// [`run`](crate::run) reads them by itself. To add flags of your own, flatten
/// this into your own clap parser; see [`parse_flags`](crate::parse_flags).
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Ticks a second, from 1 to 1000 [default: the scene's, usually 60]
    #[arg(long, global = true, help_heading = "Time", value_name = "HZ")]
    #[arg(allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..=1000))]
    pub tick_rate: Option<u32>,

    /// Cap on frames a second, from 1 to 10000 [default: the monitor's rate, or 60]
    #[arg(long, global = true, help_heading = "Time", value_name = "HZ")]
    #[arg(allow_negative_numbers = true, value_parser = frame_rate)]
    pub fps: Option<f64>,

    /// Show raw ticks, with no smoothing between them
    #[arg(long, global = true, help_heading = "Time")]
    pub no_interpolation: bool,

    /// Stop after exactly N ticks; 0 gives the starting state
    #[arg(
        long,
        global = true,
        help_heading = "Time",
        value_name = "N",
        allow_negative_numbers = true
    )]
    pub ticks: Option<u64>,

    /// Screen pixels per framebuffer pixel [default: the largest that fits well; 1 in files]
    #[arg(long, global = true, help_heading = "Picture", value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = value_parser!(u16).range(1..=8192))]
    pub scale: Option<u16>,

    /// Fill the monitor
    #[arg(long, global = true, help_heading = "Picture")]
    pub fullscreen: bool,

    /// World units per framebuffer pixel; changes the picture, never the simulation [default:
    /// the scene's]
    #[arg(long, global = true, help_heading = "Picture", value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub pixel_size: Option<u32>,

    /// The shape of a pixel, such as 8:7 [default: the scene's, usually 1:1]
    #[arg(long, global = true, help_heading = "Picture", value_name = "W:H")]
    pub pixel_aspect: Option<PixelAspect>,

    /// Map every frame to pico-8, game-boy, cga, 1-bit, or a .hex, .gpl, .pal or .png file
    #[arg(long, global = true, help_heading = "Picture", value_name = "NAME|FILE")]
    #[arg(value_parser = palette)]
    pub palette: Option<Palette>,

    /// Mix the palette's colours in an ordered dither
    #[arg(long, global = true, help_heading = "Picture", requires = "palette")]
    pub dither: bool,

    /// none, scanlines, crt, lcd, or a .wgsl file, which reloads when saved [default: none]
    #[arg(long, global = true, help_heading = "Picture", value_name = "NAME|FILE")]
    pub shader: Option<Shader>,

    /// What shows the frame; auto is the GPU if there is one
    #[arg(
        long,
        global = true,
        help_heading = "Picture",
        value_name = "auto|gpu|software",
        value_enum,
        hide_possible_values = true,
        ignore_case = true,
        default_value_t
    )]
    pub presenter: Presenter,

    /// No window, as fast as it can; needs --ticks or --replay
    #[arg(long, global = true, help_heading = "Running")]
    pub headless: bool,

    /// Where all randomness comes from [default: 1]
    #[arg(
        long,
        global = true,
        help_heading = "Running",
        value_name = "N",
        allow_negative_numbers = true
    )]
    pub seed: Option<u64>,

    /// Hold a key after FROM ticks have run and until TO have, as in d:0..60; repeatable
    #[arg(long, global = true, help_heading = "Running", value_name = "KEY:FROM..TO")]
    pub hold: Vec<Hold>,

    /// Play a recorded run, and fail if a frame differs
    #[arg(long, global = true, help_heading = "Running", value_name = "FILE")]
    #[arg(conflicts_with_all = ["tick_rate", "pixel_size", "seed", "hold", "record"])]
    pub replay: Option<PathBuf>,

    /// Write the run's input, for --replay
    #[arg(long, global = true, help_heading = "Output", value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Write the frame after the last tick as a PNG
    #[arg(long, global = true, help_heading = "Output", value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,

    /// Write the whole run as a GIF
    #[arg(long, global = true, help_heading = "Output", value_name = "FILE.gif")]
    pub gif: Option<PathBuf>,

    /// Print one line of JSON after each tick on standard output
    #[arg(long, global = true, help_heading = "Output")]
    pub trace: bool,

    /// Print rates and timings on standard error at exit; a headless run then draws every tick
    #[arg(long, global = true, help_heading = "Output")]
    pub stats: bool,
}

fn frame_rate(text: &str) -> Result<f64> {
    check_frame_rate(text.parse().unwrap_or(f64::NAN))
}

pub(super) fn check_frame_rate(rate: f64) -> Result<f64> {
    (1.0..=10_000.0)
        .contains(&rate)
        .then_some(rate)
        .ok_or_else(|| Error::invalid("give a number from 1 to 10000"))
}

fn palette(text: &str) -> Result<Palette> {
    match Palette::named(text) {
        Some(palette) => Ok(palette),
        None if std::fs::exists(text).is_ok_and(|exists| !exists) => Err(Error::invalid(
            "no such palette or file; the built-in ones are pico-8, game-boy, cga and 1-bit",
        )),
        None => Palette::load(text),
    }
}

/// What shows the frame in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Presenter {
    /// The GPU if there is one, and otherwise software
    #[default]
    Auto,
    /// The GPU, or an error
    Gpu,
    /// The processor alone; no shaders
    Software,
}

/// The effect between the framebuffer and the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shader {
    /// Exact blocks of exact colours.
    #[default]
    None,
    /// Dark lines between the rows.
    Scanlines,
    /// A flat tube: beam, aperture mask, glow and vignette.
    Crt,
    /// A handheld's grid.
    Lcd,
    /// A WGSL file, which reloads when saved.
    File(PathBuf),
    /// WGSL built into the program.
    Source(&'static str),
}

impl FromStr for Shader {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.to_lowercase().as_str() {
            "none" => Self::None,
            "scanlines" => Self::Scanlines,
            "crt" => Self::Crt,
            "lcd" => Self::Lcd,
            _ if PathBuf::from(text).exists() => Self::File(text.into()),
            _ => {
                return Err(Error::invalid(
                    "no such shader or file; the built-in ones are none, scanlines, crt and lcd",
                ));
            }
        })
    }
}

/// A key held by a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hold {
    /// The key.
    pub key: Key,
    /// It is down once `start` ticks have run, and until `end` have.
    pub ticks: Range<u64>,
}

impl FromStr for Hold {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.rsplit_once(':').and_then(|(key, ticks)| {
            let (from, to) = ticks.split_once("..")?;
            Some((key, from.trim().parse().ok()?..to.trim().parse().ok()?))
        });
        match parts {
            Some((key, ticks)) if ticks.start <= ticks.end => Ok(Self { key: key.parse()?, ticks }),
            _ => Err(Error::invalid(
                "write a key and two counts of ticks, the smaller first, as in d:0..60",
            )),
        }
    }
}
