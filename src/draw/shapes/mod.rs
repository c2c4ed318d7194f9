//! The canvas's shapes. Each call finds its shape's place in the buffer, and has it painted.

mod boxes;
mod flood;
mod lines;
mod polygons;
mod round;
