//! A cache of the round shapes that were drawn last.
//!
//! Games draw the same few sizes again and again. What the midpoint walk gave for
//! one stays in a slot that its size picks, until another size needs the slot. The fused
//! writer makes a round shape 3 times as fast, and the cache gains up to another 90%.

use alloc::vec::Vec;
use core::ops::Range;

use super::dots::write_dots;
use super::rims::{Rim, ellipse_rim, write_mirrored};
use super::short_cut::note;
use super::spans::{SpanSink, Spans};
use super::writer::write_color;
use crate::draw::Color;
use crate::draw::rows::Target;
use crate::draw::scratch::{RASTER, borrow, scratch};
use crate::raster::{Bounds, Profile, Round, RoundOutline, Roundness, Span, WidePoint};

/// Past this size the walk costs little beside the pixels.
const LARGEST: usize = 255;
const SLOTS: usize = 128;

scratch!(static CACHE: Vec<Entry>);

/// One shape. Its memory is fixed, so that a new size allocates nothing.
#[derive(Clone)]
struct Entry {
    size: WidePoint,
    kind: Roundness,
    /// Walked when first asked for.
    insets: [u32; LARGEST],
    has_insets: bool,
    /// It has no pixels until it is asked for.
    rim: Rim,
    rim_len: usize,
}

pub(super) fn fill(round: &Round, target: &mut Target, color: Color) -> bool {
    let Some(area) = round.shape.overlap(target.clip) else { return true };
    let is_cached = with_entry(
        round,
        #[inline(always)]
        |entry| {
            note("cached fill");
            write_color(target, &Filled(entry.profile(round.shape, area.rows()), area), color)
        },
    );
    if !is_cached {
        note("uncached fill");
        borrow(&RASTER, |raster| {
            write_color(
                target,
                &Filled(round.profile(area.rows(), &mut raster.work.insets), area),
                color,
            )
        });
    }
    true
}

pub(super) fn outline(outline: &RoundOutline, target: &mut Target, color: Color) -> bool {
    let shape = outline.0.shape;
    let Some(area) = shape.overlap(target.clip) else { return true };
    with_entry(&outline.0, |entry| {
        if color.a == 255 {
            return write_mirrored(target, entry.rim(), shape, color);
        }
        note("cached outline");
        let (pixels, stride) = (&mut *target.pixels, target.stride);
        entry.profile(shape, outline.rows_for(area)).outline(
            area,
            #[inline(always)]
            |span| {
                write_dots(
                    pixels,
                    span.index(stride)..span.index(stride) + span.len as usize,
                    color,
                )
            },
        );
    })
}

/// Lends a shape's entry to `draw`, unless the shape is too large or there is no cache.
#[inline(always)]
fn with_entry(round: &Round, draw: impl FnOnce(&mut Entry)) -> bool {
    let (width, height) = (round.shape.width(), round.shape.height());
    if width.max(height) > LARGEST as i64 || cfg!(not(feature = "std")) {
        return false;
    }
    borrow(
        &CACHE,
        #[inline(always)]
        |slots| {
            if slots.is_empty() {
                make_slots(slots);
            }
            // The factors add up to an odd number, so circles share a slot only if their diameters
            // differ by 128. They are unequal, so that an ellipse and its quarter turn do not.
            let entry = &mut slots[(2 * width + 35 * height) as usize % SLOTS];
            if (entry.size, entry.kind) != (WidePoint::new(width, height), round.kind) {
                (entry.size, entry.kind) = (WidePoint::new(width, height), round.kind);
                (entry.has_insets, entry.rim_len) = (false, 0);
            }
            draw(entry);
        },
    );
    true
}

#[cold]
fn make_slots(slots: &mut Vec<Entry>) {
    let (insets, rim) = ([0; LARGEST], [[0; 2]; _]);
    slots.resize(
        SLOTS,
        Entry {
            size: WidePoint::ZERO,
            kind: Roundness::Ellipse,
            insets,
            has_insets: false,
            rim,
            rim_len: 0,
        },
    );
}

impl Entry {
    #[inline(never)]
    fn walk(&mut self) {
        let shape = Bounds::new(WidePoint::ZERO, self.size);
        Profile::new(shape, self.kind, 0, &mut self.insets[..self.size.y as usize]);
        self.has_insets = true;
    }

    /// The profile of some `rows`, when the shape's box is `shape`.
    #[inline]
    fn profile(&mut self, shape: Bounds, rows: Range<i64>) -> Profile<'_> {
        if !self.has_insets {
            self.walk();
        }
        let insets =
            &self.insets[(rows.start - shape.top) as usize..(rows.end - shape.top) as usize];
        Profile { shape, top: rows.start, insets }
    }

    fn rim(&mut self) -> &[[u8; 2]] {
        if self.rim_len == 0 {
            let is_ellipse = self.kind == Roundness::Ellipse && self.size.x != self.size.y;
            self.rim_len = match is_ellipse && self.size.min_element() > 1 {
                true => ellipse_rim(self.size, &mut self.rim),
                false => self.rim_from_profile(),
            };
        }
        &self.rim[..self.rim_len]
    }

    fn rim_from_profile(&mut self) -> usize {
        if !self.has_insets {
            self.walk();
        }
        let (shape, mut len) = (Bounds::new(WidePoint::ZERO, self.size), 0);
        let quarter = Bounds::new(WidePoint::ZERO, (self.size + 1) / 2);
        let profile = Profile { shape, top: 0, insets: &self.insets[..self.size.y as usize] };
        profile.outline(quarter, |span| {
            for x in span.x..span.x + span.len {
                self.rim[len] = [x as u8, span.y as u8];
                len += 1;
            }
        });
        len
    }
}

/// The part of a filled shape that is in a box. The profile has just the box's rows.
struct Filled<'a>(Profile<'a>, Bounds);

impl Spans for Filled<'_> {
    #[inline(always)]
    fn feed(&self, sink: &mut impl SpanSink) {
        let Self(profile, clip) = *self;
        let Bounds { left, right, .. } = profile.shape;
        if left >= clip.left && right <= clip.right {
            let (left, width) = (left as u32, (right - left) as u32);
            for (y, &inset) in (profile.top as u32..).zip(profile.insets) {
                sink.span(Span { x: left + inset, y, len: width - 2 * inset });
            }
        } else {
            profile.fill(
                clip,
                #[inline(always)]
                |span| sink.span(span),
            );
        }
    }
}
