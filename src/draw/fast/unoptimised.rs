//! Colours and sprites in a build that is not optimised, such as a new game's `cargo run`. They are
//! 10 to 40 times as fast as vectors are there.
//!
//! In such a build every iterator, slice method and helper is a real call. So these loops use only
//! `while` and indexing, and leave long runs to `memcpy`.

use super::alphas::Alphas;
use super::one_pixel::blend_dot;
use super::short_cut::note;
use super::spans::{SpanSink, Spans};
use crate::draw::rows::Target;
use crate::draw::sprite::Picture;
use crate::draw::{BlendMode, Color, Pixel, Sprite};
use crate::geometry::Rect;
use crate::raster::{Span, WidePoint};

/// From this many pixels up, a call of `memcpy` is repaid.
const LONG: usize = 16;

/// With `blends` false, even a translucent colour replaces what was there.
pub(super) fn write_by_pixels(
    target: &mut Target,
    spans: &(impl Spans + ?Sized),
    color: Color,
    blends: bool,
) {
    note("colour by pixels");
    let (stride, pixel) = (target.stride as usize, [color.r, color.g, color.b, color.a]);
    spans.feed(&mut PixelWriter { pixels: target.pixels, stride, pixel, blends });
}

struct PixelWriter<'a> {
    pixels: &'a mut [Pixel],
    stride: usize,
    pixel: Pixel,
    blends: bool,
}

impl SpanSink for PixelWriter<'_> {
    fn span(&mut self, Span { x, y, len }: Span) {
        let (pixels, pixel, start) =
            (&mut *self.pixels, self.pixel, y as usize * self.stride + x as usize);
        let (mut at, end) = (start, start + len as usize);
        if self.blends {
            while at < end {
                blend_dot(&mut pixels[at], pixel);
                at += 1;
            }
        } else {
            fill_by_copies(pixels, start, end, pixel);
        }
    }

    fn tile<const ROWS: usize>(&mut self, x: u32, y: u32, bits: u64) {
        let start = y as usize * self.stride + x as usize;
        write_tile(self.pixels, start, self.stride, bits, self.pixel);
    }
}

/// Sets the first pixels, and then copies what is set until it has reached `end`.
pub(super) fn fill_by_copies(pixels: &mut [Pixel], start: usize, end: usize, pixel: Pixel) {
    let (mut at, by_hand) = (start, if end - start < 4 * LONG { end } else { start + 2 * LONG });
    while at < by_hand {
        pixels[at] = pixel;
        at += 1;
    }
    while at < end {
        let count = (at - start).min(end - at);
        pixels.copy_within(start..start + count, at);
        at += count;
    }
}

/// The bits are those of [`SpanSink::tile`].
#[cold]
pub(super) fn write_tile(
    pixels: &mut [Pixel],
    start: usize,
    stride: usize,
    mut bits: u64,
    pixel: Pixel,
) {
    while bits != 0 {
        let bit = bits.trailing_zeros() as usize;
        let at = start + (bit >> 3) * stride + (bit & 7);
        if pixel[3] == 255 {
            pixels[at] = pixel;
        } else {
            blend_dot(&mut pixels[at], pixel);
        }
        bits &= bits - 1;
    }
}

/// A sprite at its own size and in its own colours.
pub(super) fn blit_by_pixels(
    target: &mut Target,
    corner: WidePoint,
    sprite: &Sprite,
    mode: BlendMode,
) -> bool {
    let Sprite { picture: Picture::Colors(image), transposed: false, angle: 0.0, .. } = *sprite
    else {
        return false;
    };
    let Rect { x, y, width, height } = sprite.region;
    let is_own_size = sprite.size.x == width && sprite.size.y == height;
    if !(matches!(mode, BlendMode::Normal)
        && is_own_size
        && !sprite.is_recolored()
        && sprite.is_inside_picture())
    {
        return false;
    }
    note("blit by pixels");
    // The part that shows, from the sprite's top left.
    let (clip, width, height) = (&target.clip, width as i64, height as i64);
    let left = if clip.left > corner.x { clip.left - corner.x } else { 0 };
    let top = if clip.top > corner.y { clip.top - corner.y } else { 0 };
    let right = if clip.right - corner.x < width { clip.right - corner.x } else { width };
    let bottom = if clip.bottom - corner.y < height { clip.bottom - corner.y } else { height };
    if left >= right || top >= bottom {
        return true;
    }

    let (source, pixels, len) = (image.pixels(), &mut *target.pixels, (right - left) as usize);
    let (source_stride, stride) = (image.size().x as i64, target.stride as i64);
    let alphas = sprite.alphas.or_those_of(image, len as i64 * (bottom - top));
    let copies = len >= LONG && !sprite.flip_x && matches!(alphas, Alphas::Opaque);
    let (column, step) = if sprite.flip_x { (width - 1 - left, -1) } else { (left, 1) };
    let mut row = top;
    while row < bottom {
        let source_row = y as i64 + if sprite.flip_y { height - 1 - row } else { row };
        let mut from = source_row * source_stride + x as i64 + column;
        let mut to = ((corner.y + row) * stride + corner.x + left) as usize;
        let end = to + len;
        if copies {
            pixels[to..end].copy_from_slice(&source[from as usize..from as usize + len]);
            to = end;
        }
        while to < end {
            match source[from as usize] {
                texel @ [_, _, _, 255] => pixels[to] = texel,
                [_, _, _, 0] => {}
                texel => blend_dot(&mut pixels[to], texel),
            }
            from += step;
            to += 1;
        }
        row += 1;
    }
    true
}
