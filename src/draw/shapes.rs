//! The canvas's straight-edged shapes, and flood fill. Each call runs a rasteriser and paints
//! what it gives.

use super::rows::Triangle;
use super::scratch::{SCRATCH, SPANS, Scratch, borrow};
use super::{Canvas, Color, Paint};
use crate::geometry::{Position, Rect};
use crate::raster::{self, Bounds, LineWalk, SpanList, WidePoint};

impl Canvas<'_> {
    /// Paints one pixel. A translucent colour is blended, as in every other call.
    #[inline]
    pub fn set_pixel<'p>(&mut self, position: impl Position, paint: impl Into<Paint<'p>>) {
        let Some(at) = self.locate(position).filter(|&at| self.clip.contains(at)) else { return };
        let paint = paint.into();
        match self.plain_color(&paint) {
            Some(color) => self.target.write_dots(std::iter::once(self.target.index(at)), color),
            None => self.paint_box(Bounds::new(at, WidePoint::ONE), &paint),
        }
    }

    /// Fills a box.
    #[inline]
    pub fn fill_rect<'p>(&mut self, rect: Rect, paint: impl Into<Paint<'p>>) {
        self.paint_box(Bounds::of(rect, self.origin), &paint.into());
    }

    /// Draws the outermost pixels of a box.
    #[inline]
    pub fn outline_rect<'p>(&mut self, rect: Rect, paint: impl Into<Paint<'p>>) {
        self.paint_frame(Bounds::of(rect, self.origin), &paint.into());
    }

    /// Draws a line one pixel wide. Both ends are included, and their order makes no difference.
    #[inline]
    pub fn line<'p>(
        &mut self,
        from: impl Position,
        to: impl Position,
        paint: impl Into<Paint<'p>>,
    ) {
        self.thick_line(from, to, 1, paint);
    }

    /// Draws a line `width` pixels wide, with round ends. An even width has its extra pixel
    /// above and to the left.
    #[inline]
    pub fn thick_line<'p>(
        &mut self,
        from: impl Position,
        to: impl Position,
        width: i32,
        paint: impl Into<Paint<'p>>,
    ) {
        if let (Some(from), Some(to)) = (self.locate(from), self.locate(to)) {
            self.paint_segment(from, to, width, &paint.into());
        }
    }

    /// Joins `points` with lines `width` pixels wide. Joints are round, and no pixel is
    /// blended twice.
    pub fn polyline<'p>(
        &mut self,
        points: &[impl Position],
        width: i32,
        paint: impl Into<Paint<'p>>,
    ) {
        self.with_points(points, |canvas, scratch| {
            canvas.paint_path(scratch, width, &paint.into())
        });
    }

    /// Fills a triangle. Its vertices are pixel corners, so triangles that share an edge
    /// neither gap nor overlap.
    #[inline]
    pub fn fill_triangle<'p>(&mut self, vertices: [impl Position; 3], paint: impl Into<Paint<'p>>) {
        if let [Some(a), Some(b), Some(c)] = vertices.map(|vertex| self.locate(vertex)) {
            self.paint_triangle(&[a, b, c], &paint.into());
        }
    }

    /// Draws the three lines between the pixels at `vertices`.
    pub fn outline_triangle<'p>(
        &mut self,
        vertices: [impl Position; 3],
        paint: impl Into<Paint<'p>>,
    ) {
        self.outline_polygon(&vertices, paint);
    }

    /// Fills any polygon, under the rule of [`fill_triangle`](Self::fill_triangle). Where it
    /// crosses itself, the fill is even-odd.
    pub fn fill_polygon<'p>(&mut self, vertices: &[impl Position], paint: impl Into<Paint<'p>>) {
        self.with_points(vertices, |canvas, Scratch { points, grid, .. }| {
            canvas.paint_with(&paint.into(), |list| raster::polygon(points, grid, list));
        });
    }

    /// Draws the closed path of lines through the pixels at `vertices`. Fewer than three draw
    /// nothing.
    pub fn outline_polygon<'p>(&mut self, vertices: &[impl Position], paint: impl Into<Paint<'p>>) {
        if vertices.len() >= 3 {
            self.with_points(vertices, |canvas, scratch| {
                scratch.points.push(scratch.points[0]);
                canvas.paint_path(scratch, 1, &paint.into());
            });
        }
    }

    /// Paints the region of one colour around `seed`. It spreads up, down, left and right,
    /// and stops at the clip.
    pub fn flood_fill<'p>(&mut self, seed: impl Position, paint: impl Into<Paint<'p>>) {
        if let (Some(at), Some(color)) = (self.locate(seed), self.pixel(seed)) {
            self.paint_region(at, color, &paint.into());
        }
    }

    /// Calls `draw` with `positions` in the scratch memory, unless one of them is not finite.
    fn with_points(
        &mut self,
        positions: &[impl Position],
        draw: impl FnOnce(&mut Self, &mut Scratch),
    ) {
        borrow(&SCRATCH, |scratch| {
            scratch.points.clear();
            scratch.points.extend(positions.iter().map_while(|&position| self.locate(position)));
            if scratch.points.len() == positions.len() {
                draw(self, scratch);
            }
        });
    }

    pub(super) fn paint_box(&mut self, shape: Bounds, paint: &Paint) {
        if let Some(area) = shape.overlap(self.clip) {
            self.paint(&area, paint);
        }
    }

    fn paint_frame(&mut self, shape: Bounds, paint: &Paint) {
        let inner = shape.grown(-1);
        if inner.width() <= 0 || inner.height() <= 0 {
            return self.paint_box(shape, paint);
        }
        self.paint_box(Bounds { bottom: inner.top, ..shape }, paint);
        self.paint_box(Bounds { top: inner.bottom, ..shape }, paint);
        for left in [shape.left, inner.right] {
            match (
                Bounds { left, right: left + 1, ..inner }.overlap(self.clip),
                self.plain_color(paint),
            ) {
                (Some(side), Some(color)) => {
                    let (top, stride) =
                        (self.target.index(side.top_left()), self.target.stride as usize);
                    self.target.write_dots(
                        (0..side.height() as usize).map(|row| top + row * stride),
                        color,
                    );
                }
                (Some(side), None) => self.paint_gathered(&side, paint),
                (None, _) => {}
            }
        }
    }

    fn paint_triangle(&mut self, vertices: &[WidePoint; 3], paint: &Paint) {
        if let Some(area) = Bounds::around(vertices).overlap(self.clip) {
            self.paint(&Triangle(vertices, area), paint);
        }
    }

    #[inline]
    fn paint_segment(&mut self, from: WidePoint, to: WidePoint, width: i32, paint: &Paint) {
        match self.plain_color(paint) {
            Some(color) if width == 1 => self.paint_line(from, to, color),
            _ => self.paint_stroke(from, to, width, paint),
        }
    }

    fn paint_line(&mut self, from: WidePoint, to: WidePoint, color: Color) {
        let stride = self.target.stride;
        if from.y == to.y && from.x.abs_diff(to.x) >= 16 {
            self.paint_box(Bounds::around(&[from, to]), &color.into());
        } else if self.clip.contains(from) && self.clip.contains(to) {
            self.target.write_dots(LineWalk::between(from, to).indices(stride), color);
        } else {
            self.target
                .write_dots(LineWalk::between(from, to).clipped(self.clip).indices(stride), color);
        }
    }

    fn paint_stroke(&mut self, from: WidePoint, to: WidePoint, width: i32, paint: &Paint) {
        self.paint_with(paint, |list| segment_spans(from, to, width, list));
    }

    fn paint_path(
        &mut self,
        Scratch { points, grid, .. }: &mut Scratch,
        width: i32,
        paint: &Paint,
    ) {
        let segments = points.windows(2).map(|ends| (ends[0], ends[1]));
        if matches!(paint, Paint::Color(color) if color.a == 255) {
            // An opaque colour looks the same however often it is written.
            segments.for_each(|(from, to)| self.paint_segment(from, to, width, paint));
        } else if let Some(area) =
            Bounds::around(points).grown(i64::from(width) / 2).overlap(self.clip)
        {
            self.paint_with(paint, |list| {
                grid.reset(area);
                for (from, to) in segments {
                    segment_spans(from, to, width, list);
                    for span in list.spans.drain(..) {
                        grid.set(span.y.into(), span.x.into()..(span.x + span.len).into(), true);
                    }
                }
                grid.spans_of_runs(list);
            });
        }
    }

    fn paint_region(&mut self, seed: WidePoint, color: Color, paint: &Paint) {
        borrow(&SCRATCH, |Scratch { grid, .. }| {
            borrow(&SPANS, |list| {
                let (target, clip) = (&self.target, self.clip);
                list.reset(clip);
                let read_row = |y, words: &mut [u64]| {
                    target.find_color(target.row_range(clip, y), color, words)
                };
                raster::flood(seed, read_row, grid, list);
                self.paint_spans(&list.spans, paint);
            });
        });
    }
}

fn segment_spans(from: WidePoint, to: WidePoint, width: i32, list: &mut SpanList) {
    match width {
        ..=0 => {}
        1 => LineWalk::between(from, to)
            .clipped(list.clip)
            .for_each(|at| list.push(at.y, at.x..at.x + 1)),
        _ => raster::thick_line(from, to, width.into(), list),
    }
}
