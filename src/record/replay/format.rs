//! The lines of a replay file. Every version that was ever released must keep opening.
//!
//! Version 2 only adds fields to version 1, so these types read both.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::stored_input::{StoredInput, is_default};
use crate::draw::{Color, Image, Palette};
use crate::error::Result;
use crate::simulation::{Change, Setup, TickRate};

pub(super) const FORMAT: &str = "roundel-replay";
pub(super) const VERSION: u64 = 2;

/// The first line: all that decides the run, besides its input.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    format: String,
    version: u64,
    #[serde(flatten, with = "StoredSetup")]
    pub setup: Setup,
    pub seed: u64,
    /// The game's own flags, as they were typed.
    #[serde(default)]
    pub args: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    palette: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dither: bool,
}

impl Header {
    pub fn new(
        setup: Setup,
        seed: u64,
        args: Vec<String>,
        palette: Option<&Palette>,
        dither: bool,
    ) -> Self {
        let palette = palette.into_iter().flat_map(Palette::colors).map(Color::to_string).collect();
        Self { format: FORMAT.into(), version: VERSION, setup, seed, args, palette, dither }
    }

    pub fn palette(&self) -> Result<Option<Palette>> {
        let colors =
            self.palette.iter().map(|color| color.parse()).collect::<Result<Vec<Color>>>()?;
        (!colors.is_empty()).then(|| Palette::new(colors)).transpose()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup")]
struct StoredSetup {
    scene: String,
    tick_rate: TickRate,
    pixel_size: u32,
}

/// A whole rate is written as `60`, not as `60.0`.
impl Serialize for TickRate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.hertz() {
            whole if whole.fract() == 0.0 => serializer.serialize_u32(whole as u32),
            fraction => serializer.serialize_f64(fraction),
        }
    }
}

impl<'de> Deserialize<'de> for TickRate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Every later line.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Line {
    pub tick: u64,
    #[serde(flatten)]
    pub event: Event,
}

/// Input is for its line's tick. Everything else happens after that tick.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(super) enum Event {
    Input(Box<StoredInput>),
    Hash { hash: String },
    Restart,
    Scene(#[serde(with = "StoredSetup")] Setup),
    TickRate { tick_rate: TickRate },
    End(End),
}

impl From<Change> for Event {
    fn from(change: Change) -> Self {
        match change {
            Change::Restart => Self::Restart,
            Change::Scene(setup) => Self::Scene(setup),
            Change::TickRate(tick_rate) => Self::TickRate { tick_rate },
        }
    }
}

/// The last line. In version 1 it has neither field.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct End {
    pub cause: Option<Cause>,
    /// The moment between two ticks that the game was drawing when it panicked.
    #[serde(skip_serializing_if = "is_default")]
    pub between: Option<f64>,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// The game called `Tick::quit`.
    Quit,
    /// Something outside the game stopped it: the player, a signal or a count of ticks.
    Stop,
    Panic,
}

/// XXH3 of a frame's RGBA bytes, as 16 hex digits.
pub(crate) fn frame_hash(picture: &Image) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(picture.bytes()))
}
