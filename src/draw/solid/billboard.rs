//! Sprites that stand in a scene. Each is two triangles that face the screen.

use super::{Space, Surface, Vertex};
use crate::draw::Sprite;
use crate::geometry::{Mat4, Number, Position3, Vec2, Vec3, math};

impl Space<'_> {
    /// Draws a sprite that faces the screen and stays upright if the camera rolls, with the middle
    /// of its bottom edge at `position`. If it has [a pivot](Sprite::with_pivot), that goes there
    /// instead.
    ///
    /// Each of its pixels is `pixel_size` units across. All of it is at the distance of `position`.
    pub fn sprite<'s>(
        &mut self,
        position: impl Position3,
        pixel_size: impl Number,
        sprite: impl Into<Sprite<'s>>,
    ) {
        self.draw_billboard(position.vector(), pixel_size.as_float(), sprite.into());
    }

    fn draw_billboard(&mut self, position: Vec3, pixel_size: f64, sprite: Sprite) {
        let (size, axle) = (sprite.size().as_dvec2(), sprite.axle());
        let foot = sprite.drawn_pivot().unwrap_or(size * Vec2::new(0.5, 1.0));
        let turn = math::direction(sprite.angle);
        let vertices = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(|uv| {
            let offset = (turn.rotate(uv * size - axle) + axle - foot) * pixel_size.max(0.0);
            let (right, up) = (self.projection.right, self.projection.up);
            Vertex::new(offset.x * right - offset.y * up).with_uv(uv)
        });
        // Shrinking it toward the eye does not show, but wins a tie with the floor that it is on.
        let (eye, shrink) = (self.projection.eye, 1.0 - 1e-5);
        let transform = Mat4::from_translation(eye.lerp(position, shrink))
            * Mat4::from_scale(Vec3::splat(shrink));
        let surface = Surface::textured(sprite);
        self.draw_triangles(&vertices, &[[0, 1, 2], [0, 2, 3]], transform, &surface);
    }
}
