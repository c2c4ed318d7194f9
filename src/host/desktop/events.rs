//! Reads the keyboard and the mouse through winit_input_helper.
//!
//! The helper tells whether a key was pressed during a step, not how often. Two
//! taps can arrive together, so here each event is a step of its own.

use winit::event::{ElementState, MouseButton, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit_input_helper::WinitInputHelper;

use crate::game::Key;
use crate::game::key::key_table;
use crate::geometry::{Point, Vec2};

/// What an event means to a game.
pub(super) enum InputEvent {
    /// A key or button went down (true) or up.
    Key(Key, bool),
    /// The pointer is on this screen pixel of the window.
    Pointer(Point),
    PointerLeft,
    Wheel(f64),
    FocusLost,
    Close,
}

#[derive(Default)]
pub(super) struct EventReader(WinitInputHelper);

impl EventReader {
    pub fn read(&mut self, event: &WindowEvent) -> Option<InputEvent> {
        match event {
            // Without focus the helper would ignore the mouse too, so it starts afresh instead.
            WindowEvent::Focused(false) => {
                *self = Self::default();
                Some(InputEvent::FocusLost)
            }
            // Physical codes, because a logical key sticks if Shift comes up first.
            WindowEvent::KeyboardInput { event: key, is_synthetic, .. } => {
                let PhysicalKey::Code(code) = key.physical_key else { return None };
                // A key that is down when focus arrives, such as Alt-Tab's Tab, was meant for
                // another window.
                if key.state == ElementState::Pressed && (key.repeat || *is_synthetic) {
                    return None;
                }
                Some(InputEvent::Key(key_for(code)?, self.step(event).key_held(code)))
            }
            WindowEvent::MouseInput { button, .. } => {
                let key = match button {
                    MouseButton::Left => Key::MouseLeft,
                    MouseButton::Right => Key::MouseRight,
                    MouseButton::Middle => Key::MouseMiddle,
                    // The helper panics on the high numbers that Wayland gives other buttons.
                    _ => return None,
                };
                Some(InputEvent::Key(key, self.step(event).mouse_held(*button)))
            }
            WindowEvent::CursorMoved { .. } => {
                let (x, y) = self.step(event).cursor()?;
                Some(InputEvent::Pointer(Vec2::new(x.into(), y.into()).floor().as_ivec2()))
            }
            WindowEvent::CursorLeft { .. } => Some(InputEvent::PointerLeft),
            WindowEvent::MouseWheel { .. } => {
                Some(InputEvent::Wheel(self.step(event).scroll_diff().1.into()))
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Some(InputEvent::Close),
            _ => None,
        }
    }

    pub fn is_alt_held(&self) -> bool {
        self.0.held_alt()
    }

    fn step(&mut self, event: &WindowEvent) -> &WinitInputHelper {
        self.0.step();
        self.0.process_window_event(event);
        self.0.end_step();
        &self.0
    }
}

fn key_for(code: KeyCode) -> Option<Key> {
    macro_rules! lookup {
        ($($key:ident: $code:ident $name:literal,)*) => {
            match code {
                $(KeyCode::$code => Some(Key::$key),)*
                _ => None,
            }
        };
    }
    key_table!(lookup)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extra_mouse_buttons_never_reach_the_helper() {
        let press = |button| WindowEvent::MouseInput {
            device_id: winit::event::DeviceId::dummy(),
            state: ElementState::Pressed,
            button,
        };
        let mut events = EventReader::default();
        assert!(events.read(&press(MouseButton::Other(279))).is_none());
        assert!(matches!(
            events.read(&press(MouseButton::Left)),
            Some(InputEvent::Key(Key::MouseLeft, true))
        ));
    }
}
