//! The scenes. Each can be copied as the start of a game.

pub mod ball;
pub mod dot;
pub mod gallery;
pub mod gravity;
pub mod lab;
pub mod pong;
pub mod solid;
pub mod square;
