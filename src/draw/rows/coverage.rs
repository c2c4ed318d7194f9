//! Which pixels get written. Every shape comes down to two things: spans, and rows under a mask.

use crate::raster::{Bounds, Profile, Span, SpanList, TriangleWalk, WidePoint, runs};

/// Takes a shape's pixels, a row at a time.
pub(in crate::draw) trait Rows {
    fn span(&mut self, span: Span);

    /// The pixels of `span`, at most 64, whose bit is set. The leftmost has the lowest bit.
    #[inline(always)]
    fn masked(&mut self, span: Span, bits: u64) {
        for run in runs(bits) {
            self.span(Span { x: span.x + run.start, len: run.end - run.start, ..span });
        }
    }
}

impl Rows for SpanList {
    #[inline]
    fn span(&mut self, span: Span) {
        self.spans.push(span);
    }
}

/// A set of pixels, all inside the buffer.
///
/// It is always passed by reference. Copying a struct that was just written makes the
/// processor wait for every earlier store, and so for the last shape's cache misses.
pub(in crate::draw) trait Coverage {
    /// Gives each pixel of the set to `rows`, exactly once.
    fn write(&self, rows: &mut impl Rows);
}

impl Coverage for [Span] {
    #[inline(always)]
    fn write(&self, rows: &mut impl Rows) {
        for &span in self {
            rows.span(span);
        }
    }
}

impl Coverage for Bounds {
    #[inline(always)]
    fn write(&self, rows: &mut impl Rows) {
        #[inline(always)]
        fn each_row(area: &Bounds, len: u32, rows: &mut impl Rows) {
            for y in area.top as u32..area.bottom as u32 {
                rows.span(Span { x: area.left as u32, y, len });
            }
        }
        // The usual widths of tiles and sprites get copies of the loop in which the length is
        // a constant.
        match self.width() {
            8 => each_row(self, 8, rows),
            16 => each_row(self, 16, rows),
            32 => each_row(self, 32, rows),
            width => each_row(self, width as u32, rows),
        }
    }
}

/// The part of a triangle that is in a box.
pub(in crate::draw) struct Triangle<'a>(pub &'a [WidePoint; 3], pub Bounds);

impl Coverage for Triangle<'_> {
    #[inline(always)]
    fn write(&self, rows: &mut impl Rows) {
        let Self(vertices, clip) = *self;
        for row in TriangleWalk::clipped(*vertices, clip) {
            if let Some(span) = clip.cut(row.y, row.columns) {
                rows.span(span);
            }
        }
    }
}

/// The part of a filled round shape that is in a box. The profile has just the box's rows.
pub(in crate::draw) struct Filled<'a>(pub Profile<'a>, pub Bounds);

impl Coverage for Filled<'_> {
    #[inline(always)]
    fn write(&self, rows: &mut impl Rows) {
        let Self(profile, clip) = *self;
        let Bounds { left, right, .. } = profile.shape;
        if left >= clip.left && right <= clip.right {
            let (left, width) = (left as u32, (right - left) as u32);
            for (y, &inset) in (profile.top as u32..).zip(profile.insets) {
                rows.span(Span { x: left + inset, y, len: width - 2 * inset });
            }
        } else {
            for (y, &inset) in (profile.top..).zip(profile.insets) {
                if let Some(span) = clip.cut(y, left + i64::from(inset)..right - i64::from(inset)) {
                    rows.span(span);
                }
            }
        }
    }
}

/// The part of a round shape's outline that is in a box.
pub(in crate::draw) struct Outline<'a>(pub Profile<'a>, pub Bounds);

impl Coverage for Outline<'_> {
    #[inline(always)]
    fn write(&self, rows: &mut impl Rows) {
        self.0.outline(
            self.1,
            #[inline(always)]
            |span| rows.span(span),
        );
    }
}

/// A small shape as one word of bits for each row, the leftmost pixel lowest.
///
/// Every row takes the same instructions, so no branch depends on the shape.
pub(in crate::draw) struct Mask<'a> {
    rows: &'a [u64],
    /// The visible part of the top row.
    top: Span,
    /// How many columns are cut off on the left.
    skipped: u32,
}

impl<'a> Mask<'a> {
    /// The part of a mask that `clip` shows. `shape` is its box, at most 64 wide.
    #[inline(always)]
    pub fn clipped(rows: &'a [u64], shape: Bounds, clip: Bounds) -> Option<Self> {
        let area = shape.overlap(clip)?;
        Some(Self {
            rows: &rows[(area.top - shape.top) as usize..(area.bottom - shape.top) as usize],
            top: Span { x: area.left as u32, y: area.top as u32, len: area.width() as u32 },
            skipped: (area.left - shape.left) as u32,
        })
    }
}

impl Coverage for Mask<'_> {
    #[inline(always)]
    fn write(&self, rows: &mut impl Rows) {
        let visible = u64::MAX >> (64 - self.top.len);
        for (y, &bits) in (self.top.y..).zip(self.rows) {
            if self.top.len == 64 {
                // The same, but with a constant length the writer's loop is unrolled.
                rows.masked(Span { y, len: 64, ..self.top }, bits);
            } else {
                rows.masked(Span { y, ..self.top }, (bits >> self.skipped) & visible);
            }
        }
    }
}
