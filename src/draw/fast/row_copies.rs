//! Sprites at their own size, for indices and the other blend modes. Whole rows are copied or
//! looked up, with no table of columns. It is 2 to 5 times as fast.

use core::ops::Range;

use super::short_cut::note;
use crate::draw::rows::Target;
use crate::draw::scratch::{RASTER, Raster, borrow};
use crate::draw::sprite::Picture;
use crate::draw::{BlendMode, Pixel, Sprite};
use crate::raster::{Bounds, WidePoint};

/// The sprite lies inside its picture.
#[inline(never)]
pub(super) fn copy_rows(
    target: &mut Target,
    corner: WidePoint,
    sprite: &Sprite,
    mode: BlendMode,
) -> bool {
    if sprite.flip_x {
        return false;
    }
    let Some(area) = &Bounds::new(corner, sprite.size.as_i64vec2()).overlap(target.clip) else {
        return true;
    };
    let (width, level) = (i64::from(sprite.picture.size().x), target.level);
    let texels_of_row = |y: i64| {
        let down =
            if sprite.flip_y { corner.y + i64::from(sprite.size.y) - 1 - y } else { y - corner.y };
        let first =
            (i64::from(sprite.region.y) + down) * width + i64::from(sprite.region.x) + area.left
                - corner.x;
        first as usize..(first + area.width()) as usize
    };
    let rows = Rows { target, area, texels_of_row };
    match sprite.picture {
        Picture::Colors(image) if mode == BlendMode::Replace && !sprite.is_recolored() => {
            note("replaced rows");
            rows.target.opaque.set(false);
            rows.replace(|texels, row| row.copy_from_slice(&image.pixels()[texels]));
        }
        Picture::Colors(image) => rows.blend(mode, |texels, row| {
            row.copy_from_slice(&image.pixels()[texels]);
            sprite.recolor_row(row, level);
        }),
        Picture::Indices(picture) => {
            let mut table = picture.table();
            sprite.recolor_row(&mut table, level);
            // An emulator's screen has no see-through index, and then nothing is left to blend.
            let opaque = table.iter().take_while(|color| color[3] == 255).count();
            let is_opaque = |y| {
                usize::from(picture.indices[texels_of_row(y)].iter().fold(0, |a, &b| b.max(a)))
                    < opaque
            };
            let look_up =
                |texels, row: &mut [Pixel]| look_up(row, &picture.indices[texels], &table);
            if mode == BlendMode::Normal && area.rows().all(is_opaque) {
                note("opaque indices");
                rows.replace(look_up);
            } else {
                rows.blend(mode, look_up);
            }
        }
    }
    true
}

struct Rows<'a, 'b, F> {
    target: &'a mut Target<'b>,
    area: &'a Bounds,
    texels_of_row: F,
}

impl<F: Fn(i64) -> Range<usize>> Rows<'_, '_, F> {
    fn replace(self, fill: impl Fn(Range<usize>, &mut [Pixel])) {
        for y in self.area.rows() {
            let row = self.target.row_range(*self.area, y);
            fill((self.texels_of_row)(y), &mut self.target.pixels[row]);
        }
    }

    fn blend(self, mode: BlendMode, fill: impl Fn(Range<usize>, &mut [Pixel])) {
        note("copied rows");
        borrow(&RASTER, |Raster { list, .. }| {
            list.reset(*self.area);
            list.push_block(*self.area);
            self.target.write(&list.spans, mode, &mut |span, row| {
                fill((self.texels_of_row)(span.y.into()), row)
            });
        });
    }
}

/// Four at a time, so that there is one store where there would be four.
#[inline]
fn look_up(row: &mut [Pixel], indices: &[u8], table: &[Pixel; 256]) {
    let color = |index: u8| u32::from_le_bytes(table[usize::from(index)]);
    let ((fours, rest), (index_fours, last_indices)) =
        (row.as_chunks_mut::<4>(), indices.as_chunks::<4>());
    for (four, indices) in fours.iter_mut().zip(index_fours) {
        *four = indices.map(color).map(u32::to_le_bytes);
    }
    for (pixel, &index) in rest.iter_mut().zip(last_indices) {
        *pixel = color(index).to_le_bytes();
    }
}
