//! One tick's input, as a replay stores it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::game::{Input, Key};
use crate::geometry::Point;

type Place = (i32, i32);

/// An [`Input`] with its keys by name, so that adding keys changes no file's meaning.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoredInput {
    #[serde(skip_serializing_if = "is_default")]
    held: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pressed: BTreeMap<Name, u16>,
    #[serde(skip_serializing_if = "is_default")]
    released: BTreeMap<Name, u16>,
    #[serde(skip_serializing_if = "is_default")]
    mouse: Option<Place>,
    #[serde(skip_serializing_if = "is_default")]
    pressed_at: BTreeMap<Name, Place>,
    #[serde(skip_serializing_if = "is_default")]
    released_at: BTreeMap<Name, Place>,
    /// Version 1 has one place for the presses of all buttons.
    #[serde(skip_serializing)]
    click: Option<Place>,
    #[serde(skip_serializing_if = "is_default")]
    wheel: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
struct Name(Key);

impl From<Name> for &str {
    fn from(name: Name) -> Self {
        name.0.name()
    }
}

impl TryFrom<String> for Name {
    type Error = Error;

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
        let placed = |places: &[Option<Point>]| {
            let buttons = Key::MOUSE_BUTTONS.into_iter().zip(places);
            buttons.filter_map(|(button, &at)| Some((Name(button), at?.into()))).collect()
        };
        Self {
            held: names().filter(|name| input.held[name.0 as usize]).collect(),
            pressed: counted(&input.presses),
            released: counted(&input.releases),
            mouse: input.mouse.map(Into::into),
            pressed_at: placed(&input.pressed_at),
            released_at: placed(&input.released_at),
            click: None,
            wheel: input.wheel,
        }
    }
}

impl From<&StoredInput> for Input {
    fn from(stored: &StoredInput) -> Self {
        let places = |places: &BTreeMap<Name, Place>, otherwise: Option<Place>| {
            let place = |button| places.get(&Name(button)).copied().or(otherwise).map(Point::from);
            Key::MOUSE_BUTTONS.map(place)
        };
        let mut input = Self {
            mouse: stored.mouse.map(Into::into),
            pressed_at: places(&stored.pressed_at, stored.click),
            released_at: places(&stored.released_at, None),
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

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
