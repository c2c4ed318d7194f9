//! What rasterisers are given (a clip) and what they give back (spans).

use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::Rect;

/// A point in 64 bits, so that sums of `i32` coordinates cannot overflow.
pub(crate) type WidePoint = glam::I64Vec2;

/// A half-open box in 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Bounds {
    /// A clip that cuts nothing that `i32` coordinates can reach.
    pub const EVERYWHERE: Self =
        Self { left: -(1 << 40), top: -(1 << 40), right: 1 << 40, bottom: 1 << 40 };

    #[inline]
    pub fn new(top_left: WidePoint, size: WidePoint) -> Self {
        let end = top_left + size;
        Self { left: top_left.x, top: top_left.y, right: end.x, bottom: end.y }
    }

    #[inline]
    pub fn of(rect: Rect, origin: WidePoint) -> Self {
        Self::new(origin + rect.top_left().as_i64vec2(), rect.size().as_i64vec2())
    }

    /// The smallest box that holds the pixels at `points`.
    #[inline]
    pub fn around(points: &[WidePoint]) -> Self {
        let Some(&first) = points.first() else { return Self::default() };
        let (min, max) =
            points.iter().fold((first, first), |(min, max), &at| (min.min(at), max.max(at)));
        Self::new(min, max - min + 1)
    }

    #[inline]
    pub fn top_left(self) -> WidePoint {
        WidePoint::new(self.left, self.top)
    }

    #[inline]
    pub fn width(self) -> i64 {
        self.right - self.left
    }

    #[inline]
    pub fn height(self) -> i64 {
        self.bottom - self.top
    }

    #[inline]
    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }

    #[inline]
    pub fn grown(self, margin: i64) -> Self {
        let size = WidePoint::new(self.width(), self.height());
        Self::new(self.top_left() - margin, size + 2 * margin)
    }

    #[inline]
    pub fn moved(self, by: WidePoint) -> Self {
        Self::new(self.top_left() + by, WidePoint::new(self.width(), self.height()))
    }

    #[inline]
    pub fn contains(self, at: WidePoint) -> bool {
        (self.left..self.right).contains(&at.x) && self.rows().contains(&at.y)
    }

    /// Whether all of `inner` is in this box.
    #[inline]
    pub fn holds(self, inner: Self) -> bool {
        inner.left >= self.left
            && inner.top >= self.top
            && inner.right <= self.right
            && inner.bottom <= self.bottom
    }

    /// The smallest box that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The pixels in both boxes, if there are any.
    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let both = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (both.left < both.right && both.top < both.bottom).then_some(both)
    }

    /// The part of a run of pixels that lies between this clip's sides.
    #[inline]
    pub fn cut(self, y: i64, columns: Range<i64>) -> Option<Span> {
        let (start, end) = (columns.start.max(self.left), columns.end.min(self.right));
        (start < end).then(|| Span { x: start as u32, y: y as u32, len: (end - start) as u32 })
    }
}

/// A run of pixels in one row. It is inside the buffer and never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub x: u32,
    pub y: u32,
    pub len: u32,
}

impl Span {
    /// Where it starts in a buffer. Pixel counts fit 32 bits, which spares the sum an
    /// overflow check.
    #[inline]
    pub fn index(self, stride: u32) -> usize {
        (self.y * stride + self.x) as usize
    }

    #[inline]
    pub fn start(self) -> WidePoint {
        WidePoint::new(self.x.into(), self.y.into())
    }
}

/// Collects a shape's spans. Rasterisers keep to the clip's rows, and this cuts the columns.
#[derive(Debug, Default)]
pub(crate) struct SpanList {
    pub clip: Bounds,
    pub spans: Vec<Span>,
    /// For an anti-aliased shape, whose spans are single pixels: how much of each is covered,
    /// from 1 to 255. Other shapes leave it empty.
    pub coverage: Vec<u8>,
}

impl SpanList {
    #[inline]
    pub fn reset(&mut self, clip: Bounds) {
        self.clip = clip;
        self.spans.clear();
        self.coverage.clear();
    }

    #[inline]
    pub fn push(&mut self, y: i64, columns: Range<i64>) {
        if let Some(span) = self.clip.cut(y, columns) {
            self.spans.push(span);
        }
    }

    /// Adds the part of `block` that is in the clip.
    #[inline]
    pub fn push_block(&mut self, block: Bounds) {
        if let Some(block) = block.overlap(self.clip) {
            let (x, len) = (block.left as u32, block.width() as u32);
            self.spans.extend((block.top as u32..block.bottom as u32).map(|y| Span { x, y, len }));
        }
    }
}

/// The places of the set bits in a word, from the lowest.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The runs of set bits in a word, from the lowest.
#[inline]
pub(crate) fn runs(mut bits: u64) -> impl Iterator<Item = Range<u32>> {
    core::iter::from_fn(move || {
        let start = (bits != 0).then(|| bits.trailing_zeros())?;
        let end = start + (bits >> start).trailing_ones();
        bits &= u64::MAX.unbounded_shl(end);
        Some(start..end)
    })
}
