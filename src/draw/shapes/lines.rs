//! Lines, paths of lines, and Bézier curves.

use alloc::vec::Vec;

use crate::draw::scratch::{POINTS, borrow};
use crate::draw::{AsPaint, Canvas, Paint};
use crate::geometry::{Number, Position};
use crate::raster::{Bezier, Line, Polyline, WidePoint, WuLine};

impl Canvas<'_> {
    /// Draws a line one pixel wide. Both ends are included, and their order makes no difference.
    #[inline]
    pub fn line(&mut self, from: impl Position, to: impl Position, paint: impl AsPaint) {
        self.thick_line(from, to, 1, paint);
    }

    /// Draws a line `width` pixels wide, with round ends. An even width has its extra pixel
    /// above and to the left.
    #[inline]
    pub fn thick_line(
        &mut self,
        from: impl Position,
        to: impl Position,
        width: impl Number,
        paint: impl AsPaint,
    ) {
        if let (Some(from), Some(to), Some(width)) =
            (self.locate(from), self.locate(to), width.pixels())
        {
            self.paint(&Line { from, to, width }, &paint.as_paint());
        }
    }

    /// Draws a line without steps. Where it passes between two pixels, they share the paint's
    /// alpha.
    ///
    /// ```
    /// use roundel::{Color, Image};
    /// let mut image = Image::new(3, 2)?;
    /// image.canvas().antialiased_line((0, 0), (2, 1), Color::RED);
    /// assert_eq!(image.pixel((1, 1)), Some(Color::RED.with_alpha(128)));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    #[inline]
    pub fn antialiased_line(
        &mut self,
        from: impl Position,
        to: impl Position,
        paint: impl AsPaint,
    ) {
        if let Some([from, to]) = self.locate_all([from.pixel(), to.pixel()]) {
            self.paint(&WuLine(from, to), &paint.as_paint());
        }
    }

    /// Joins `points` with lines `width` pixels wide. Joints are round, and no pixel is
    /// blended twice.
    pub fn polyline(&mut self, points: &[impl Position], width: impl Number, paint: impl AsPaint) {
        let width = width.pixels().unwrap_or(0);
        self.with_points(points, |canvas, points| {
            canvas.paint_path(points, width, &paint.as_paint())
        });
    }

    /// Draws a curve one pixel thin, from the first point to the last. The middle one pulls it
    /// aside.
    #[inline]
    pub fn quadratic_bezier(&mut self, points: [impl Position; 3], paint: impl AsPaint) {
        if let Some(points) = self.locate_all(points) {
            self.paint(&Bezier(points), &paint.as_paint());
        }
    }

    /// Draws a curve one pixel thin, from the first point to the last. It sets off toward the
    /// second, and arrives from the third.
    #[inline]
    pub fn cubic_bezier(&mut self, points: [impl Position; 4], paint: impl AsPaint) {
        if let Some(points) = self.locate_all(points) {
            self.paint(&Bezier(points), &paint.as_paint());
        }
    }

    pub(super) fn paint_path(&mut self, points: &[WidePoint], width: i32, paint: &Paint) {
        let path = Polyline { points, width };
        if !self.overprint_polyline(&path, paint) {
            self.paint_plainly(&path, paint);
        }
    }

    /// The buffer's pixels at `positions`, unless one of them is not finite.
    #[inline]
    pub(super) fn locate_all<const N: usize>(
        &self,
        positions: [impl Position; N],
    ) -> Option<[WidePoint; N]> {
        let mut points = [WidePoint::ZERO; N];
        for (point, position) in points.iter_mut().zip(positions) {
            *point = self.locate(position)?;
        }
        Some(points)
    }

    /// [`locate_all`](Self::locate_all) for any number of positions, which it lends to `draw`.
    pub(super) fn with_points(
        &mut self,
        positions: &[impl Position],
        draw: impl FnOnce(&mut Self, &mut Vec<WidePoint>),
    ) {
        borrow(&POINTS, |points| {
            points.clear();
            points.extend(positions.iter().map_while(|&position| self.locate(position)));
            if points.len() == positions.len() {
                draw(self, points);
            }
        });
    }
}
