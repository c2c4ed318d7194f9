//! Keys and mouse buttons, and their names.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

/// Calls a macro with every key, its physical code as the W3C names it, and its name in replays.
/// Stored replays depend on those names, so none may ever change.
macro_rules! key_table {
    ($callback:ident) => {
        $callback! {
            A: KeyA "a", B: KeyB "b", C: KeyC "c", D: KeyD "d", E: KeyE "e", F: KeyF "f",
            G: KeyG "g", H: KeyH "h", I: KeyI "i", J: KeyJ "j", K: KeyK "k", L: KeyL "l",
            M: KeyM "m", N: KeyN "n", O: KeyO "o", P: KeyP "p", Q: KeyQ "q", R: KeyR "r",
            S: KeyS "s", T: KeyT "t", U: KeyU "u", V: KeyV "v", W: KeyW "w", X: KeyX "x",
            Y: KeyY "y", Z: KeyZ "z", Digit0: Digit0 "0", Digit1: Digit1 "1", Digit2: Digit2 "2",
            Digit3: Digit3 "3", Digit4: Digit4 "4", Digit5: Digit5 "5", Digit6: Digit6 "6",
            Digit7: Digit7 "7", Digit8: Digit8 "8", Digit9: Digit9 "9", Up: ArrowUp "up",
            Down: ArrowDown "down", Left: ArrowLeft "left", Right: ArrowRight "right",
            Space: Space "space", Enter: Enter "enter", Escape: Escape "escape", Tab: Tab "tab",
            Backspace: Backspace "backspace", Delete: Delete "delete", Insert: Insert "insert",
            Home: Home "home", End: End "end", PageUp: PageUp "pageup",
            PageDown: PageDown "pagedown", Minus: Minus "minus", Equal: Equal "equal",
            Comma: Comma "comma", Period: Period "period", Slash: Slash "slash",
            Backslash: Backslash "backslash", Semicolon: Semicolon "semicolon",
            Quote: Quote "quote", Backquote: Backquote "backquote",
            LeftBracket: BracketLeft "leftbracket", LeftShift: ShiftLeft "leftshift",
            LeftControl: ControlLeft "leftcontrol", LeftAlt: AltLeft "leftalt",
            RightBracket: BracketRight "rightbracket", RightShift: ShiftRight "rightshift",
            RightControl: ControlRight "rightcontrol", RightAlt: AltRight "rightalt", F1: F1 "f1",
            F2: F2 "f2", F3: F3 "f3", F4: F4 "f4", F5: F5 "f5", F6: F6 "f6", F7: F7 "f7",
            F8: F8 "f8", F9: F9 "f9", F10: F10 "f10", F11: F11 "f11", F12: F12 "f12",
            Numpad0: Numpad0 "numpad0", Numpad1: Numpad1 "numpad1", Numpad2: Numpad2 "numpad2",
            Numpad3: Numpad3 "numpad3", Numpad4: Numpad4 "numpad4", Numpad5: Numpad5 "numpad5",
            Numpad6: Numpad6 "numpad6", Numpad7: Numpad7 "numpad7", Numpad8: Numpad8 "numpad8",
            Numpad9: Numpad9 "numpad9", NumpadAdd: NumpadAdd "numpadadd",
            NumpadSubtract: NumpadSubtract "numpadsubtract",
            NumpadMultiply: NumpadMultiply "numpadmultiply",
            NumpadDivide: NumpadDivide "numpaddivide", NumpadDecimal: NumpadDecimal "numpaddecimal",
            NumpadEnter: NumpadEnter "numpadenter",
        }
    };
}
#[cfg(feature = "software-window")]
pub(crate) use key_table;

macro_rules! define_keys {
    ($($key:ident: $code:ident $name:literal,)*) => {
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

            /// The name that replays store, and that `Display` writes.
            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                    Self::MouseLeft => "mouseleft",
                    Self::MouseRight => "mouseright",
                    Self::MouseMiddle => "mousemiddle",
                }
            }
        }
    };
}
key_table!(define_keys);

impl Key {
    pub(crate) const MOUSE_BUTTONS: [Self; 3] =
        [Self::MouseLeft, Self::MouseRight, Self::MouseMiddle];

    /// Its place in [`MOUSE_BUTTONS`](Self::MOUSE_BUTTONS), if it is one of them.
    pub(crate) fn button_index(self) -> Option<usize> {
        Self::MOUSE_BUTTONS.iter().position(|&button| button == self)
    }
}

/// The name in lower case, as replays store it: `w`, `7`, `up`, `leftshift`, `mouseleft`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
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
        Self::ALL.iter().copied().find(|key| key.name() == plain).ok_or_else(|| {
            Error::invalid(format!(
                "no key is called {name:?}; try a letter, a digit, or a name such as up"
            ))
        })
    }
}

/// One [`Key`], or an array or slice of keys that do the same thing.
pub trait Keys {
    /// Each of them.
    fn keys(&self) -> &[Key];
}

impl Keys for Key {
    fn keys(&self) -> &[Key] {
        std::slice::from_ref(self)
    }
}

impl<const N: usize> Keys for [Key; N] {
    fn keys(&self) -> &[Key] {
        self
    }
}

impl<K: AsRef<[Key]> + ?Sized> Keys for &K {
    fn keys(&self) -> &[Key] {
        (**self).as_ref()
    }
}
