//! Keys and mouse buttons, and their names.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

/// Calls a macro with every key, and its name among the W3C's physical key codes.
macro_rules! key_table {
    ($callback:ident) => {
        $callback! {
            A: KeyA, B: KeyB, C: KeyC, D: KeyD, E: KeyE, F: KeyF, G: KeyG, H: KeyH, I: KeyI,
            J: KeyJ, K: KeyK, L: KeyL, M: KeyM, N: KeyN, O: KeyO, P: KeyP, Q: KeyQ, R: KeyR,
            S: KeyS, T: KeyT, U: KeyU, V: KeyV, W: KeyW, X: KeyX, Y: KeyY, Z: KeyZ,
            Digit0: Digit0, Digit1: Digit1, Digit2: Digit2, Digit3: Digit3, Digit4: Digit4,
            Digit5: Digit5, Digit6: Digit6, Digit7: Digit7, Digit8: Digit8, Digit9: Digit9,
            Up: ArrowUp, Down: ArrowDown, Left: ArrowLeft, Right: ArrowRight, Space: Space,
            Enter: Enter, Escape: Escape, Tab: Tab, Backspace: Backspace, Delete: Delete,
            Insert: Insert, Home: Home, End: End, PageUp: PageUp, PageDown: PageDown,
            Minus: Minus, Equal: Equal, Comma: Comma, Period: Period, Slash: Slash,
            Backslash: Backslash, Semicolon: Semicolon, Quote: Quote, Backquote: Backquote,
            LeftBracket: BracketLeft, LeftShift: ShiftLeft, LeftControl: ControlLeft,
            LeftAlt: AltLeft, RightBracket: BracketRight, RightShift: ShiftRight,
            RightControl: ControlRight, RightAlt: AltRight, F1: F1, F2: F2, F3: F3, F4: F4,
            F5: F5, F6: F6, F7: F7, F8: F8, F9: F9, F10: F10, F11: F11, F12: F12,
            Numpad0: Numpad0, Numpad1: Numpad1, Numpad2: Numpad2, Numpad3: Numpad3,
            Numpad4: Numpad4, Numpad5: Numpad5, Numpad6: Numpad6, Numpad7: Numpad7,
            Numpad8: Numpad8, Numpad9: Numpad9, NumpadAdd: NumpadAdd,
            NumpadSubtract: NumpadSubtract, NumpadMultiply: NumpadMultiply,
            NumpadDivide: NumpadDivide, NumpadDecimal: NumpadDecimal, NumpadEnter: NumpadEnter,
        }
    };
}
pub(crate) use key_table;

macro_rules! define_keys {
    ($($key:ident: $code:ident,)*) => {
        /// A key or a mouse button.
        ///
        /// Keys are named for their place on a US keyboard, so W, A, S and D are
        /// the same four keys in every layout.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The key whose physical code is `", stringify!($code), "`.")] $key,)*
            /// The main mouse button.
            MouseLeft,
            /// The second mouse button.
            MouseRight,
            /// The mouse's middle button, or its wheel pressed.
            MouseMiddle,
        }

        impl Key {
            /// Every key and button.
            pub const ALL: &[Self] = &[$(Self::$key,)* Self::MouseLeft, Self::MouseRight, Self::MouseMiddle];
        }
    };
}
key_table!(define_keys);

/// The name in lower case, as replays store it: `w`, `7`, `up`, `leftshift`, `mouseleft`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").trim_start_matches("Digit").to_lowercase())
    }
}

/// Reads a name as people type it: `w`, `W`, `Page-Up`, `esc`, `shift`, `/`.
impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let plain = name
            .to_lowercase()
            .replace(['-', '_', ' '], "")
            .replace("ctrl", "control")
            .replace("arrow", "");
        let plain = match plain.as_str() {
            "" if name == "-" => "minus",
            "" if name == " " => "space",
            "spacebar" => "space",
            "esc" => "escape",
            "return" => "enter",
            "del" => "delete",
            "shift" => "leftshift",
            "control" => "leftcontrol",
            "alt" => "leftalt",
            "click" => "mouseleft",
            "=" => "equal",
            "," => "comma",
            "." => "period",
            "/" => "slash",
            ";" => "semicolon",
            "[" => "leftbracket",
            "]" => "rightbracket",
            other => other,
        };
        static NAMES: std::sync::LazyLock<Vec<String>> =
            std::sync::LazyLock::new(|| Key::ALL.iter().map(Key::to_string).collect());
        NAMES.iter().position(|known| known == plain).map(|index| Self::ALL[index]).ok_or_else(
            || {
                Error::invalid(format!(
                    "no key is called {name:?}; try a letter, a digit, or a name such as up"
                ))
            },
        )
    }
}
