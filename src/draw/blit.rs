//! Drawing a sprite: as a copy of its rows if it can be, and otherwise as a textured box.

use super::rows::known;
use super::{Canvas, Paint, Sprite, Texture};
use crate::geometry::{Position, Vec2, math};
use crate::raster::{Bounds, WidePoint};

impl Canvas<'_> {
    /// Draws a [`Sprite`], or a whole `&Image`, with its top left at `position`.
    #[inline]
    pub fn sprite<'s>(&mut self, position: impl Position, sprite: impl Into<Sprite<'s>>) {
        if let Some(corner) = self.locate(position) {
            self.paint_sprite(corner, &sprite.into());
        }
    }

    pub(super) fn paint_sprite(&mut self, corner: WidePoint, sprite: &Sprite) {
        let shape = Bounds::new(corner, sprite.size.as_i64vec2());
        if sprite.angle != 0.0 || sprite.transposed || sprite.size != sprite.region.size() {
            return self.paint_sampled(shape, sprite);
        }
        let Some(area) = shape.overlap(self.clip) else { return };
        self.count_writes(&area);
        let plain = !sprite.flip_x && sprite.recolor.changes_nothing();
        if plain && sprite.image.is_known_cut_out(area.width() * area.height()) {
            self.target.write(&area, sprite.blit::<{ known::CUT_OUT }>(corner));
        } else if plain && self.opaque.get() {
            self.target.write(&area, sprite.blit::<{ known::ON_OPAQUE }>(corner));
        } else {
            self.target.write(&area, sprite.blit::<{ known::NOTHING }>(corner));
        }
    }

    /// Draws a sprite as a box, perhaps a rotated one, with the sprite as its texture.
    #[inline(never)]
    fn paint_sampled(&mut self, shape: Bounds, sprite: &Sprite) {
        let texture = Texture::new(*sprite).anchored(shape.top_left() - self.origin);
        if sprite.angle == 0.0 {
            return self.paint_box(shape, &Paint::Texture(texture));
        }
        let (sin, cos) = (math::sin(sprite.angle), math::cos(sprite.angle));
        let size = sprite.size.as_dvec2();
        let turned_size = size * cos.abs() + Vec2::new(size.y, size.x) * sin.abs();
        let margin = ((turned_size - size) / 2.0).as_i64vec2() + 1;
        let reach = Bounds::new(shape.top_left() - margin, sprite.size.as_i64vec2() + 2 * margin);
        let Some(area) = reach.overlap(self.clip) else { return };
        let [mut across, mut down] = texture.strips(WidePoint::new(0, area.top) - self.origin);
        self.paint_with(&Paint::Texture(texture), |list| {
            list.reset(area);
            area.rows().for_each(|y| list.push(y, across.step_with(&mut down)));
        });
    }
}
