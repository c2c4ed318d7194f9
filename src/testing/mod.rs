//! For a game's own tests: a run that a test drives, and golden pictures.

mod golden;
mod headless;

pub use headless::Headless;
