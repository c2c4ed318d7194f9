//! What a host is told to do. Every value here has been checked, and none changes during a run.

use std::path::PathBuf;

use crate::present::Appearance;
use crate::record::replay::Replay;
use crate::simulation::{Hold, Overrides};

/// What to play, and how it looks.
pub(crate) struct Config {
    /// It takes the place of `overrides`, `seed` and `holds`.
    pub replay: Option<Replay>,
    pub overrides: Overrides,
    pub seed: u64,
    pub holds: Vec<Hold>,
    /// The run ends after this many ticks.
    pub ticks: Option<u64>,
    pub appearance: Appearance,
}

/// What a run writes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outputs {
    pub record: Option<PathBuf>,
    /// The game's own flags, for the recording to keep.
    pub game_args: Vec<String>,
    pub gif: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub trace: bool,
    pub stats: bool,
}

impl Outputs {
    /// Each file, by the flag that names it.
    pub fn files_mut(&mut self) -> [(&'static str, &mut Option<PathBuf>); 3] {
        [
            ("--screenshot", &mut self.screenshot),
            ("--gif", &mut self.gif),
            ("--record", &mut self.record),
        ]
    }
}

/// How a window shows a run.
#[cfg(feature = "software-window")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct WindowConfig {
    /// A cap on frames a second, in place of the monitor's rate.
    pub frame_rate: Option<f64>,
    pub interpolates: bool,
    pub fullscreen: bool,
    pub presenter: Presenter,
}

/// What shows the frame in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presenter {
    /// The GPU if there is one, and otherwise software.
    #[default]
    Auto,
    /// The GPU, or an error if there is none at the start.
    Gpu,
    /// The processor alone, with no shaders.
    Software,
}
