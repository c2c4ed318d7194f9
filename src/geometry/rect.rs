//! Boxes of pixels.

use super::number::{Number, const_pixels};
use super::point::{Point, Position, Size};

/// A box of pixels. It is half-open: column `x + width` is the first one outside.
///
/// A box whose width or height is zero or less is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// How many columns it covers.
    pub width: i32,
    /// How many rows it covers.
    pub height: i32,
}

impl Rect {
    /// The box with its top left pixel at (`x`, `y`). It is empty if a number is not finite.
    #[inline]
    pub const fn new(
        x: impl Number,
        y: impl Number,
        width: impl Number,
        height: impl Number,
    ) -> Self {
        match (const_pixels(x), const_pixels(y), const_pixels(width), const_pixels(height)) {
            (Some(x), Some(y), Some(width), Some(height)) => Self { x, y, width, height },
            _ => Self { x: 0, y: 0, width: 0, height: 0 },
        }
    }

    /// The box of `size` with its top left at a [`Position`]. It is empty if that is not finite.
    #[inline]
    pub fn at(top_left: impl Position, size: impl Size) -> Self {
        let Point { x: width, y: height } = size.whole_size();
        top_left.pixel().map_or(Self::default(), |Point { x, y }| Self { x, y, width, height })
    }

    /// The box of `size` whose [`center`](Self::center) is at a [`Position`].
    #[inline]
    pub fn centered(center: impl Position, size: impl Size) -> Self {
        let size = size.whole_size();
        Self::at(center.pixel().map(|center| center.saturating_sub(size / 2)), size)
    }

    /// The first column past its right side.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The top left pixel.
    #[inline]
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The width and the height.
    #[inline]
    pub const fn size(self) -> Point {
        Point::new(self.width, self.height)
    }

    /// The middle pixel; of two, the right or lower one.
    #[inline]
    pub fn center(self) -> Point {
        self.top_left().saturating_add(self.size() / 2)
    }

    /// Whether the box covers that pixel.
    pub fn contains(self, position: impl Position) -> bool {
        self.overlaps(Self::at(position, (1, 1)))
    }

    /// Whether the two boxes share a pixel.
    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).size().min_element() > 0
    }

    /// The pixels that are in both boxes.
    pub fn intersection(self, other: Self) -> Self {
        let end = |rect: Self| rect.top_left().as_i64vec2() + rect.size().as_i64vec2();
        let start = self.top_left().max(other.top_left());
        let size = end(self).min(end(other)) - start.as_i64vec2();
        Self::at(start, size.max(glam::I64Vec2::ZERO).as_ivec2())
    }

    /// The box shrunk by `margin` on every side. A negative margin grows it.
    pub fn inset(self, margin: impl Number) -> Self {
        let Some(margin) = margin.pixels().map(Point::splat) else { return Self::default() };
        let size = self.size().saturating_sub(margin).saturating_sub(margin);
        Self::at(self.top_left().saturating_add(margin), size)
    }

    /// The box moved as little as it takes to lie inside `outer`.
    ///
    /// A position and a size that both round up can push a thing that touches
    /// a wall one pixel through it. This puts it back.
    #[inline]
    pub fn kept_inside(self, outer: Self) -> Self {
        let fit = |start: i32, size: i32, outer_start: i32, outer_size: i32| {
            let last = i64::from(outer_start) + i64::from(outer_size) - i64::from(size);
            i64::from(start).min(last).max(outer_start.into()) as i32
        };
        Self {
            x: fit(self.x, self.width, outer.x, outer.width),
            y: fit(self.y, self.height, outer.y, outer.height),
            ..self
        }
    }
}
