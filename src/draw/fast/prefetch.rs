//! Asking for cache lines early. Blending has to wait for each line that it reads, and in a large
//! buffer this gains up to a half.

use crate::draw::Pixel;

/// How many rows ahead of a loop it is worth asking.
const ROWS_AHEAD: usize = 3;

/// A place in the buffer to count from. A prefetch is only a hint, so it may lie past the end.
#[derive(Clone, Copy)]
pub(super) struct Prefetcher(*const Pixel);

impl Prefetcher {
    #[inline(always)]
    pub fn at(pixels: &[Pixel]) -> Self {
        Self(pixels.as_ptr())
    }

    /// A few rows below `row`.
    #[inline(always)]
    pub fn below(row: &[Pixel], stride: u32) -> Self {
        Self(row.as_ptr().wrapping_add(ROWS_AHEAD * stride as usize))
    }

    #[inline(always)]
    pub fn fetch(self, offset: usize) {
        branches::prefetch_read_data::<_, 0>(self.0.wrapping_add(offset));
    }

    /// A box that is at most 17 wide, so that each row lies in two cache lines at most.
    #[inline(always)]
    pub fn fetch_box(self, width: usize, height: usize, stride: usize) {
        for row in 0..height {
            self.fetch(row * stride);
            self.fetch(row * stride + width - 1);
        }
    }
}
