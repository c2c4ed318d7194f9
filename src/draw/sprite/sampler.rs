//! Fetching the texels for a span of any [`Texture`].

use alloc::vec::Vec;

use super::affine::sample_row;
use super::picture::Picture;
use super::texture::{Mapping, Texture};
use super::upright::Layout;
use crate::draw::scratch::{borrow, scratch};
use crate::draw::{Pixel, SimdLevel};
use crate::raster::{SpanList, WidePoint};

scratch!(static COLUMNS: Vec<usize>);

/// An index share that leads past the end of any picture, even with another added to it.
const OUTSIDE: usize = usize::MAX / 2;
const TRANSPARENT: Pixel = [0; 4];

/// Gives the colours of the view's pixels from some start rightward. Each call must get the row
/// as the last one left it.
type Sampler<'a> = &'a mut dyn FnMut(WidePoint, &mut [Pixel]);

/// Calls `draw` with a sampler for the spans of `list`, unless the texture is empty.
pub(in crate::draw) fn with_sampler(
    texture: &Texture,
    list: &SpanList,
    origin: WidePoint,
    level: SimdLevel,
    mut draw: impl FnMut(Sampler),
) {
    if texture.sprite.size.min(texture.sprite.texels()).min_element() <= 0 || list.spans.is_empty()
    {
        return;
    }
    let job = Sampling { texture, list, origin, level };
    match texture.sprite.picture {
        Picture::Colors(image) => {
            let pixels = image.pixels();
            job.run(move |index| pixels.get(index).copied().unwrap_or(TRANSPARENT), &mut draw)
        }
        Picture::Indices(picture) => {
            let (table, indices) = (&picture.table(), picture.indices);
            job.run(
                move |index| {
                    indices.get(index).map_or(TRANSPARENT, |&entry| table[usize::from(entry)])
                },
                &mut draw,
            )
        }
    }
}

struct Sampling<'a> {
    texture: &'a Texture<'a>,
    list: &'a SpanList,
    origin: WidePoint,
    level: SimdLevel,
}

impl Sampling<'_> {
    /// `texel` gives the colour at an index into the picture.
    fn run(&self, texel: impl Fn(usize) -> Pixel + Copy, draw: &mut dyn FnMut(Sampler)) {
        let Texture { sprite, anchor, mapping } = self.texture;
        let (axes, repeats) = match mapping {
            Mapping::Upright(layouts) => return self.run_upright(layouts, texel, draw),
            Mapping::Affine { axes, .. } if axes.iter().any(|axis| axis.extent <= 0) => return,
            Mapping::Affine { axes, repeats } => (axes, *repeats),
        };
        let (corner, size) =
            (sprite.region.top_left().as_i64vec2(), sprite.picture.size().as_i64vec2());
        let (first, is_inside) = (corner.y * size.x + corner.x, sprite.is_inside_picture());
        let texel_at = move |u: i64, v: i64| texel((first + v * size.x + u) as usize);
        let texel_or_nothing = move |u: i64, v: i64| {
            let is_inside =
                (0..size.x).contains(&(corner.x + u)) && (0..size.y).contains(&(corner.y + v));
            if is_inside { texel_at(u, v) } else { TRANSPARENT }
        };
        draw(&mut |start, row| {
            if is_inside {
                sample_row(axes, repeats, start - anchor, row, texel_at);
            } else {
                sample_row(axes, repeats, start - anchor, row, texel_or_nothing);
            }
            sprite.recolor_row(row, self.level);
        });
    }

    /// Every row looks at the same columns of the picture, so those are worked out once.
    fn run_upright(
        &self,
        [across, down]: &[Layout; 2],
        texel: impl Fn(usize) -> Pixel + Copy,
        draw: &mut dyn FnMut(Sampler),
    ) {
        let (Texture { sprite, anchor, .. }, spans) = (self.texture, &self.list.spans);
        let (left, right) = spans.iter().fold((u32::MAX, 0), |(left, right), span| {
            (left.min(span.x), right.max(span.x + span.len))
        });
        let [left, right] = [left, right].map(|x| i64::from(x) - self.origin.x);
        borrow(&COLUMNS, |columns| {
            columns.clear();
            columns.extend(
                (left..right)
                    .map(|x| across.index_share(sprite, 0, x - anchor.x).unwrap_or(OUTSIDE)),
            );
            let mut in_row = None;
            draw(&mut |start, row| {
                let first = down.index_share(sprite, 1, start.y - anchor.y).unwrap_or(OUTSIDE);
                // An enlarged picture shows the same texels in several rows.
                let wanted = Some((first, start.x, row.len()));
                if core::mem::replace(&mut in_row, wanted) != wanted {
                    gather(row, &columns[(start.x - left) as usize..], first, texel);
                    sprite.recolor_row(row, self.level);
                }
            });
        });
    }
}

#[inline]
fn gather(row: &mut [Pixel], columns: &[usize], first: usize, texel: impl Fn(usize) -> Pixel) {
    for (pixel, column) in row.iter_mut().zip(columns) {
        *pixel = texel(first + column);
    }
}
