//! The runtime's own keys. The game never sees them.

use crate::game::{Key, Scene};
use crate::present::overlay::Help;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Help,
    NextShader,
    Rates,
    Overdraw,
    Restart,
    Pause,
    Step,
    FewerTicks,
    MoreTicks,
    Gif,
    Fullscreen,
    Screenshot,
    NextScene,
    Quit,
}

/// Each key, what it does, and its line in the help.
const HOTKEYS: [(Key, Action, &str); 14] = [
    (Key::F1, Action::Help, "F1  this help"),
    (Key::F2, Action::NextShader, "F2  next shader"),
    (Key::F3, Action::Rates, "F3  rates"),
    (Key::F4, Action::Overdraw, "F4  overdraw"),
    (Key::F5, Action::Restart, "F5  restart"),
    (Key::F6, Action::Pause, "F6  pause"),
    (Key::F7, Action::Step, "F7  step a tick"),
    (Key::F8, Action::FewerTicks, "F8  fewer ticks"),
    (Key::F9, Action::MoreTicks, "F9  more ticks"),
    (Key::F10, Action::Gif, "F10 record GIF"),
    (Key::F11, Action::Fullscreen, "F11 fullscreen"),
    (Key::F12, Action::Screenshot, "F12 screenshot"),
    (Key::Tab, Action::NextScene, "Tab next scene"),
    (Key::Escape, Action::Quit, "Esc quit"),
];

/// The hotkeys that a scene leaves to the runtime.
pub(super) struct Hotkeys<'a> {
    pub scene: &'a Scene,
    pub has_other_scenes: bool,
}

impl Hotkeys<'_> {
    fn entries(&self) -> impl Iterator<Item = (Key, Action, &'static str)> {
        HOTKEYS.into_iter().filter(|entry| match entry.1 {
            Action::Quit => self.scene.escape_quits,
            Action::NextScene => self.scene.function_keys && self.has_other_scenes,
            _ => self.scene.function_keys,
        })
    }

    pub fn action(&self, key: Key, is_alt_held: bool) -> Option<Action> {
        // macOS keeps F11 for itself.
        let key = if key == Key::Enter && is_alt_held { Key::F11 } else { key };
        self.entries().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn help(&self) -> Help {
        let runtime_keys = Vec::from_iter(self.entries().map(|entry| entry.2)).join("\n");
        Help { game_keys: self.scene.help.clone(), runtime_keys }
    }
}
