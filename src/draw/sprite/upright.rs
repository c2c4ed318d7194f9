//! Which texel a pixel shows when a picture is not rotated.
//!
//! The texel's column then depends only on the pixel's column, and its row only on the pixel's
//! row. Each is found with whole numbers, so it is exact at any size.

use super::Sprite;

/// How a sprite is laid along one axis.
#[derive(Clone, Copy, Debug)]
pub(in crate::draw) enum Layout {
    Repeated,
    /// Over `length` pixels, with `borders` at the two ends and the middle made to fit.
    Sliced {
        length: i64,
        borders: [i64; 2],
        is_tiled: bool,
    },
}

impl Layout {
    /// Which pixel of a sprite that is `size` long shows at `offset`.
    #[inline(always)]
    fn sprite_pixel(self, offset: i64, size: i64) -> Option<i64> {
        let Self::Sliced { length, borders: [before, after], is_tiled } = self else {
            return Some(if (0..size).contains(&offset) {
                offset
            } else {
                offset.rem_euclid(size)
            });
        };
        // If the borders do not both fit, each gives up its inner part.
        let first_end =
            if before + after > length { length * before / (before + after) } else { before };
        let (middle, room) = (size - before - after, length - before - after);
        match offset {
            _ if offset < first_end => Some(offset),
            _ if offset >= length - after => Some(size - (length - offset)),
            _ if middle == 0 => None,
            _ if is_tiled => Some(before + (offset - before) % middle),
            _ => Some(before + under_center(offset - before, room, middle)),
        }
    }

    /// How far into the picture's storage the pixels at `offset` along `axis` look. The two axes'
    /// shares add up to a texel's index.
    #[inline(always)]
    pub fn index_share(self, sprite: &Sprite, axis: usize, offset: i64) -> Option<usize> {
        let size = i64::from(sprite.size[axis]);
        let pixel = self.sprite_pixel(offset, size)?;
        let pixel = if [sprite.flip_x, sprite.flip_y][axis] { size - 1 - pixel } else { pixel };
        let (source_axis, picture) = (axis ^ usize::from(sprite.transposed), sprite.picture.size());
        let texel = i64::from(sprite.region.top_left()[source_axis])
            + under_center(pixel, size, sprite.region.size()[source_axis].into());
        let is_inside = (0..picture[source_axis].into()).contains(&texel);
        is_inside.then(|| texel as usize * [1, picture.x as usize][source_axis])
    }
}

/// Which of `texels` lies under the centre of one of `pixels`, when both span the same length.
#[inline]
fn under_center(pixel: i64, pixels: i64, texels: i64) -> i64 {
    if pixels == texels { pixel } else { (2 * pixel + 1) * texels / (2 * pixels) }
}
