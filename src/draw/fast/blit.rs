//! Sprites at their own size, read straight from their pictures. It is 5 to 12 times as fast.

use super::alphas::Alphas;
use super::fills::Block;
use super::picture_ink::{Blit, CUT_OUT, MIRRORED, ON_OPAQUE, OPAQUE, Part, RECOLORED};
use super::row_copies::copy_rows;
use super::scaled::blit_scaled;
use super::short_cut::note;
use super::small_blits::blit_small;
use super::unoptimised::blit_by_pixels;
use super::writer::write;
use crate::draw::rows::{Recolor, Target, is_unoptimised};
use crate::draw::sprite::Picture;
use crate::draw::{BlendMode, Sprite};
use crate::raster::WidePoint;

/// It is inlined, so for a plain `&Image` these tests are settled when the game is compiled.
#[inline(always)]
pub(in crate::draw) fn blit(
    target: &mut Target,
    corner: WidePoint,
    sprite: &Sprite,
    mode: BlendMode,
) -> bool {
    if is_unoptimised!() {
        return blit_by_pixels(target, corner, sprite, mode);
    }
    if sprite.angle != 0.0 || !sprite.is_inside_picture() {
        return false;
    }
    if sprite.transposed || sprite.size != sprite.region.size() {
        return blit_scaled(target, corner, &{ *sprite }, mode);
    }
    let (Picture::Colors(image), BlendMode::Normal) = (sprite.picture, mode) else {
        let sprite = &{ *sprite };
        return copy_rows(target, corner, sprite, mode)
            || blit_scaled(target, corner, sprite, mode);
    };
    let (region, flips) = (sprite.region, [sprite.flip_x, sprite.flip_y]);
    let part = Part { image, region, flips, alphas: sprite.alphas };
    match (sprite.key, sprite.recolor) {
        (None, recolor) if recolor.changes_nothing() => {
            if !blit_small(target, corner, &part) {
                blit_unchanged(target, corner, &{ part })
            }
        }
        (None, recolor) => blit_any(target, corner, &part, &recolor),
        (Some(key), recolor) if recolor.swaps.is_empty() => {
            blit_any(target, corner, &part, &recolor.swapping(&key))
        }
        (Some(_), _) => return blit_scaled(target, corner, &{ *sprite }, mode),
    }
    true
}

fn blit_unchanged(target: &mut Target, corner: WidePoint, part: &Part) {
    let Some(area) = part.visible(corner, target) else { return };
    let (rows, none) = (&Block::of(area), &Recolor::NONE);
    match part.alphas.or_those_of(part.image, area.width() * area.height()) {
        Alphas::Empty => note("empty blit"),
        _ if part.flips[0] => blit_any(target, corner, part, none),
        Alphas::Opaque => {
            note("opaque blit");
            write(target, rows, Blit::<OPAQUE>::new(part, corner, none));
        }
        Alphas::OnOrOff => {
            note("cut-out blit");
            write(target, rows, Blit::<CUT_OUT>::new(part, corner, none));
        }
        _ if target.opaque.get() => {
            note("blit on opaque");
            write(target, rows, Blit::<ON_OPAQUE>::new(part, corner, none));
        }
        _ => blit_any(target, corner, part, none),
    }
}

fn blit_any(target: &mut Target, corner: WidePoint, part: &Part, recolor: &Recolor) {
    let Some(area) = part.visible(corner, target) else { return };
    note("any blit");
    let area = &Block::of(area);
    match (part.flips[0], recolor.changes_nothing()) {
        (false, true) => write(target, area, Blit::<0>::new(part, corner, recolor)),
        (true, true) => write(target, area, Blit::<MIRRORED>::new(part, corner, recolor)),
        (false, false)
            if recolor.tint.a < 255 && recolor.swaps.is_empty() && target.opaque.get() =>
        {
            write(target, area, Blit::<{ RECOLORED | ON_OPAQUE }>::new(part, corner, recolor))
        }
        (false, false) => write(target, area, Blit::<RECOLORED>::new(part, corner, recolor)),
        (true, false) => {
            write(target, area, Blit::<{ MIRRORED | RECOLORED }>::new(part, corner, recolor))
        }
    }
}
