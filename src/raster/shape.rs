//! What every shape can do: give its spans.

use alloc::vec::Vec;

use super::bit_grid::BitGrid;
use super::span::SpanList;

/// A set of pixels, in the buffer's coordinates.
pub(crate) trait Shape {
    /// Adds each of its pixels that is in the list's clip, exactly once.
    fn rasterise(&self, out: &mut SpanList, work: &mut Workspace);
}

/// Memory that a rasteriser may use, so that it need not allocate its own.
#[derive(Debug, Default)]
pub(crate) struct Workspace {
    pub grid: BitGrid,
    pub insets: Vec<u32>,
}
