//! Textures: which texel each pixel shows.
//!
//! The map is kept in fixed point, not in floats. Stepping along a span then
//! lands exactly where starting further in would, so clipping equals cropping.

use super::Sprite;
use crate::geometry::{Affine, Point, Position, Vec2, math};
use crate::raster::{Strip, WidePoint};

/// One texel, in the fixed-point units of [`Axis`].
const TEXEL: i64 = 1 << 32;

/// A [`Sprite`] used as paint. Each pixel takes the texel under its centre.
///
/// ```
/// use roundel::{Color, Image, Texture};
/// let checks = Image::from_rows(&["#o", "o#"], &[('#', Color::RED), ('o', Color::WHITE)])?;
/// let mut screen = Image::new(16, 16)?;
/// screen.canvas().fill_circle((8, 8), 7, Texture::new(&checks));
///
/// let vertices = [(0, 0), (16, 0), (0, 16)];
/// let texels = [(0.0, 0.0), (2.0, 0.0), (0.0, 2.0)];
/// screen.canvas().fill_triangle(vertices, Texture::triangle(&checks, texels, vertices));
/// assert_eq!(screen.pixel((7, 7)), Some(Color::RED));
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Texture<'a> {
    pub(super) sprite: Sprite<'a>,
    /// The column and the row of the sprite's region, as functions of the pixel.
    pub(super) axes: [Axis; 2],
    /// The view's pixel that the axes count from.
    pub(super) anchor: WidePoint,
    /// Whether the picture repeats past its edges, or its edge texels carry on.
    pub(super) repeats: bool,
}

/// One texel coordinate, as a linear function of the pixel.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    at_anchor: i128,
    pub gradient: WidePoint,
    /// The region's extent along this axis; zero if there is nothing to draw.
    pub extent: i64,
}

impl Axis {
    #[inline]
    pub fn at(&self, offset: WidePoint) -> i128 {
        let term = |gradient: i64, offset: i64| i128::from(gradient) * i128::from(offset);
        self.at_anchor + term(self.gradient.x, offset.x) + term(self.gradient.y, offset.y)
    }

    /// The axis that is `value` at the anchor's centre and grows by `gradient` a pixel, in texels.
    fn new(value: f64, gradient: Vec2, texels: i32) -> Self {
        // A centre that is exactly on a texel's border must land in that texel, not just before
        // it. Rounding steps up sees to that on one side of the anchor, and the nudge on the other.
        const NUDGE: i128 = 1 << 13;
        let fixed = |texels: f64, limit: f64| (texels.clamp(-limit, limit) * TEXEL as f64).ceil();
        let step = |texels: f64| fixed(texels, (1 << 26).into()) as i64;
        Self {
            at_anchor: fixed(value, 1e24) as i128 + NUDGE,
            gradient: WidePoint::new(step(gradient.x), step(gradient.y)),
            extent: if value.is_finite() && gradient.is_finite() {
                i64::from(texels) * TEXEL
            } else {
                0
            },
        }
    }
}

impl<'a> Texture<'a> {
    /// The sprite, repeated in every direction from the view's origin.
    pub fn new(sprite: impl Into<Sprite<'a>>) -> Self {
        Self::from_inverse(sprite.into(), Affine::IDENTITY)
    }

    /// The repeated sprite, then moved, scaled, turned or sheared by `transform`.
    ///
    /// A transform that flattens the picture, or is not finite, paints nothing.
    pub fn transformed(sprite: impl Into<Sprite<'a>>, transform: Affine) -> Self {
        Self::from_inverse(sprite.into(), transform.inverse())
    }

    /// The sprite, stretched so that its three points `texels` lie on the pixel corners `vertices`.
    ///
    /// It repeats only if one of `texels` is outside the sprite.
    pub fn triangle(
        sprite: impl Into<Sprite<'a>>,
        texels: [impl Into<Vec2>; 3],
        vertices: [impl Position; 3],
    ) -> Self {
        let (sprite, texels) = (sprite.into(), texels.map(Into::into));
        let vertices = vertices.map(|vertex| vertex.pixel().map_or(Vec2::NAN, |at| at.as_dvec2()));
        let spanned = |[a, b, c]: [Vec2; 3], origin: Vec2| Affine::from_cols(b - a, c - a, origin);
        let inverse = spanned(texels, texels[0]) * spanned(vertices, Vec2::ZERO).inverse();
        let outside =
            |texel: &Vec2| texel.min_element() < 0.0 || texel.cmpgt(sprite.size.as_dvec2()).any();
        Self {
            anchor: vertices[0].as_i64vec2(),
            repeats: texels.iter().any(outside),
            ..Self::from_inverse(sprite, inverse)
        }
    }

    /// `inverse` takes a point of the view to a point of the sprite as it would be drawn at (0, 0).
    fn from_inverse(sprite: Sprite<'a>, mut inverse: Affine) -> Self {
        let size = sprite.size.as_dvec2();
        if sprite.angle != 0.0 {
            let across = math::direction(-sprite.angle);
            let unturn = Affine::from_cols(across, across.perp(), size / 2.0);
            inverse = unturn * Affine::from_translation(-size / 2.0) * inverse;
        }
        let region = sprite.region.size();
        let texels = if sprite.transposed { Point::new(region.y, region.x) } else { region };
        let flips = Vec2::new(sprite.flip_x.into(), sprite.flip_y.into());
        let unflip = Affine::from_scale_angle_translation(1.0 - 2.0 * flips, 0.0, size * flips);
        let map = Affine::from_scale(texels.as_dvec2() / size) * unflip * inverse;
        let value = map.transform_point2(Vec2::splat(0.5));
        let across = Axis::new(value.x, map.matrix2.row(0), texels.x);
        let down = Axis::new(value.y, map.matrix2.row(1), texels.y);
        let axes = if sprite.transposed { [down, across] } else { [across, down] };
        Self { sprite, axes, anchor: WidePoint::ZERO, repeats: true }
    }

    /// The texture of a sprite that is drawn once, with its top left at `anchor`.
    pub(super) fn anchored(self, anchor: WidePoint) -> Self {
        Self { anchor, repeats: false, ..self }
    }

    /// The two strips whose crossing is the picture, from the view's pixel `start` downward.
    pub(super) fn strips(&self, start: WidePoint) -> [Strip; 2] {
        self.axes.map(|axis| {
            Strip::new(axis.at(start - self.anchor), axis.gradient, 0..=i128::from(axis.extent) - 1)
        })
    }
}
