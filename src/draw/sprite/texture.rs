//! Textures: a sprite as paint, and the map from pixels to its texels.

use super::Sprite;
use super::affine::{Axis, axes_of};
use super::upright::Layout;
use crate::geometry::{Affine, Position, Vec2, math};
use crate::raster::WidePoint;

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
#[must_use = "a texture does nothing until a shape is filled with it"]
pub struct Texture<'a> {
    pub(in crate::draw) sprite: Sprite<'a>,
    /// The view's pixel that the mapping counts from.
    pub(in crate::draw) anchor: WidePoint,
    pub(in crate::draw) mapping: Mapping,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::draw) enum Mapping {
    /// Columns and rows each map on their own, exactly.
    Upright([Layout; 2]),
    /// Past its edges, the picture either `repeats` or its edge texels carry on.
    Affine { axes: [Axis; 2], repeats: bool },
}

impl<'a> Texture<'a> {
    /// The sprite, repeated in every direction from the view's origin.
    pub fn new(sprite: impl Into<Sprite<'a>>) -> Self {
        let sprite = sprite.into();
        if sprite.angle == 0.0 {
            Self {
                sprite,
                anchor: WidePoint::ZERO,
                mapping: Mapping::Upright([Layout::Repeated; 2]),
            }
        } else {
            Self::affine(sprite, Affine::IDENTITY, true)
        }
    }

    /// The repeated sprite, then moved, scaled, turned or sheared by `transform`.
    ///
    /// A transform that flattens the picture, or is not finite, paints nothing.
    pub fn transformed(sprite: impl Into<Sprite<'a>>, transform: Affine) -> Self {
        Self::affine(sprite.into(), transform.inverse(), true)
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
        let vertices = [0, 1, 2].map(|index| vertices[index].pixel().exact());
        let spanned = |[a, b, c]: [Vec2; 3], origin: Vec2| Affine::from_cols(b - a, c - a, origin);
        let inverse = spanned(texels, texels[0]) * spanned(vertices, Vec2::ZERO).inverse();
        let outside =
            |texel: &Vec2| texel.min_element() < 0.0 || texel.cmpgt(sprite.size.as_dvec2()).any();
        Self {
            anchor: vertices[0].as_i64vec2(),
            ..Self::affine(sprite, inverse, texels.iter().any(outside))
        }
    }

    fn affine(sprite: Sprite<'a>, inverse: Affine, repeats: bool) -> Self {
        let mapping = Mapping::Affine {
            axes: axes_of(&sprite, math::direction(sprite.angle), inverse),
            repeats,
        };
        Self { sprite, anchor: WidePoint::ZERO, mapping }
    }
}
