//! The tiles of a map that are wholly inside, in one loop. It is twice as fast as a blit for each.

use fearless_simd::prelude::*;

use super::alphas::Alphas;
use super::picture_ink::{CUT_OUT, OPAQUE};
use super::short_cut::note;
use super::small_blits::{blit_rows, is_usual_size};
use crate::draw::Image;
use crate::draw::rows::{Job, Target, is_unoptimised};
use crate::geometry::Point;
use crate::raster::WidePoint;

/// What it takes to draw the cells of a sheet.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Cells<'a> {
    pub image: &'a Image,
    pub size: Point,
    pub columns: u32,
    pub alphas: &'a [Alphas],
}

/// Draws tiles side by side from `corner`, until one is not wholly inside or must be blended. Gives
/// how many it has drawn.
#[inline]
pub(in crate::draw) fn blit_tiles(
    target: &mut Target,
    corner: WidePoint,
    tiles: &[Option<u32>],
    cells: &Cells,
) -> usize {
    if is_unoptimised!() {
        return 0;
    }
    let bottom_left = corner + WidePoint::new(0, i64::from(cells.size.y) - 1);
    let clip = target.clip;
    if !is_usual_size(cells.size) || !clip.contains(corner) || !clip.contains(bottom_left) {
        return 0;
    }
    let room = (clip.right - corner.x) as usize / cells.size.x as usize;
    let (mut left, start) = (&tiles[..tiles.len().min(room)], target.index(corner));
    let count = left.len();
    match cells.size.x {
        8 => target.level.run(TileRow::<8> { target, start, left: &mut left, cells }),
        _ => target.level.run(TileRow::<16> { target, start, left: &mut left, cells }),
    }
    count - left.len()
}

struct TileRow<'a, 'b, 'c, const WIDTH: usize> {
    target: &'a mut Target<'b>,
    start: usize,
    /// The tiles that are still to be drawn.
    left: &'a mut &'c [Option<u32>],
    cells: &'a Cells<'a>,
}

impl<const WIDTH: usize> Job for TileRow<'_, '_, '_, WIDTH> {
    const IS_NARROW: bool = WIDTH == 8;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { target, mut start, left, cells: &Cells { image, size, columns, alphas } } = self;
        let (pixels, stride, height) = (&mut *target.pixels, target.stride, size.y as u32);
        let (source, source_stride, mut tiles) = (image.pixels(), image.width(), *left);
        while let [tile, later @ ..] = tiles {
            if let Some((tile, alphas)) =
                tile.and_then(|tile| Some((tile, alphas.get(tile as usize)?)))
            {
                let first = tile / columns * height * source_stride + tile % columns * WIDTH as u32;
                let (to, from) =
                    ((&mut pixels[start..], stride), (&source[first as usize..], source_stride));
                match alphas {
                    Alphas::Opaque => blit_rows::<S, OPAQUE, WIDTH>(simd, to, from, height),
                    Alphas::OnOrOff => blit_rows::<S, CUT_OUT, WIDTH>(simd, to, from, height),
                    Alphas::Empty => {}
                    Alphas::Soft | Alphas::Unknown => break,
                }
                note("row of tiles");
            }
            (tiles, start) = (later, start + WIDTH);
        }
        *left = tiles;
    }
}
