//! The two sides of the fused writer's loop: what gives spans, and what takes them.

use crate::raster::Span;

pub(super) trait SpanSink {
    fn span(&mut self, span: Span);

    /// A hint that the pixels to come are in `rows` rows like `top`, which is at most 17 long.
    fn expect(&mut self, _top: Span, _rows: u32) {}

    /// Of the 8 by 8 pixels from a column and row, those whose bit is set. Each row is a byte, with
    /// the top one lowest, and the leftmost pixel is a byte's lowest bit. Only the first `ROWS`
    /// rows may have any.
    fn tile<const ROWS: usize>(&mut self, x: u32, y: u32, bits: u64);
}

/// A set of pixels, all inside the clip.
///
/// It is always passed by reference. Copying a struct that was just written makes the
/// processor wait for every earlier store, and so for the last shape's cache misses.
pub(super) trait Spans {
    /// Whether no run is ever longer than 8 pixels, so that wider vectors would be slower.
    const IS_NARROW: bool = false;

    #[inline(always)]
    fn happens_to_be_narrow(&self) -> bool {
        false
    }

    /// Gives each pixel of the set to `sink`, exactly once.
    fn feed(&self, sink: &mut impl SpanSink);
}
