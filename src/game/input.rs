//! Input for one tick, and the latch that gathers it.
//!
//! Events and ticks keep different time: a tick may see several events, or several
//! ticks none. So events collect in a latch, and each tick takes what is there.

use super::Key;
use crate::geometry::{Point, Vec2};

const KEYS: usize = Key::ALL.len();

/// The keys and the mouse during one tick. Each press and each release is seen by exactly one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub(super) held: [bool; KEYS],
    pub(super) presses: [u16; KEYS],
    pub(super) releases: [u16; KEYS],
    pub(super) mouse: Option<Point>,
    pub(super) mouse_before: Option<Point>,
    /// Where the pointer was at this tick's first press of a mouse button.
    pub(super) clicked_at: Option<Point>,
    pub(super) wheel: f64,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            held: [false; KEYS],
            presses: [0; KEYS],
            releases: [0; KEYS],
            mouse: None,
            mouse_before: None,
            clicked_at: None,
            wheel: 0.0,
        }
    }
}

impl Input {
    /// Whether the key is down. A tap shorter than a tick counts as held for that tick.
    pub fn held(&self, key: Key) -> bool {
        self.held[key as usize] || self.pressed(key)
    }

    /// Whether the key went down since the tick before. Key repeat is no press.
    pub fn pressed(&self, key: Key) -> bool {
        self.presses(key) > 0
    }

    /// How many times the key went down since the tick before.
    pub fn presses(&self, key: Key) -> u32 {
        self.presses[key as usize].into()
    }

    /// Whether the key came up since the tick before. Losing focus releases every key.
    pub fn released(&self, key: Key) -> bool {
        self.releases[key as usize] > 0
    }

    /// -1 while only `negative` is held, 1 while only `positive` is, and otherwise 0.
    pub fn axis(&self, negative: Key, positive: Key) -> f64 {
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
        self.clicked_at.or(self.mouse).filter(|_| self.pressed(button))
    }

    /// How many notches the wheel turned since the tick before; away from the user is positive.
    pub fn wheel(&self) -> f64 {
        self.wheel
    }

    /// Forgets what happened, and keeps what lasts: the keys that are down and the mouse's place.
    pub(super) fn settle(&mut self) {
        *self = Self {
            held: self.held,
            mouse: self.mouse,
            mouse_before: self.mouse,
            ..Self::default()
        };
    }
}

/// Gathers events until a tick takes them.
#[derive(Debug, Default)]
pub(crate) struct Latch(pub(super) Input);

impl Latch {
    /// Notes that a key is down or up. Saying the same again changes nothing.
    pub fn set(&mut self, key: Key, down: bool) {
        if std::mem::replace(&mut self.0.held[key as usize], down) != down {
            let counts = if down { &mut self.0.presses } else { &mut self.0.releases };
            counts[key as usize] = counts[key as usize].saturating_add(1);
            if down && matches!(key, Key::MouseLeft | Key::MouseRight | Key::MouseMiddle) {
                self.0.clicked_at = self.0.clicked_at.or(self.0.mouse);
            }
        }
    }

    pub fn release_all(&mut self) {
        Key::ALL.iter().for_each(|&key| self.set(key, false));
    }

    pub fn move_mouse(&mut self, to: Point) {
        self.0.mouse = Some(to);
    }

    pub fn turn_wheel(&mut self, notches: f64) {
        self.0.wheel += notches;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taps_are_counted_held_for_their_tick_and_then_gone() {
        let mut latch = Latch::default();
        for down in [true, true, false, true, false] {
            latch.set(Key::A, down);
        }
        assert_eq!(
            (latch.0.presses(Key::A), latch.0.held(Key::A), latch.0.released(Key::A)),
            (2, true, true)
        );
        latch.0.settle();
        assert_eq!(latch.0, Input::default());
    }

    #[test]
    fn losing_focus_releases_only_what_was_down() {
        let mut latch = Latch::default();
        latch.set(Key::A, true);
        latch.0.settle();
        assert!(latch.0.held(Key::A) && !latch.0.pressed(Key::A));
        latch.release_all();
        assert!(!latch.0.held(Key::A) && latch.0.released(Key::A) && !latch.0.released(Key::B));
    }
}
