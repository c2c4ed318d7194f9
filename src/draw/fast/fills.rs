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

/// A box, with no list. It is 3 to 7 times as fast.
impl ShortCut for Bounds {
    #[inline]
    fn short_cut(&self, target: &mut Target, color: Color) -> bool {
        note("box");
        if let Some(area) = self.overlap(target.clip) {
            let (left, top) = (area.left as u32, area.top as u32);
            let fill = match area.width() {
                8 => fill_block::<8>,
                16 => fill_block::<16>,
                32 => fill_block::<32>,
                _ => fill_block::<0>,
            };
            fill(target, left, top, area.width() as u32, area.height() as u32, color);
        }
        true
    }
}

fn fill_block<const WIDTH: u32>(
    target: &mut Target,
    x: u32,
    y: u32,
    len: u32,
    rows: u32,
    color: Color,
) {
    write_color(target, &Block::<WIDTH> { top: Span { x, y, len }, rows }, color);
}

/// A box inside the clip. The usual widths of tiles get loops in which `WIDTH` is that width, and
/// not 0. That gains up to a half.
pub(super) struct Block<const WIDTH: u32 = 0> {
    top: Span,
    rows: u32,
}

impl Block {
    #[inline(always)]
    pub fn of(area: Bounds) -> Self {
        let top = Span { x: area.left as u32, y: area.top as u32, len: area.width() as u32 };
        Self { top, rows: area.height() as u32 }
    }
}

impl<const WIDTH: u32> Spans for Block<WIDTH> {
    const IS_NARROW: bool = WIDTH == 8;

    #[inline(always)]
    fn happens_to_be_narrow(&self) -> bool {
        WIDTH == 0 && self.top.len <= 8
    }

    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        let top = Span { len: if WIDTH == 0 { self.top.len } else { WIDTH }, ..self.top };
        for y in top.y..top.y + self.rows {
            sink.span(Span { y, ..top });
        }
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
        for row in TriangleWalk::clipped(*vertices, 0, clip) {
            if let Some(span) = clip.cut(row.y, row.columns) {
                sink.span(span);
            }
        }
    }
}
