//! Triangles and polygons.

use crate::draw::{AsPaint, Canvas};
use crate::geometry::Position;
use crate::raster::{Polygon, Triangle};

impl Canvas<'_> {
    /// Fills a triangle. Its vertices are pixel corners, so triangles that share an edge
    /// neither gap nor overlap.
    #[inline]
    pub fn fill_triangle(&mut self, vertices: [impl Position; 3], paint: impl AsPaint) {
        if let Some(vertices) = self.locate_all(vertices) {
            self.paint(&Triangle(vertices), &paint.as_paint());
        }
    }

    /// Draws the three lines between the pixels at `vertices`.
    pub fn outline_triangle(&mut self, vertices: [impl Position; 3], paint: impl AsPaint) {
        self.outline_polygon(&vertices, paint);
    }

    /// Fills any polygon, under the rule of [`fill_triangle`](Self::fill_triangle). Where it
    /// crosses itself, the fill is even-odd.
    pub fn fill_polygon(&mut self, vertices: &[impl Position], paint: impl AsPaint) {
        self.with_points(vertices, |canvas, points| {
            canvas.paint_plainly(&Polygon(points), &paint.as_paint())
        });
    }

    /// Draws the closed path of lines through the pixels at `vertices`. Fewer than three draw
    /// nothing.
    pub fn outline_polygon(&mut self, vertices: &[impl Position], paint: impl AsPaint) {
        if vertices.len() >= 3 {
            self.with_points(vertices, |canvas, points| {
                points.push(points[0]);
                canvas.paint_path(points, 1, &paint.as_paint());
            });
        }
    }
}
