//! A level floor that reaches the horizon, as in the Mode 7 of the Super Nintendo.
//!
//! A floor needs no triangles. Follow the ray through a pixel: if it falls by `slope` for each unit
//! of distance, it meets a floor that is `height` below at the distance `height / slope`. Rays
//! change evenly across the screen, so the floor has the same planes that a triangle has.

use core::ops::Range;

use glam::{Vec2 as Pair, Vec4};

use super::clipping::GUARD_BAND;
use super::interpolation::{Attributes, Planes, Varying};
use super::lighting::{Lighting, channels};
use super::output::Output;
use super::projection::FARTHEST;
use super::sampler::{TEXEL_LIMIT, Tiles};
use super::{Space, Surface};
use crate::draw::{Sheet, Sprite, TileMap};
use crate::geometry::{Number, Position3, Vec2, Vec3, within};
use crate::raster::{Bounds, Shape, SpanList, WidePoint, Workspace};

impl Space<'_> {
    /// Draws an endless level floor, on which a picture repeats. From below, it is a ceiling.
    ///
    /// The picture's top left is at `corner`. Its rows run along `x` and its columns along `z`, and
    /// each texel is `texel_size` units across. Of a [`Surface`], only the texture, tint, light
    /// and depth test apply.
    ///
    /// ```
    /// use roundel::{Camera3, Color, Image};
    /// let checks = Image::from_rows(&["#o", "o#"], &[('#', Color::RED), ('o', Color::WHITE)])?;
    /// let mut image = Image::new(64, 48)?;
    /// let camera = Camera3::new((0, 1, 0), (0, 1, -1));
    /// image.canvas().space(camera, |space| space.floor((0, 0, 0), 1, &checks));
    /// assert_eq!(image.pixel((40, 23)), Some(Color::TRANSPARENT));
    /// assert_eq!(image.pixel((40, 47)), Some(Color::RED));
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn floor<'s>(
        &mut self,
        corner: impl Position3,
        texel_size: impl Number,
        surface: impl Into<Surface<'s>>,
    ) {
        self.draw_floor(corner.vector(), texel_size.as_float(), &surface.into(), None);
    }

    /// Draws a map as a [floor](Self::floor). It does not repeat, and its empty places are holes.
    pub fn tile_floor<I>(
        &mut self,
        corner: impl Position3,
        texel_size: impl Number,
        map: &TileMap,
        sheet: &Sheet<I>,
    ) where
        for<'a> &'a I: Into<Sprite<'a>>,
    {
        let tiles = Tiles { map, columns: sheet.columns(), cell_count: sheet.cell_count() };
        let surface = Surface::textured(sheet.sprite(0));
        self.draw_floor(corner.vector(), texel_size.as_float(), &surface, Some(tiles));
    }

    fn draw_floor(
        &mut self,
        corner: Vec3,
        texel_size: f64,
        surface: &Surface,
        tiles: Option<Tiles>,
    ) {
        let projection = self.projection;
        // The columns of this matrix become the planes of the rays' `x`, `y` and `z`.
        let mut rays = projection.world_to_clip.matrix3.inverse();
        rays.z_axis = rays * (projection.center.as_dvec2() + 0.5).extend(1.0);
        let (rays, eye) = (rays.transpose(), projection.eye - corner);
        let brightness = surface.light.map(Lighting::new).map_or(Vec4::ONE, |lighting| {
            lighting.brightness(lighting.cosine(eye.y.signum() * Vec3::Y))
        });
        let mut floor = Floor {
            anchor: self.center(),
            depth: rays.y_axis / -eye.y,
            depths: 1.0 / FARTHEST..1.0 / projection.near,
            texels: [rays.x_axis / texel_size, rays.z_axis / texel_size],
            under_eye: Vec2::new(eye.x, eye.z) / texel_size,
            color: channels(surface.tint) * brightness,
        };
        if let (Some(texture), None) = (surface.texture, tiles) {
            // Whole repeats are dropped, so that `f32` is as exact far from the corner.
            floor.under_eye = floor.under_eye.rem_euclid(texture.texels().as_dvec2());
        }
        let numbers = [floor.depth, floor.texels[0], floor.texels[1], floor.under_eye.extend(0.0)];
        if texel_size > 0.0 && numbers.iter().all(|it| it.abs().cmplt(Vec3::splat(FARTHEST)).all())
        {
            self.with_output(&Surface { function: None, ..*surface }, tiles, &|output| {
                floor.draw(output)
            });
        }
    }
}

struct Floor {
    anchor: WidePoint,
    /// The plane of its depth, and the depths between the horizon and the near plane.
    depth: Vec3,
    depths: Range<f64>,
    /// How many texels a pixel's ray moves along `x`, and along `z`, for each unit of distance.
    /// These planes take the place of a triangle's weights.
    texels: [Vec3; 2],
    /// The texel that the rays start over.
    under_eye: Vec2,
    color: Vec4,
}

impl Floor {
    fn draw(&self, output: &mut dyn Output) {
        let planes = Planes {
            anchor: self.anchor,
            depth: self.depth.as_vec3().into(),
            depth_range: [self.depths.start as f32, self.depths.end as f32],
            weights: self.texels.map(|plane| plane.as_vec3().into()),
            is_affine: false,
        };
        let attributes = Attributes {
            index: 0,
            color: Varying::new([self.color; 3]),
            texel: Varying { first: self.under_eye.as_vec2(), steps: [Pair::X, Pair::Y] },
            texel_range: [Pair::splat(-TEXEL_LIMIT), Pair::splat(TEXEL_LIMIT)],
        };
        output.fill(self, &planes, &attributes);
    }
}

impl Shape for Floor {
    /// Each row has the columns whose depth is in range. Unless the camera is rolled, that is all
    /// of them or none.
    fn rasterise(&self, out: &mut SpanList, _: &mut Workspace) {
        let Self { anchor, depth, depths, .. } = self;
        let reach = Bounds::new(*anchor, WidePoint::ZERO).grown(GUARD_BAND as i64);
        for y in reach.overlap(out.clip).unwrap_or_default().rows() {
            let at_anchor = depth.z + depth.y * (y - anchor.y) as f64;
            let ends = (Vec2::new(depths.start, depths.end) - at_anchor) / depth.x;
            let ends =
                ends.map(|end| within(end, -GUARD_BAND, GUARD_BAND)).ceil().as_i64vec2() + anchor.x;
            out.push(y, ends.min_element()..ends.max_element());
        }
    }
}
