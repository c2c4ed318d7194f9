//! The rule of each blend mode, for one pixel. `rows/blending.rs` has the same for a vector.

use super::Color;
use super::color::product;

/// How paint joins the pixel under it. Choose one with [`Canvas::blended`](crate::Canvas::blended).
///
/// In all but `Replace`, the paint's alpha is the strength of the effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlendMode {
    /// Covers it; see [`Color::over`].
    #[default]
    Normal,
    /// Lightens it by the paint, as fire and lasers do.
    Add,
    /// Darkens it by the paint. Its alpha stays.
    Subtract,
    /// Filters it through the paint, as shadows and coloured glass do. Its alpha stays.
    Multiply,
    /// Takes its alpha away, which cuts a hole in a [layer](crate::Canvas::layer) or an image.
    Erase,
    /// Sets it to the paint, alpha included.
    Replace,
}

impl BlendMode {
    /// What drawing `top` on `under` leaves.
    ///
    /// ```
    /// use roundel::{BlendMode, Color};
    /// assert_eq!(BlendMode::Add.apply(Color::RED, Color::GREEN), Color::YELLOW);
    /// ```
    pub fn apply(self, top: Color, under: Color) -> Color {
        match self {
            Self::Normal => top.over(under),
            Self::Add => {
                let (own, through) = (u32::from(top.a), u32::from(under.a));
                match (own + through).min(255) {
                    0 => under,
                    total => top.weighted(own, under, through, total).with_alpha(total as u8),
                }
            }
            Self::Subtract => {
                under.map_rgb(top, |under, by| under.saturating_sub(product(by, top.a)))
            }
            Self::Multiply => {
                under.map_rgb(top, |under, by| product(under, 255 - product(255 - by, top.a)))
            }
            Self::Erase => match product(under.a, 255 - top.a) {
                0 if under.a > 0 => Color::TRANSPARENT,
                alpha => under.with_alpha(alpha),
            },
            Self::Replace => top,
        }
    }

    /// Whether an opaque pixel stays opaque.
    pub(super) fn keeps_opaque(self) -> bool {
        !matches!(self, Self::Erase | Self::Replace)
    }
}
