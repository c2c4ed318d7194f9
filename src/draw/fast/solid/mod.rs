//! Triangles in depth, a vector of pixels at a time. GAIN
//!
//! One short loop finds the vectors that have a visible pixel, and another shades them. Every float
//! goes through the same steps as on the plain route, in the same order, so it rounds alike.

mod coverage;
mod lookup;
mod queue;
mod shade;

pub(in crate::draw) use coverage::SolidShortCut;
