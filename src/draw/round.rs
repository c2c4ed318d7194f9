//! The canvas's circles, ellipses and rounded boxes.

use std::ops::Range;

use super::kept::Kept;
use super::rows::{Filled, Outline};
use super::scratch::{SCRATCH, Scratch, borrow};
use super::stamps::{LARGEST_TRANSLUCENT, STAMPS};
use super::{Canvas, Color, Paint};
use crate::geometry::{Position, Rect};
use crate::raster::{Bounds, Profile, Roundness, WidePoint};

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

    /// Fills the ellipse that touches all four sides of `rect`. In a square, that is the
    /// midpoint circle.
    #[inline]
    pub fn fill_ellipse<'p>(&mut self, rect: Rect, paint: impl Into<Paint<'p>>) {
        self.fill_round(Bounds::of(rect, self.origin), Roundness::Ellipse, &paint.into());
    }

    /// Draws the outermost pixels of [`fill_ellipse`](Self::fill_ellipse).
    #[inline]
    pub fn outline_ellipse<'p>(&mut self, rect: Rect, paint: impl Into<Paint<'p>>) {
        self.outline_round(Bounds::of(rect, self.origin), Roundness::Ellipse, &paint.into());
    }

    /// Fills a box whose corners are quarters of the circle of `radius`, or of the largest
    /// that fits.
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

    #[inline]
    fn fill_round(&mut self, shape: Bounds, kind: Roundness, paint: &Paint) {
        let stamp = STAMPS.get((shape.width() - 1) as usize).filter(|_| kind.is_circle(shape));
        let suits = |color: &Color| {
            color.a == 255 || (self.opaque.get() && shape.width() <= LARGEST_TRANSLUCENT)
        };
        match (stamp, self.plain_color(paint).filter(suits)) {
            (Some(stamp), Some(color)) if self.clip.holds(shape) => {
                stamp(&mut self.target, shape.left as u32, shape.top as u32, color)
            }
            _ => self.fill_profile(&shape, kind, paint),
        }
    }

    fn fill_profile(&mut self, &shape: &Bounds, kind: Roundness, paint: &Paint) {
        let Some(area) = shape.overlap(self.clip) else { return };
        if Kept::takes(shape) {
            Kept::with(
                shape,
                kind,
                #[inline(always)]
                |kept| self.paint(&Filled(kept.profile(shape, area.rows()), area), paint),
            );
        } else {
            with_profile(shape, kind, area.rows(), |profile| {
                self.paint(&Filled(profile, area), paint)
            });
        }
    }

    fn outline_round(&mut self, shape: Bounds, kind: Roundness, paint: &Paint) {
        let Some(area) = shape.overlap(self.clip) else { return };
        // Whether a pixel is outermost depends on the rows above and below it too.
        let rows = (area.top - 1).max(shape.top)..(area.bottom + 1).min(shape.bottom);
        match self.plain_color(paint) {
            Some(color) if Kept::takes(shape) => Kept::with(shape, kind, |kept| {
                if color.a < 255 || !self.clip.holds(shape) {
                    return self
                        .target
                        .write_thin(&Outline(kept.profile(shape, rows), area), color);
                }
                self.target.write_mirrored(kept.rim(), shape, color);
            }),
            Some(color) => with_profile(shape, kind, rows, |profile| {
                self.target.write_thin(&Outline(profile, area), color)
            }),
            None => with_profile(shape, kind, rows, |profile| {
                self.paint_gathered(&Outline(profile, area), paint)
            }),
        }
    }
}

/// Walks the shape afresh, and lends the profile of some `rows` to `draw`.
#[inline(never)]
fn with_profile(shape: Bounds, kind: Roundness, rows: Range<i64>, draw: impl FnOnce(Profile)) {
    borrow(&SCRATCH, |Scratch { insets, .. }| {
        insets.resize((rows.end - rows.start) as usize, 0);
        draw(Profile::new(shape, kind, rows.start, insets));
    });
}
