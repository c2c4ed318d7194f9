//! The two sides of the fused writer's loop: what gives spans, and what takes them.

use crate::raster::Span;

pub(super) trait SpanSink {
    fn span(&mut self, span: Span);

    /// The pixels of `span`, at most 64, whose bit is set. The leftmost has the lowest bit.
    fn masked(&mut self, span: Span, bits: u64);
}

/// A set of pixels, all inside the clip.
///
/// It is always passed by reference. Copying a struct that was just written makes the
/// processor wait for every earlier store, and so for the last shape's cache misses.
pub(super) trait Spans {
    /// Gives each pixel of the set to `sink`, exactly once.
    fn feed(&self, sink: &mut impl SpanSink);
}
