//! Blending one pixel, with all four of its channels in one 64-bit number.

use crate::draw::{Color, Pixel};

const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// [`Color::over`]. On an opaque pixel, each channel is worked out in 16 bits.
#[inline(always)]
pub(super) fn blend_dot(pixel: &mut Pixel, [r, g, b, a]: Pixel) {
    if pixel[3] != 255 {
        return *pixel = Color::rgba(r, g, b, a).over((*pixel).into()).into();
    }
    let (top, under, alpha) = (spread([r, g, b, 255]), spread(*pixel), a as u64);
    let sum = top * alpha + under * (255 - alpha) + 0x0080_0080_0080_0080;
    let over_255 = (sum + (sum >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES;
    *pixel = ((over_255 | over_255 >> 24) as u32).to_le_bytes();
}

#[inline(always)]
fn spread(pixel: Pixel) -> u64 {
    let packed = u32::from_le_bytes(pixel) as u64;
    (packed | packed << 24) & LOW_BYTES
}
