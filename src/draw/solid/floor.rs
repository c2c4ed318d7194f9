//! A level floor that reaches the horizon, as in the Mode 7 of the Super Nintendo.
//!
//! A floor needs no triangles. Follow the ray through a pixel: if it falls by `slope` for each unit
//! of distance, it meets a floor that is `height` below at the distance `height / slope`. Rays
//! change evenly across the screen, so the floor has the same planes that a triangle has.

use core::ops::Range;

use glam::{Vec2 as Pair, Vec4};

use super::clipping::GUARD_BAND;
use super::interpolation::{Planes, Primitive, Varying};
use super::projection::FARTHEST;
use super::sampler::{Sampler, TEXEL_LIMIT, Tiles};
use super::{Space, Surface};
use crate::draw::{Sheet, Sprite, TileMap};
use crate::geometry::{Number, Vec2, Vec3};
use crate::raster::{Bounds, WidePoint};

impl Space<'_> {
    /// Draws an endless level floor, on which a picture repeats. From below, it is a ceiling.
    ///
    /// The picture's top left is at `corner`. Its rows run along `x` and its columns along `z`, and
    /// each texel is `texel_size` units across.
    ///
    /// ```
    /// use roundel::{Camera3, Color, Image};
    /// let checks = Image::from_rows(&["#o", "o#"], &[('#', Color::RED), ('o', Color::WHITE)])?;
    /// let mut image = Image::new(64, 48)?;
    /// let camera = Camera3::new((0.0, 1.0, 0.0), (0.0, 1.0, -1.0));
    /// image.canvas().space(camera, |space| space.floor((0.0, 0.0, 0.0), 1, &checks));
    /// assert_eq!(image.pixel((40, 23)), Some(Color::TRANSPARENT));
    /// assert_eq!(image.pixel((40, 47)), Some(Color::RED));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn floor<'s>(
        &mut self,
        corner: impl Into<Vec3>,
        texel_size: impl Number,
        texture: impl Into<Sprite<'s>>,
    ) {
        let sampler = Sampler { sprite: texture.into(), tiles: None };
        self.draw_floor(corner.into(), texel_size.as_float(), sampler);
    }

    /// Draws a map as a [floor](Self::floor). It does not repeat, and its empty places are holes.
    pub fn tile_floor<I>(
        &mut self,
        corner: impl Into<Vec3>,
        texel_size: impl Number,
        map: &TileMap,
        sheet: &Sheet<I>,
    ) where
        for<'a> &'a I: Into<Sprite<'a>>,
    {
        let tiles = Tiles { map, columns: sheet.columns(), cell_count: sheet.cell_count() };
        let sampler = Sampler { sprite: sheet.sprite(0), tiles: Some(tiles) };
        self.draw_floor(corner.into(), texel_size.as_float(), sampler);
    }

    fn draw_floor(&mut self, corner: Vec3, texel_size: f64, sampler: Sampler) {
        let (projection, anchor) = (self.projection, self.center());
        // The ray through each pixel, with the planes of its `x`, `y` and `z` as columns.
        let mut rays = projection.world_to_clip.matrix3.inverse();
        rays.z_axis = rays * (projection.center.as_dvec2() + 0.5).extend(1.0);
        let rays = rays.transpose();

        let eye = projection.eye - corner;
        let depth = rays.y_axis / -eye.y;
        // In place of weights, a floor has the texels from the point under the eye.
        let weights = [rays.x_axis / texel_size, rays.z_axis / texel_size];
        let mut under_eye = Vec2::new(eye.x, eye.z) / texel_size;
        if sampler.tiles.is_none() {
            under_eye = under_eye.rem_euclid(sampler.sprite.texels().as_dvec2());
        }
        let is_modest = |values: &Vec3| values.abs().cmplt(Vec3::splat(FARTHEST)).all();
        if texel_size < 0.0
            || ![depth, weights[0], weights[1], under_eye.extend(0.0)].iter().all(is_modest)
        {
            return;
        }
        let depths = 1.0 / FARTHEST..1.0 / projection.near;
        let primitive = Primitive {
            index: 0,
            planes: Planes {
                anchor,
                depth: depth.into(),
                depth_range: [depths.start as f32, depths.end as f32],
                weights: weights.map(Into::into),
                is_affine: false,
            },
            color: Varying::new([Vec4::splat(255.0); 3]),
            texel: Varying { first: under_eye.as_vec2(), steps: [Pair::X, Pair::Y] },
            texel_range: [Pair::splat(-TEXEL_LIMIT), Pair::splat(TEXEL_LIMIT)],
        };
        let reach = Bounds::new(anchor, WidePoint::ZERO).grown(GUARD_BAND as i64);
        self.with_output(&Surface::new(), Some(sampler), &mut |output| {
            output.fill(&primitive, |list, _| {
                for y in reach.overlap(list.clip).unwrap_or_default().rows() {
                    let at_anchor = depth.z + depth.y * (y - anchor.y) as f64;
                    let columns = columns_within(&depths, at_anchor, depth.x);
                    list.push(y, anchor.x + columns.start..anchor.x + columns.end);
                }
            })
        });
    }
}

/// The columns of a row, counted from the anchor, that are between the horizon and the near plane.
/// Unless the camera is rolled, that is all of them or none.
fn columns_within(depths: &Range<f64>, at_anchor: f64, per_column: f64) -> Range<i64> {
    let ends = (Vec2::new(depths.start, depths.end) - at_anchor) / per_column;
    let ends = ends.clamp(Vec2::splat(-GUARD_BAND), Vec2::splat(GUARD_BAND)).ceil();
    ends.min_element() as i64..ends.max_element() as i64
}
