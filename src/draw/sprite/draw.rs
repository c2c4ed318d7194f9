//! Drawing a sprite: it is a box, perhaps a rotated one, with the sprite as its texture.

use super::Sprite;
use super::affine::RotatedBox;
use super::texture::{Mapping, Texture};
use crate::draw::{Canvas, Paint, fast};
use crate::geometry::{Position, Vec2, math};
use crate::raster::{Bounds, WidePoint};

/// A pivot further off than this puts its sprite beyond any view.
const FARTHEST_PIVOT: f64 = (1_u64 << 40) as f64;

impl Canvas<'_> {
    /// Draws a [`Sprite`], an `&Image` or an `&IndexedImage`, with its top left at `position`. If
    /// it has [a pivot](Sprite::with_pivot), that goes there instead.
    #[inline]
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
        let texture = Texture { anchor: corner - self.origin, ..Texture::once(*sprite) };
        match &texture.mapping {
            Mapping::Affine { axes, .. } => {
                let shape = RotatedBox { axes, corner, reach: rotated_reach(sprite).moved(corner) };
                self.paint_plainly(&shape, &Paint::Texture(texture));
            }
            Mapping::Upright(_) => {
                self.paint_plainly(
                    &Bounds::new(corner, sprite.size.as_i64vec2()),
                    &Paint::Texture(texture),
                );
            }
        }
    }
}

/// A box that holds the rotated sprite, from the top left that it has before it is rotated.
fn rotated_reach(sprite: &Sprite) -> Bounds {
    let (size, axle, turn) = (sprite.size.as_dvec2(), sprite.axle(), math::direction(sprite.angle));
    let corners = [Vec2::ZERO, Vec2::X * size, Vec2::Y * size, size];
    Bounds::around(&corners.map(|corner| (axle + turn.rotate(corner - axle)).as_i64vec2())).grown(1)
}
