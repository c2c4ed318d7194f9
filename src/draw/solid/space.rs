//! A view of a canvas that has a camera and a depth buffer.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::depth::{DepthBuffer, DepthUse};
use super::output::{Output, PixelWriter};
use super::projection::{Projection, divide};
use super::sampler::{Sampler, Tiles};
use super::shading::{Fog, PixelShader};
use super::{Camera3, Surface};
use crate::draw::scratch::{borrow, scratch};
use crate::draw::{BlendMode, Canvas, fast};
use crate::geometry::{Number, Point, Position, Position3, Rect, Vec2};
use crate::raster::WidePoint;

scratch!(static DEPTHS: Vec<f32>);

/// Draws in three dimensions; see [`Canvas::space`].
///
/// What is nearer hides what is further off, in whatever order they are drawn. Translucent things
/// are the exception: draw those last, and the furthest first.
#[must_use = "a view does nothing until something is drawn on it"]
pub struct Space<'a> {
    pub(super) canvas: Canvas<'a>,
    pub(super) projection: &'a Projection,
    depths: DepthBuffer<'a>,
    fog: Option<Fog>,
}

impl Canvas<'_> {
    /// Lends `draw` a [`Space`] that `camera` looks into, with an empty depth buffer. What is on
    /// the canvas already is the background. The buffer's memory is kept for the next call.
    ///
    /// ```
    /// use roundel::{Camera3, Color, Image, Mesh};
    /// let (cube, mut image) = (Mesh::cube(), Image::new(64, 48)?);
    /// image.canvas().space(Camera3::new((2, 2, 3), (0, 0, 0)), |space| {
    ///     space.mesh(&cube, (0, 0, 0), Color::RED);
    /// });
    /// assert_eq!(image.pixel((32, 24)), Some(Color::RED));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn space<R>(&mut self, camera: Camera3, draw: impl FnOnce(&mut Space) -> R) -> R {
        let viewport = camera.viewport.unwrap_or(Rect::at(Point::ZERO, self.size));
        let projection = &Projection::new(&camera, viewport);
        let fog = camera.fog.map(|(color, start, end)| Fog::new(color, start, end));
        let canvas = if camera.viewport.is_some() { self.clipped(viewport) } else { self.view() };
        borrow(&DEPTHS, |storage| {
            let depths = DepthBuffer::cleared(storage, &canvas.target);
            draw(&mut Space { canvas, projection, depths, fog })
        })
    }
}

impl Space<'_> {
    /// A view that draws in another [`BlendMode`], with the same depth buffer. What adds,
    /// subtracts, multiplies or erases is hidden by nearer things, but hides nothing.
    pub fn blended(&mut self, mode: BlendMode) -> Space<'_> {
        Space { canvas: self.canvas.blended(mode), depths: self.depths.view(), ..*self }
    }

    /// Where a point of the world is in the view, unless it is behind the near plane. Pixel (0, 0)
    /// reaches from (0, 0) to (1, 1).
    pub fn project(&self, point: impl Position3) -> Option<Vec2> {
        let point = self.projection.world_to_clip.transform_point3(point.vector());
        (point.is_finite() && point.z >= self.projection.near).then(|| divide(point).0)
    }

    /// How far off the thing at a pixel is, if the pixel is in the clip and anything is there.
    pub fn distance(&self, position: impl Position) -> Option<f64> {
        let target = &self.canvas.target;
        let at = self.canvas.locate(position).filter(|&at| target.clip.contains(at))?;
        let depth = self.depths.get(target.index(at));
        (depth > 0.0).then(|| 1.0 / f64::from(depth))
    }

    /// Paints the depth buffer over the picture, from white at the first of `distances` to black at
    /// the second.
    pub fn show_depth(&mut self, distances: Range<impl Number>) {
        let (white, black) = (distances.start.as_float(), distances.end.as_float());
        let target = &mut self.canvas.target;
        for y in target.clip.rows() {
            for index in target.row_range(target.clip, y) {
                let distance = 1.0 / f64::from(self.depths.get(index));
                let level = (255.0 * (black - distance) / (black - white) + 0.5) as u8;
                target.pixels[index] = [level, level, level, 255];
            }
        }
    }

    /// The buffer's pixel in the middle of the picture.
    pub(super) fn center(&self) -> WidePoint {
        self.canvas.origin + self.projection.center.as_i64vec2()
    }

    /// Chooses how the pixels of one drawing call are written. An empty texture draws nothing.
    pub(super) fn with_output(
        &mut self,
        surface: &Surface,
        tiles: Option<Tiles>,
        draw: &dyn Fn(&mut dyn Output),
    ) {
        let sampler = surface.texture.map(|sprite| Sampler { sprite, tiles });
        if sampler.is_some_and(|sampler| sampler.sprite.texels().min_element() <= 0) {
            return;
        }
        let (mut canvas, mut depths) = (self.canvas.view(), self.depths.view());
        let (origin, mode, level) = (canvas.origin, canvas.mode, canvas.target.level);
        canvas.target.opaque.set(canvas.target.opaque.get() && mode.keeps_opaque());
        let fog = self.fog.map(|fog| fog.for_mode(mode));
        let shader = &PixelShader { sampler, function: surface.function, fog, origin, level };
        let depth_use = DepthUse::new(surface.is_depth_tested, mode);
        if !(canvas.takes_short_cuts()
            && fast::draw_in_depth(
                draw,
                &mut canvas.target,
                mode,
                depths.view(),
                depth_use,
                shader,
            ))
        {
            draw(&mut PixelWriter { canvas, depths, depth_use, shader });
        }
    }
}

impl fmt::Debug for Space<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Space").field("canvas", &self.canvas).finish_non_exhaustive()
    }
}
