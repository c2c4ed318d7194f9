//! Fonts, laying text out, and drawing it.

mod built_in;
mod draw;
mod font;
mod glyphs;
mod layout;
mod sheet_font;
mod style;

pub use font::Font;
pub use style::{Align, AsText, Text, TextString};

pub(super) use glyphs::Glyphs;
