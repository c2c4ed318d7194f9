//! Circles and their parts, ellipses and rounded boxes.

use core::f64::consts::{PI, TAU};
use core::ops::{Bound, RangeBounds};

use crate::draw::{AsPaint, Canvas, Color, Paint};
use crate::geometry::{Number, Position, Rect, math};
use crate::raster::{Bounds, Round, RoundOutline, Roundness, Sector, Shape, WidePoint};

impl Canvas<'_> {
    /// Fills the midpoint circle that is `2 * radius + 1` pixels across.
    ///
    /// Radius 0 is one pixel, and a negative radius draws nothing. For an even
    /// diameter, give [`fill_ellipse`](Self::fill_ellipse) a square.
    #[inline]
    pub fn fill_circle(&mut self, center: impl Position, radius: impl Number, paint: impl AsPaint) {
        if let Some(circle) = self.circle(center, radius) {
            self.paint(&circle, &paint.as_paint());
        }
    }

    /// Draws the outermost pixels of [`fill_circle`](Self::fill_circle).
    #[inline]
    pub fn outline_circle(
        &mut self,
        center: impl Position,
        radius: impl Number,
        paint: impl AsPaint,
    ) {
        if let Some(circle) = self.circle(center, radius) {
            self.paint(&RoundOutline(circle), &paint.as_paint());
        }
    }

    /// Fills a circle with `color`, whose alpha falls smoothly from the centre to nothing at the
    /// rim. It makes a glow, or a soft hole in a [layer](Self::layer).
    pub fn soft_circle(&mut self, center: impl Position, radius: impl Number, color: Color) {
        if let Some(radius) = radius.pixels() {
            self.translated(center).soft_circle_at_origin(radius, color);
        }
    }

    fn soft_circle_at_origin(&mut self, radius: i32, color: Color) {
        let per_area = 1.0 / ((radius as f32 + 1.0) * (radius as f32 + 1.0));
        self.fill_circle((0, 0), radius, move |x, y| {
            let (x, y) = (x as f32, y as f32);
            let nearness = 1.0 - (x * x + y * y) * per_area;
            // Adding 2²³ leaves the rounded value in a float's low bits, sooner than a cast does.
            color.with_alpha((f32::from(color.a) * nearness * nearness + 8_388_608.0).to_bits() as u8)
        });
    }

    /// Fills the part of [`fill_circle`](Self::fill_circle) between two `angles`, which are
    /// radians clockwise from the right.
    ///
    /// Slices that share an angle neither gap nor overlap. The angles may be in either order, and
    /// a turn or more is the whole circle.
    ///
    /// ```
    /// use roundel::{Color, Image};
    /// let mut image = Image::new(21, 21)?;
    /// image.canvas().fill_pie((10, 10), 10, 0.6..std::f64::consts::TAU - 0.6, Color::YELLOW);
    /// assert_eq!(image.pixel((2, 10)), Some(Color::YELLOW));
    /// assert_eq!(image.pixel((18, 10)), Some(Color::TRANSPARENT));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn fill_pie<A: Number>(
        &mut self,
        center: impl Position,
        radius: impl Number,
        angles: impl RangeBounds<A>,
        paint: impl AsPaint,
    ) {
        if let (Some(circle), Some(center)) = (self.circle(center, radius), self.locate(center)) {
            self.paint_sector(&circle, center, ends(angles), &paint.as_paint());
        }
    }

    /// Draws the part of [`outline_circle`](Self::outline_circle) between two `angles`; see
    /// [`fill_pie`](Self::fill_pie).
    pub fn arc<A: Number>(
        &mut self,
        center: impl Position,
        radius: impl Number,
        angles: impl RangeBounds<A>,
        paint: impl AsPaint,
    ) {
        if let (Some(circle), Some(center)) = (self.circle(center, radius), self.locate(center)) {
            self.paint_sector(&RoundOutline(circle), center, ends(angles), &paint.as_paint());
        }
    }

    /// Fills the ellipse that touches all four sides of `rect`. In a square, that is the
    /// midpoint circle.
    #[inline]
    pub fn fill_ellipse(&mut self, rect: Rect, paint: impl AsPaint) {
        self.paint(&self.ellipse(rect), &paint.as_paint());
    }

    /// Draws the outermost pixels of [`fill_ellipse`](Self::fill_ellipse).
    #[inline]
    pub fn outline_ellipse(&mut self, rect: Rect, paint: impl AsPaint) {
        self.paint(&RoundOutline(self.ellipse(rect)), &paint.as_paint());
    }

    /// Fills a box whose corners are quarters of the circle of `radius`, or of the largest
    /// that fits.
    #[inline]
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: impl Number, paint: impl AsPaint) {
        if let Some(rounded) = self.rounded_rect(rect, radius) {
            self.paint(&rounded, &paint.as_paint());
        }
    }

    /// Draws the outermost pixels of [`fill_rounded_rect`](Self::fill_rounded_rect).
    #[inline]
    pub fn outline_rounded_rect(&mut self, rect: Rect, radius: impl Number, paint: impl AsPaint) {
        if let Some(rounded) = self.rounded_rect(rect, radius) {
            self.paint(&RoundOutline(rounded), &paint.as_paint());
        }
    }

    #[inline]
    fn circle(&self, center: impl Position, radius: impl Number) -> Option<Round> {
        let shape =
            Bounds::new(self.locate(center)?, WidePoint::ONE).grown(radius.pixels()?.into());
        Some(Round { shape, kind: Roundness::Ellipse })
    }

    #[inline]
    fn ellipse(&self, rect: Rect) -> Round {
        Round { shape: self.place(rect), kind: Roundness::Ellipse }
    }

    #[inline]
    fn rounded_rect(&self, rect: Rect, radius: impl Number) -> Option<Round> {
        Some(Round { shape: self.place(rect), kind: Roundness::Corners(radius.pixels()?) })
    }

    fn paint_sector(
        &mut self,
        shape: &dyn Shape,
        center: WidePoint,
        [first, second]: [f64; 2],
        paint: &Paint,
    ) {
        if !(first.is_finite() && second.is_finite()) {
            return;
        }
        let (start, end) = (first.min(second), first.max(second));
        // Rounding makes the rays at right angles and diagonals exact, though π is not.
        let ray = |angle| (math::direction(angle) * f64::from(1 << 30)).round().as_i64vec2();
        let (from, to) = (ray(start), ray(end));
        if end - start >= TAU || (end - start > PI && from == to) {
            self.paint_plainly(shape, paint);
        } else {
            self.paint_plainly(&Sector { shape, center, from, to }, paint);
        }
    }
}

/// An open start is the angle 0, and an open end is a whole turn.
fn ends<A: Number>(angles: impl RangeBounds<A>) -> [f64; 2] {
    [(angles.start_bound(), 0.0), (angles.end_bound(), TAU)].map(|(bound, open)| match bound {
        Bound::Included(angle) | Bound::Excluded(angle) => angle.as_float(),
        Bound::Unbounded => open,
    })
}
