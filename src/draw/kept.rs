//! The round shapes that were drawn last, kept.
//!
//! Games draw the same few sizes again and again. What the midpoint walk gave for
//! one is kept in a slot that its size picks, until another size needs the slot.

use std::ops::Range;

use super::scratch::{Shelf, borrow};
use crate::raster::{Bounds, Profile, Roundness, WidePoint};

/// Past this size the walk costs little beside the pixels.
const LARGEST: usize = 255;
const SLOTS: usize = 128;

/// One shape. Its memory is fixed, so that a new size allocates nothing.
#[derive(Clone)]
pub(super) struct Kept {
    size: WidePoint,
    kind: Roundness,
    insets: [u32; LARGEST],
    /// The column and row of each pixel in the top left quarter of the outline, and how many
    /// there are; none until asked for.
    rim: [[u8; 2]; LARGEST],
    rim_len: usize,
}

thread_local! {
    static KEPT: Shelf<Vec<Kept>> = const { Shelf::new(None) };
}

impl Kept {
    /// Whether a shape, which is not empty, is small enough to keep.
    #[inline]
    pub fn takes(shape: Bounds) -> bool {
        shape.width().max(shape.height()) <= LARGEST as i64
    }

    /// Lends the kept form of a shape to `draw`.
    #[inline(always)]
    pub fn with(shape: Bounds, kind: Roundness, draw: impl FnOnce(&mut Self)) {
        borrow(
            &KEPT,
            #[inline(always)]
            |slots| {
                if slots.is_empty() {
                    Self::make_slots(slots);
                }
                let size = WidePoint::new(shape.width(), shape.height());
                let slot = &mut slots[(2 * size.x + 35 * size.y) as usize % SLOTS];
                if (slot.size, slot.kind) != (size, kind) {
                    slot.walk(size.x, size.y, kind);
                }
                draw(slot);
            },
        );
    }

    #[cold]
    fn make_slots(slots: &mut Vec<Self>) {
        let (insets, rim) = ([0; LARGEST], [[0; 2]; LARGEST]);
        slots.resize(
            SLOTS,
            Self { size: WidePoint::ZERO, kind: Roundness::Ellipse, insets, rim, rim_len: 0 },
        );
    }

    #[inline(never)]
    fn walk(&mut self, width: i64, height: i64, kind: Roundness) {
        (self.size, self.kind, self.rim_len) = (WidePoint::new(width, height), kind, 0);
        Profile::new(
            Bounds::new(WidePoint::ZERO, self.size),
            kind,
            0,
            &mut self.insets[..height as usize],
        );
    }

    /// The profile of some `rows`, when the shape's box is `shape`.
    #[inline]
    pub fn profile(&self, shape: Bounds, rows: Range<i64>) -> Profile<'_> {
        let insets =
            &self.insets[(rows.start - shape.top) as usize..(rows.end - shape.top) as usize];
        Profile { shape, top: rows.start, insets }
    }

    /// The pixels in the top left quarter of the outline, from the box's top left.
    pub fn rim(&mut self) -> &[[u8; 2]] {
        if self.rim_len == 0 {
            let (shape, mut len) = (Bounds::new(WidePoint::ZERO, self.size), 0);
            let quarter = Bounds::new(WidePoint::ZERO, (self.size + 1) / 2);
            Profile { shape, top: 0, insets: &self.insets[..self.size.y as usize] }.outline(
                quarter,
                |span| {
                    for x in span.x..span.x + span.len {
                        self.rim[len] = [x as u8, span.y as u8];
                        len += 1;
                    }
                },
            );
            self.rim_len = len;
        }
        &self.rim[..self.rim_len]
    }
}
