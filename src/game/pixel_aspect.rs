//! Pixels that are not square.

use std::str::FromStr;

use crate::error::{Error, Result};

/// The shape of a framebuffer pixel on screen, from 1:4 to 4:1.
///
/// Rows stay a whole number of screen pixels high. Where a column's edge falls
/// inside a screen pixel, that pixel mixes the two sides by area, so nothing shimmers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelAspect {
    /// How wide a pixel is, for the `height`.
    pub width: u16,
    /// How high a pixel is, for the `width`.
    pub height: u16,
}

impl PixelAspect {
    /// 1:1.
    pub const SQUARE: Self = Self { width: 1, height: 1 };

    pub(crate) fn check(self) -> Result<Self> {
        let (short, long) = (self.width.min(self.height), self.width.max(self.height));
        if short == 0 || u32::from(long) > 4 * u32::from(short) {
            return Err(Error::invalid("give two whole numbers, from 1:4 to 4:1, such as 8:7"));
        }
        Ok(self)
    }
}

impl FromStr for PixelAspect {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once([':', '/', 'x']).unwrap_or_default();
        let number = |text: &str| text.trim().parse().unwrap_or(0);
        Self { width: number(width), height: number(height) }.check()
    }
}
