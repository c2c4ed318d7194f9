//! Colours and patterns on the fused writer.

use super::affine::fill_affine;
use super::ink::TwoTone;
use super::short_cut::{ShortCut, note};
use super::small_triangles::fill_small_triangle;
use super::spans::{SpanSink, Spans};
use super::writer::{replace, write, write_color};
use crate::draw::rows::{Target, is_unoptimised};
use crate::draw::{BlendMode, Color, Paint};
use crate::raster::{Bounds, Span, SpanList, Triangle, TriangleWalk, WidePoint};

/// Any list of spans. It is about twice as fast, and 4 to 10 times for a pattern.
pub(in crate::draw) fn fill_spans(
    target: &mut Target,
    list: &SpanList,
    paint: &Paint,
    origin: WidePoint,
    mode: BlendMode,
) -> bool {
    match paint {
        _ if !list.coverage.is_empty() => return false,
        Paint::Color(color) if mode == BlendMode::Replace => {
            note("spans replaced");
            target.opaque.set(target.opaque.get() && color.a == 255);
            replace(target, &list.spans[..], *color);
        }
        _ if mode != BlendMode::Normal => return false,
        Paint::Color(color) => {
            note("spans in a colour");
            write_color(target, &list.spans[..], *color);
        }
        _ if is_unoptimised!() => return false,
        Paint::Texture(texture) => return fill_affine(target, &list.spans, texture, origin),
        Paint::Pattern(pattern) => {
            note("spans in a pattern");
            write(target, &list.spans[..], TwoTone::new(pattern, origin));
        }
        _ => return false,
    }
    true
}

impl Spans for [Span] {
    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        for &span in self {
            sink.span(span);
        }
    }
}

/// A box, with no list. It is 3 to 6 times as fast.
impl ShortCut for Bounds {
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        note("box");
        if let Some(area) = self.overlap(target.clip) {
            write_color(target, &area, color);
        }
        true
    }
}

/// The usual widths of tiles and sprites get copies of the loop in which the length is a constant.
/// That gains up to a half.
impl Spans for Bounds {
    #[inline(always)]
    fn is_narrow(&self) -> bool {
        self.width() <= 8
    }

    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        match self.width() {
            8 => {
                sink.expect(Span { x: self.left as u32, y: self.top as u32, len: 8 }, 8);
                feed_rows(self, 8, sink)
            }
            16 => feed_rows(self, 16, sink),
            32 => feed_rows(self, 32, sink),
            _ => AnyWidth(self).feed(sink),
        }
    }
}

/// A box with one loop for all widths, for the inks that are too seldom used to be worth four.
pub(super) struct AnyWidth<'a>(pub &'a Bounds);

impl Spans for AnyWidth<'_> {
    #[inline(always)]
    fn is_narrow(&self) -> bool {
        self.0.is_narrow()
    }

    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        feed_rows(self.0, self.0.width() as u32, sink);
    }
}

#[inline(always)]
fn feed_rows(area: &Bounds, len: u32, sink: &mut impl SpanSink) {
    for y in area.top as u32..area.bottom as u32 {
        sink.span(Span { x: area.left as u32, y, len });
    }
}

/// A triangle, written as it is walked. It is 2 to 3 times as fast.
impl ShortCut for Triangle {
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        note("triangle");
        let Some(area) = Bounds::around(&self.0).overlap(target.clip) else { return true };
        if is_unoptimised!() || !fill_small_triangle(&self.0, &area, target, color) {
            write_color(target, &ClippedTriangle(&self.0, area), color);
        }
        true
    }
}

struct ClippedTriangle<'a>(&'a [WidePoint; 3], Bounds);

impl Spans for ClippedTriangle<'_> {
    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        let Self(vertices, clip) = *self;
        for row in TriangleWalk::clipped(*vertices, clip) {
            if let Some(span) = clip.cut(row.y, row.columns) {
                sink.span(span);
            }
        }
    }
}
