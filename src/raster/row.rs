//! One row of a round shape, as the circle and the ellipse give it.

/// The spans at `y` and `-y` of a round shape, in half pixels from its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Twice the row's distance from the centre.
    pub y: i64,
    /// The row's pixels run from `-reach` to `reach`, so there are `reach + 1` of them.
    pub reach: i64,
}

impl Row {
    /// How many rows lie above its upper span, and how many pixels left of it, in a box that
    /// the shape fills.
    #[inline]
    pub(crate) const fn in_box(self, width: i64, height: i64) -> (i64, i64) {
        ((height - 1 - self.y) >> 1, (width - 1 - self.reach) >> 1)
    }

    /// The row that ends at the last pixel centre up to `limit`, in a shape that reaches `widest`.
    pub(super) fn within(y: i64, limit: i64, widest: i64) -> Self {
        Self { y, reach: limit - ((limit ^ widest) & 1) }
    }
}
