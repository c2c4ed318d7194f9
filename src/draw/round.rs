//! The canvas's circles, ellipses and rounded boxes.
//!
//! Games draw the same few small circles again and again. So the midpoint walk
//! runs once for each small diameter, and what it gave is kept.

use std::sync::LazyLock;

use super::rows::{Filled, Mask};
use super::scratch::{SCRATCH, Scratch, borrow};
use super::{Canvas, Paint};
use crate::geometry::{Position, Rect};
use crate::raster::{Bounds, Profile, Roundness, Span, SpanList, WidePoint};

/// Up to these diameters a circle's fill, and its outline, are fastest as a mask.
const FILL_MASKS: usize = 24;
const OUTLINE_MASKS: usize = 32;
/// Past this diameter the walk costs little beside the pixels.
const KEPT: usize = 160;

struct Circle {
    insets: Vec<u32>,
    fill: Vec<u64>,
    outline: Vec<u64>,
}

static CIRCLES: LazyLock<Vec<Circle>> = LazyLock::new(|| (1..=KEPT).map(Circle::new).collect());

impl Circle {
    fn new(diameter: usize) -> Self {
        let shape = Bounds::new(WidePoint::ZERO, WidePoint::splat(diameter as i64));
        let mut insets = Vec::new();
        let profile = Profile::new(shape, Roundness::Ellipse, shape.rows(), &mut insets);
        let mask = |largest: usize, spans: &mut dyn Iterator<Item = Span>| {
            let mut rows = vec![0; if diameter <= largest { diameter } else { 0 }];
            for span in spans.filter(|_| diameter <= largest) {
                rows[span.y as usize] |= u64::MAX >> (64 - span.len) << span.x;
            }
            rows
        };
        let mut outline = SpanList { clip: shape, spans: Vec::new() };
        profile.outline(&mut outline);
        let mut fill =
            (0..).zip(profile.insets).filter_map(|(y, &inset)| profile.span(y, inset, shape));
        Self {
            fill: mask(FILL_MASKS, &mut fill),
            outline: mask(OUTLINE_MASKS, &mut outline.spans.into_iter()),
            insets,
        }
    }

    /// The kept circle that has this shape, if there is one.
    #[inline]
    fn kept(shape: Bounds, kind: Roundness) -> Option<&'static Self> {
        let is_circle = kind == Roundness::Ellipse && shape.width() == shape.height();
        CIRCLES.get((shape.width() - 1) as usize).filter(|_| is_circle)
    }
}

impl Canvas<'_> {
    /// Fills the midpoint circle that is `2 * radius + 1` pixels across.
    ///
    /// Radius 0 is one pixel, and a negative radius draws nothing. For an even
    /// diameter, give [`fill_ellipse`](Self::fill_ellipse) a square.
    #[inline]
    pub fn fill_circle<'p>(
        &mut self,
        center: impl Position,
        radius: i32,
        paint: impl Into<Paint<'p>>,
    ) {
        if let Some(shape) = self.circle_box(center, radius) {
            self.fill_round(shape, Roundness::Ellipse, &paint.into());
        }
    }

    /// Draws the outermost pixels of [`fill_circle`](Self::fill_circle).
    #[inline]
    pub fn outline_circle<'p>(
        &mut self,
        center: impl Position,
        radius: i32,
        paint: impl Into<Paint<'p>>,
    ) {
        if let Some(shape) = self.circle_box(center, radius) {
            self.outline_round(shape, Roundness::Ellipse, &paint.into());
        }
    }

    /// Fills the ellipse that touches all four sides of `rect`. In a square, that is the midpoint circle.
    #[inline]
    pub fn fill_ellipse<'p>(&mut self, rect: Rect, paint: impl Into<Paint<'p>>) {
        self.fill_round(Bounds::of(rect, self.origin), Roundness::Ellipse, &paint.into());
    }

    /// Draws the outermost pixels of [`fill_ellipse`](Self::fill_ellipse).
    #[inline]
    pub fn outline_ellipse<'p>(&mut self, rect: Rect, paint: impl Into<Paint<'p>>) {
        self.outline_round(Bounds::of(rect, self.origin), Roundness::Ellipse, &paint.into());
    }

    /// Fills a box whose corners are quarters of the circle of `radius`, or of the largest that fits.
    #[inline]
    pub fn fill_rounded_rect<'p>(&mut self, rect: Rect, radius: i32, paint: impl Into<Paint<'p>>) {
        self.fill_round(Bounds::of(rect, self.origin), Roundness::Corners(radius), &paint.into());
    }

    /// Draws the outermost pixels of [`fill_rounded_rect`](Self::fill_rounded_rect).
    #[inline]
    pub fn outline_rounded_rect<'p>(
        &mut self,
        rect: Rect,
        radius: i32,
        paint: impl Into<Paint<'p>>,
    ) {
        self.outline_round(
            Bounds::of(rect, self.origin),
            Roundness::Corners(radius),
            &paint.into(),
        );
    }

    #[inline]
    fn circle_box(&self, center: impl Position, radius: i32) -> Option<Bounds> {
        Some(Bounds::new(self.locate(center)?, WidePoint::ONE).grown(radius.into()))
    }

    fn fill_round(&mut self, shape: Bounds, kind: Roundness, paint: &Paint) {
        match Circle::kept(shape, kind) {
            Some(circle) if !circle.fill.is_empty() => self.paint_mask(&circle.fill, shape, paint),
            _ => self.with_profile(shape, kind, 0, |canvas, profile, _| {
                canvas.paint(Filled(profile, canvas.clip), paint);
            }),
        }
    }

    fn outline_round(&mut self, shape: Bounds, kind: Roundness, paint: &Paint) {
        match Circle::kept(shape, kind) {
            Some(circle) if !circle.outline.is_empty() => {
                self.paint_mask(&circle.outline, shape, paint)
            }
            _ => self.with_profile(shape, kind, 1, |canvas, profile, list| {
                list.reset(canvas.clip);
                profile.outline(list);
                canvas.paint_spans(&list.spans, paint);
            }),
        }
    }

    /// Calls `draw` with the profile of the shape's visible rows, and of `margin` more each way.
    #[inline(never)]
    fn with_profile(
        &mut self,
        shape: Bounds,
        kind: Roundness,
        margin: i64,
        draw: impl FnOnce(&mut Self, Profile, &mut SpanList),
    ) {
        let Some(area) = shape.overlap(self.clip) else { return };
        let rows = (area.top - margin).max(shape.top)..(area.bottom + margin).min(shape.bottom);
        borrow(&SCRATCH, |Scratch { insets, list, .. }| {
            let profile = match Circle::kept(shape, kind) {
                Some(circle) => {
                    let kept_rows =
                        (rows.start - shape.top) as usize..(rows.end - shape.top) as usize;
                    Profile { shape, top: rows.start, insets: &circle.insets[kept_rows] }
                }
                None => Profile::new(shape, kind, rows, insets),
            };
            draw(self, profile, list);
        });
    }

    #[inline]
    pub(super) fn paint_mask(&mut self, rows: &[u64], shape: Bounds, paint: &Paint) {
        if let Some(mask) = Mask::clipped(rows, shape, self.clip) {
            self.paint(mask, paint);
        }
    }
}
