//! The flags that every game gets.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::PossibleValue;
use clap::{ValueEnum, value_parser};

use crate::draw::Palette;
use crate::error::{Error, Result};
use crate::game::PixelAspect;
use crate::host::Presenter;
use crate::present::Shader;
use crate::present::shader::BUILT_IN;
use crate::simulation::{Hold, TickRate};

/// How to run a game: the flags that concern no particular scene.
///
/// [`run`](crate::run) reads them by itself. To add flags of your own, flatten
/// this into your own clap parser; see [`parse_flags`](crate::parse_flags).
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Ticks a second, from 1 to 1000, such as 30 or 59.73 [default: the scene's, usually 60]
    #[arg(long, global = true, help_heading = "Time", value_name = "HZ")]
    #[arg(allow_negative_numbers = true, value_parser = tick_rate)]
    pub tick_rate: Option<f64>,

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

    /// The effect between the framebuffer and the screen
    #[arg(long, global = true, help_heading = "Picture", value_name = "NAME|FILE")]
    #[arg(help = format!("{}, or a .wgsl file, which reloads when saved [default: none]", shader_names()))]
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

fn tick_rate(text: &str) -> Result<f64> {
    let rate = text.trim().parse().ok().and_then(|hertz| TickRate::new(hertz).ok());
    rate.map(TickRate::hertz).ok_or_else(|| Error::invalid("give a number from 1 to 1000"))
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

impl ValueEnum for Presenter {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Auto, Self::Gpu, Self::Software]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Auto => "auto",
            Self::Gpu => "gpu",
            Self::Software => "software",
        }))
    }
}

fn shader_names() -> String {
    Vec::from_iter(BUILT_IN.iter().map(|built_in| built_in.name)).join(", ")
}

/// Reads the name of a built-in shader, or the path of a file that exists.
impl FromStr for Shader {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match BUILT_IN.iter().find(|built_in| built_in.name.eq_ignore_ascii_case(text)) {
            Some(built_in) => Ok(built_in.shader.clone()),
            None if Path::new(text).exists() => Ok(Self::File(text.into())),
            None => Err(Error::invalid(format!(
                "no such shader or file; the built-in ones are {}",
                shader_names()
            ))),
        }
    }
}
