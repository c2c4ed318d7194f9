//! How a shape offers a short cut, and how the tests see that one is taken.

use crate::draw::Color;
use crate::draw::rows::Target;
use crate::raster::Shape;

/// A shape that may have a quicker way to be drawn in one colour, in the normal blend mode.
pub(in crate::draw) trait ShortCut: Shape + Copy {
    /// Draws it, or gives false and leaves it to the plain route.
    fn short_cut(&self, target: &mut Target, color: Color) -> bool;
}

/// Says which short cut is being taken. Outside the tests it does nothing.
#[inline(always)]
pub(super) fn note(_short_cut: &'static str) {
    #[cfg(test)]
    TAKEN.with_borrow_mut(|taken| taken.push(_short_cut));
}

#[cfg(test)]
thread_local!(pub(super) static TAKEN: std::cell::RefCell<Vec<&'static str>> = Default::default());
