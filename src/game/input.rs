//! Input for one tick.

use super::{Key, Keys};
use crate::geometry::{Point, Vec2};

const KEYS: usize = Key::ALL.len();
const BUTTONS: usize = Key::MOUSE_BUTTONS.len();

/// The keys and the mouse during one tick. Each press and each release is seen by exactly one tick.
///
/// Where a method takes [`Keys`], an array such as `[Key::Space, Key::Z]` means any of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub(crate) held: [bool; KEYS],
    pub(crate) presses: [u16; KEYS],
    pub(crate) releases: [u16; KEYS],
    pub(crate) mouse: Option<Point>,
    pub(crate) mouse_before: Option<Point>,
    /// Where the pointer was at each mouse button's first press, and at its last release.
    pub(crate) pressed_at: [Option<Point>; BUTTONS],
    pub(crate) released_at: [Option<Point>; BUTTONS],
    pub(crate) wheel: f64,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            held: [false; KEYS],
            presses: [0; KEYS],
            releases: [0; KEYS],
            mouse: None,
            mouse_before: None,
            pressed_at: [None; BUTTONS],
            released_at: [None; BUTTONS],
            wheel: 0.0,
        }
    }
}

impl Input {
    /// Whether the key is down. A tap shorter than a tick counts as held for that tick.
    pub fn held(&self, keys: impl Keys) -> bool {
        keys.keys().iter().any(|&key| self.held[key as usize] || self.presses[key as usize] > 0)
    }

    /// Whether the key went down since the tick before. Key repeat is no press.
    pub fn pressed(&self, keys: impl Keys) -> bool {
        self.presses(keys) > 0
    }

    /// How many times the key went down since the tick before.
    pub fn presses(&self, keys: impl Keys) -> u32 {
        keys.keys().iter().map(|&key| u32::from(self.presses[key as usize])).sum()
    }

    /// Whether the key came up since the tick before. Losing focus releases every key.
    pub fn released(&self, keys: impl Keys) -> bool {
        keys.keys().iter().any(|&key| self.releases[key as usize] > 0)
    }

    /// -1 while only `negative` is held, 1 while only `positive` is, and otherwise 0.
    pub fn axis(&self, negative: impl Keys, positive: impl Keys) -> f64 {
        f64::from(self.held(positive)) - f64::from(self.held(negative))
    }

    /// The arrow keys, as an [`axis`](Self::axis) each way.
    pub fn arrows(&self) -> Vec2 {
        Vec2::new(self.axis(Key::Left, Key::Right), self.axis(Key::Up, Key::Down))
    }

    /// W, A, S and D, as an [`axis`](Self::axis) each way.
    pub fn wasd(&self) -> Vec2 {
        Vec2::new(self.axis(Key::A, Key::D), self.axis(Key::W, Key::S))
    }

    /// The framebuffer pixel where the pointer was last seen. In the bars, or during a drag,
    /// it may lie outside the frame.
    pub fn mouse(&self) -> Option<Point> {
        self.mouse
    }

    /// The [`mouse`](Self::mouse), but only if it has moved since the tick before. A resting
    /// one then cannot overrule the keys.
    pub fn moved_mouse(&self) -> Option<Point> {
        self.mouse.filter(|_| self.mouse != self.mouse_before)
    }

    /// Where the pointer was when a mouse button went down, if it [was
    /// pressed](Self::pressed). By the tick, a quick drag has already left that spot.
    pub fn click(&self, button: Key) -> Option<Point> {
        let place = match button.button_index() {
            Some(index) => self.pressed_at[index],
            None => self.pressed_at.into_iter().flatten().next(),
        };
        place.or(self.mouse).filter(|_| self.pressed(button))
    }

    /// Where the pointer was when a mouse button came up, if it [was
    /// released](Self::released). That is where a drag ends.
    pub fn released_at(&self, button: Key) -> Option<Point> {
        let place = button.button_index().and_then(|index| self.released_at[index]);
        place.or(self.mouse).filter(|_| self.released(button))
    }

    /// How many notches the wheel turned since the tick before; away from the user is positive.
    pub fn wheel(&self) -> f64 {
        self.wheel
    }

    /// Forgets the events, and keeps what lasts: the keys that are down and the mouse's place.
    pub(crate) fn clear_events(&mut self) {
        (self.presses, self.releases) = ([0; KEYS], [0; KEYS]);
        (self.pressed_at, self.released_at) = ([None; BUTTONS], [None; BUTTONS]);
        (self.mouse_before, self.wheel) = (self.mouse, 0.0);
    }
}
