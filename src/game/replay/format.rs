//! The lines of a replay file. Every version that was ever released must keep opening.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::draw::{Color, Image, Palette};
use crate::error::Result;
use crate::game::stage::Setup;
use crate::game::{Input, Key, Options};

pub(super) const FORMAT: &str = "roundel-replay";
pub(super) const VERSION: u64 = 1;

/// The first line: all that decides the run, besides its input.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    format: String,
    version: u64,
    #[serde(flatten)]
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
    pub fn new(setup: &Setup, seed: u64, args: &[String], options: &Options) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            setup: setup.clone(),
            seed,
            args: args.into(),
            palette: options
                .palette
                .iter()
                .flat_map(Palette::colors)
                .map(Color::to_string)
                .collect(),
            dither: options.dither,
        }
    }

    pub fn palette(&self) -> Result<Option<Palette>> {
        let colors =
            self.palette.iter().map(|color| color.parse()).collect::<Result<Vec<Color>>>()?;
        (!colors.is_empty()).then(|| Palette::new(colors)).transpose()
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
pub(crate) enum Event {
    Input(Box<StoredInput>),
    Hash { hash: String },
    Restart,
    Scene(Setup),
    TickRate { tick_rate: u32 },
    End,
}

/// An [`Input`] with its keys by name, so that adding keys changes no file's meaning.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StoredInput {
    #[serde(skip_serializing_if = "is_default")]
    held: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pressed: BTreeMap<Name, u16>,
    #[serde(skip_serializing_if = "is_default")]
    released: BTreeMap<Name, u16>,
    #[serde(skip_serializing_if = "is_default")]
    mouse: Option<(i32, i32)>,
    #[serde(skip_serializing_if = "is_default")]
    click: Option<(i32, i32)>,
    #[serde(skip_serializing_if = "is_default")]
    wheel: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Name(Key);

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0.to_string()
    }
}

impl TryFrom<String> for Name {
    type Error = crate::error::Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse().map(Self)
    }
}

impl From<&Input> for StoredInput {
    fn from(input: &Input) -> Self {
        let names = || Key::ALL.iter().map(|&key| Name(key));
        let counted = |counts: &[u16]| {
            names().zip(counts.iter().copied()).filter(|entry| entry.1 > 0).collect()
        };
        Self {
            held: names().filter(|name| input.held[name.0 as usize]).collect(),
            pressed: counted(&input.presses),
            released: counted(&input.releases),
            mouse: input.mouse.map(Into::into),
            click: input.clicked_at.map(Into::into),
            wheel: input.wheel,
        }
    }
}

impl From<&StoredInput> for Input {
    fn from(stored: &StoredInput) -> Self {
        let mut input = Self {
            mouse: stored.mouse.map(Into::into),
            clicked_at: stored.click.map(Into::into),
            wheel: stored.wheel,
            ..Self::default()
        };
        stored.held.iter().for_each(|name| input.held[name.0 as usize] = true);
        for (counts, stored) in
            [(&mut input.presses, &stored.pressed), (&mut input.releases, &stored.released)]
        {
            stored.iter().for_each(|(name, &count)| counts[name.0 as usize] = count);
        }
        input
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// XXH3 of a frame's RGBA bytes, as 16 hex digits.
pub(crate) fn frame_hash(picture: &Image) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(picture.bytes()))
}
