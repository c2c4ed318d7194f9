//! Drawing a sprite: it is a box, perhaps a rotated one, with the sprite as its texture.

use super::Sprite;
use super::affine::{RotatedBox, axes_of};
use super::texture::{Mapping, Texture};
use crate::draw::{Canvas, fast};
use crate::geometry::{Affine, Position, Vec2, math};
use crate::raster::{Bounds, WidePoint};

/// A pivot further off than this puts its sprite beyond any view.
const FARTHEST_PIVOT: f64 = (1_u64 << 40) as f64;

impl Canvas<'_> {
    /// Draws a [`Sprite`], an `&Image` or an `&IndexedImage`, with its top left at `position`. If
    /// it has [a pivot](Sprite::with_pivot), that goes there instead.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn sprite<'s>(&mut self, position: impl Position, sprite: impl Into<Sprite<'s>>) {
        if let Some(at) = self.locate(position) {
            self.paint_sprite(at, &sprite.into());
        }
    }

    #[inline(always)]
    pub(super) fn paint_sprite(&mut self, mut corner: WidePoint, sprite: &Sprite) {
        if let Some(pivot) = sprite.drawn_pivot() {
            if !pivot.abs().cmplt(Vec2::splat(FARTHEST_PIVOT)).all() {
                return;
            }
            corner -= pivot.floor().as_i64vec2();
        }
        if !(self.takes_short_cuts() && fast::blit(&mut self.target, corner, sprite, self.mode)) {
            self.paint_textured_box(corner, &{ *sprite });
        }
    }

    #[inline(never)]
    fn paint_textured_box(&mut self, corner: WidePoint, sprite: &Sprite) {
        let anchor = corner - self.origin;
        if sprite.angle == 0.0 {
            let texture = Texture { anchor, ..Texture::new(*sprite) };
            return self
                .paint_plainly(&Bounds::new(corner, sprite.size.as_i64vec2()), &texture.into());
        }
        let turn = math::direction(sprite.angle);
        let axes = axes_of(sprite, turn, Affine::IDENTITY);
        let shape =
            RotatedBox { axes: &axes, corner, reach: rotated_reach(sprite, turn).moved(corner) };
        if !(self.takes_short_cuts_normally()
            && fast::blit_rotated(&mut self.target, &shape, sprite))
        {
            let mapping = Mapping::Affine { axes, repeats: false };
            self.paint_plainly(&shape, &Texture { sprite: *sprite, anchor, mapping }.into());
        }
    }
}

/// A box that holds the rotated sprite, from the top left that it has before it is rotated.
fn rotated_reach(sprite: &Sprite, turn: Vec2) -> Bounds {
    let (size, axle) = (sprite.size.as_dvec2(), sprite.axle());
    let center = axle + turn.rotate(size / 2.0 - axle);
    let reach = Vec2::new(turn.abs().dot(size), turn.perp().abs().dot(size)) / 2.0;
    Bounds::around(&[(center - reach).as_i64vec2(), (center + reach).as_i64vec2()]).grown(1)
}
