//! Boxes, their outlines, and single pixels.

use super::shape::{Shape, Workspace};
use super::span::{Bounds, SpanList, WidePoint};

impl Shape for Bounds {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        out.push_block(*self);
    }
}

/// One pixel.
#[derive(Clone, Copy)]
pub(crate) struct Dot(pub WidePoint);

impl Shape for Dot {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        out.push_block(Bounds::new(self.0, WidePoint::ONE));
    }
}

/// The outermost pixels of a box.
#[derive(Clone, Copy)]
pub(crate) struct BoxOutline(pub Bounds);

impl BoxOutline {
    /// The top, bottom, left and right side. They share no pixel, so in a thin box some are empty.
    #[inline]
    pub fn sides(&self) -> [Bounds; 4] {
        let (outer, inner) = (self.0, self.0.grown(-1));
        [
            Bounds { bottom: inner.top.min(outer.bottom), ..outer },
            Bounds { top: inner.bottom.max(inner.top), ..outer },
            Bounds { left: outer.left, right: inner.left.min(outer.right), ..inner },
            Bounds { left: inner.right.max(inner.left), right: outer.right, ..inner },
        ]
    }
}

impl Shape for BoxOutline {
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        self.sides().into_iter().for_each(|side| out.push_block(side));
    }
}
