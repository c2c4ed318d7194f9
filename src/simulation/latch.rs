//! Events to input.
//!
//! Events and ticks keep different time: a tick may see several events, or several
//! ticks none. So events collect in a latch, and each tick takes what is there.

use crate::game::{Input, Key};
use crate::geometry::Point;

/// Gathers events until a tick takes them.
#[derive(Debug, Default)]
pub(crate) struct Latch {
    input: Input,
    /// Most ticks have no events, and then there is nothing to clear.
    has_events: bool,
}

impl Latch {
    /// The input for the next tick.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// Call it when a tick has taken the input.
    #[inline]
    pub fn clear_events(&mut self) {
        if std::mem::take(&mut self.has_events) {
            self.input.clear_events();
        }
    }

    /// Notes that a key is down or up. Saying the same again changes nothing.
    pub fn set(&mut self, key: Key, down: bool) {
        let input = &mut self.input;
        if std::mem::replace(&mut input.held[key as usize], down) == down {
            return;
        }
        self.has_events = true;
        let counts = if down { &mut input.presses } else { &mut input.releases };
        counts[key as usize] = counts[key as usize].saturating_add(1);
        match key.button_index() {
            Some(index) if down => {
                input.pressed_at[index] = input.pressed_at[index].or(input.mouse)
            }
            Some(index) => input.released_at[index] = input.mouse,
            None => {}
        }
    }

    #[cfg(feature = "software-window")]
    pub fn release_all(&mut self) {
        Key::ALL.iter().for_each(|&key| self.set(key, false));
    }

    pub fn move_mouse(&mut self, to: Point) {
        (self.input.mouse, self.has_events) = (Some(to), true);
    }

    pub fn turn_wheel(&mut self, notches: f64) {
        self.input.wheel += notches;
        self.has_events = true;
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
            (latch.input.presses(Key::A), latch.input.held(Key::A), latch.input.released(Key::A)),
            (2, true, true)
        );
        latch.clear_events();
        assert_eq!(latch.input, Input::default());
    }

    #[test]
    #[cfg(feature = "software-window")]
    fn losing_focus_releases_only_what_was_down() {
        let mut latch = Latch::default();
        latch.set(Key::A, true);
        latch.clear_events();
        assert!(latch.input.held(Key::A) && !latch.input.pressed(Key::A));
        latch.release_all();
        assert!(
            !latch.input.held(Key::A)
                && latch.input.released(Key::A)
                && !latch.input.released(Key::B)
        );
    }
}
