//! Most sprites and tiles are 8 or 16 wide. With their rows unrolled, they gain up to a half on
//! other blits.

use fearless_simd::prelude::*;

use super::alphas::Alphas;
use super::picture_ink::{CUT_OUT, MIRRORED, ON_OPAQUE, OPAQUE, Part, paint};
use super::prefetch::Prefetcher;
use super::short_cut::note;
use super::writer::for_eight_rows;
use crate::draw::rows::lanes::{Lanes, load, store};
use crate::draw::rows::{Job, Recolor, Target};
use crate::draw::{Image, Pixel};
use crate::geometry::Point;
use crate::raster::{Bounds, WidePoint};

#[inline(always)]
pub(super) fn is_usual_size(size: Point) -> bool {
    matches!(size.x, 8 | 16) && size.y > 0 && size.y % 8 == 0
}

/// Draws a sprite of such a size if it is wholly inside.
#[inline(always)]
pub(super) fn blit_small(target: &mut Target, corner: WidePoint, part: &Part) -> bool {
    let Part { image, region, flips: [mirrored, upside_down], alphas } = *part;
    let shape = Bounds::new(corner, region.size().as_i64vec2());
    if !is_usual_size(region.size()) || upside_down || !target.clip.holds(shape) {
        return false;
    }
    let kind = alphas.or_those_of(image, shape.width() * shape.height()) as usize;
    let is_blended = kind == Alphas::Soft as usize && target.opaque.get();
    // A table, because a branch on the flip would often be mispredicted.
    let Some(loops) = LOOPS.get(kind).filter(|_| kind < Alphas::Soft as usize || is_blended) else {
        return false;
    };
    note("small blit");
    let (first, start) = (image.padded(region.top_left()).1, target.index(corner));
    let draw = loops[usize::from(mirrored)][usize::from(region.width == 16)];
    draw(target, start, image, first, region.height as u32);
    true
}

/// It takes the first indices in the buffer and in the image's storage, and the height.
type Loop = fn(&mut Target, usize, &Image, usize, u32);

/// By the alphas, the flip and the width.
static LOOPS: [[[Loop; 2]; 2]; 3] = [
    [loops::<OPAQUE>(), loops::<{ CUT_OUT | MIRRORED }>()],
    [loops::<CUT_OUT>(), loops::<{ CUT_OUT | MIRRORED }>()],
    [loops::<ON_OPAQUE>(), loops::<{ ON_OPAQUE | MIRRORED }>()],
];

const fn loops<const KNOWN: u8>() -> [Loop; 2] {
    [SmallBlit::<KNOWN, 8>::draw, SmallBlit::<KNOWN, 16>::draw]
}

struct SmallBlit<'a, 'b, const KNOWN: u8, const WIDTH: usize> {
    target: &'a mut Target<'b>,
    start: usize,
    image: &'a Image,
    first: usize,
    height: u32,
}

impl<const KNOWN: u8, const WIDTH: usize> SmallBlit<'_, '_, KNOWN, WIDTH> {
    fn draw(target: &mut Target, start: usize, image: &Image, first: usize, height: u32) {
        target.level.run(SmallBlit::<KNOWN, WIDTH> { target, start, image, first, height });
    }
}

impl<const KNOWN: u8, const WIDTH: usize> Job for SmallBlit<'_, '_, KNOWN, WIDTH> {
    const IS_NARROW: bool = WIDTH == 8;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { target, start, image, first, height } = self;
        let to = (&mut target.pixels[start..], target.stride);
        let from = (&image.padded(Point::ZERO).0[first..], image.width());
        blit_rows::<S, KNOWN, WIDTH>(simd, to, from, height);
    }
}

/// Each side is the pixels from its top left on, and its stride.
#[inline(always)]
pub(super) fn blit_rows<S: Simd, const KNOWN: u8, const WIDTH: usize>(
    simd: S,
    (mut pixels, stride): (&mut [Pixel], u32),
    (mut source, source_stride): (&[Pixel], u32),
    mut height: u32,
) {
    assert!(WIDTH >= Lanes::<S>::LEN, "a narrow sprite needs a narrow level");
    let (stride, source_stride) = (stride as usize, source_stride as usize);
    loop {
        // One check of each slice covers eight rows.
        let block = &mut pixels[..7 * stride + WIDTH];
        let texels = &source[..7 * source_stride + WIDTH];
        // With fewer pixels than this, asking early costs more than it saves.
        if WIDTH == 16 && KNOWN != OPAQUE && height >= 16 {
            Prefetcher::at(block).fetch_box(WIDTH, 16, stride);
        }
        let mut draw_row = {
            #[inline(always)]
            |row: usize| {
                let texels = &texels[row * source_stride..row * source_stride + WIDTH];
                let row = &mut block[row * stride..row * stride + WIDTH];
                for vector in 0..WIDTH / Lanes::<S>::LEN {
                    let at = vector * Lanes::<S>::LEN;
                    let painted =
                        paint::<S, KNOWN>(texels, at, load(simd, row, at), &Recolor::NONE);
                    store::<S>(painted, row, at);
                }
            }
        };
        if const { KNOWN & ON_OPAQUE == 0 } {
            for_eight_rows(draw_row);
        } else {
            for row in 0..8 {
                draw_row(row);
            }
        }
        if height <= 8 {
            return;
        }
        (pixels, source, height) =
            (&mut pixels[8 * stride..], &source[8 * source_stride..], height - 8);
    }
}
