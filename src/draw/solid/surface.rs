//! How a mesh looks, and the switches of each stage.

use core::fmt;

use super::{Fragment, Light};
use crate::draw::{Color, Image, IndexedImage, Sprite};

/// The paint of a [`Mesh`](crate::Mesh). A [`Color`], an `&Image` or a [`Sprite`] can stand for
/// one.
///
/// A pixel's colour is the product of the vertices' colours, the tint, the light and the texel.
///
/// ```
/// use roundel::{Image, Light, Surface};
/// let bricks = Image::new(16, 16)?;
/// let playstation = Surface::textured(&bricks).lit(Light::new((1.0, 2.0, 1.0))).affine(true).snapped(true);
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use = "a surface does nothing until a mesh is drawn with it"]
pub struct Surface<'a> {
    pub(super) texture: Option<Sprite<'a>>,
    pub(super) tint: Color,
    pub(super) light: Option<Light>,
    pub(super) function: Option<&'a dyn Fn(Fragment) -> Color>,
    pub(super) is_flat: bool,
    pub(in crate::draw) is_two_sided: bool,
    pub(in crate::draw) is_wireframe: bool,
    pub(in crate::draw) is_affine: bool,
    pub(super) is_snapped: bool,
    pub(super) is_depth_tested: bool,
}

impl<'a> Surface<'a> {
    /// The vertices' own colours, unlit.
    pub const fn new() -> Self {
        Self {
            texture: None,
            tint: Color::WHITE,
            light: None,
            function: None,
            is_flat: false,
            is_two_sided: false,
            is_wireframe: false,
            is_affine: false,
            is_snapped: false,
            is_depth_tested: true,
        }
    }

    /// One colour, which multiplies the vertices' own.
    pub fn colored(color: Color) -> Self {
        Self::new().tinted(color)
    }

    /// A picture, of which each pixel takes the nearest texel. Transparent texels are holes.
    ///
    /// A sprite's region, flips, quarter turns and colours apply. Its size, pivot and free rotation
    /// do not.
    pub fn textured(texture: impl Into<Sprite<'a>>) -> Self {
        Self { texture: Some(texture.into()), ..Self::new() }
    }

    /// With each channel multiplied by the same channel of `tint`, alpha included.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint: self.tint.times(tint), ..self }
    }

    /// Lit at each vertex, with the colours mixed in between. That is Gouraud shading.
    pub fn lit(self, light: impl Into<Option<Light>>) -> Self {
        Self { light: light.into(), ..self }
    }

    /// With each triangle in the colour of its first vertex, and lit by the way that it faces.
    pub fn flat(self, is_flat: bool) -> Self {
        Self { is_flat, ..self }
    }

    /// With the backs of triangles drawn too. Otherwise they are culled.
    pub fn two_sided(self, is_two_sided: bool) -> Self {
        Self { is_two_sided, ..self }
    }

    /// With only the edges of the triangles drawn. To hide the lines that are behind, first draw
    /// the mesh filled.
    pub fn wireframe(self, is_wireframe: bool) -> Self {
        Self { is_wireframe, ..self }
    }

    /// Without perspective correction, so that textures bend and swim as on the PlayStation.
    pub fn affine(self, is_affine: bool) -> Self {
        Self { is_affine, ..self }
    }

    /// With vertices on whole pixels, so that they jitter as on the PlayStation.
    pub fn snapped(self, is_snapped: bool) -> Self {
        Self { is_snapped, ..self }
    }

    /// With or without the depth buffer. Without it, a mesh covers all that was drawn before it and
    /// hides nothing that is drawn after it, which suits a sky.
    pub fn depth_tested(self, is_depth_tested: bool) -> Self {
        Self { is_depth_tested, ..self }
    }

    /// With each pixel's colour chosen by `function`, before any fog. It is called once for each
    /// pixel that passes the depth test.
    ///
    /// ```
    /// use roundel::{Color, Fragment, Surface};
    /// let rims = |it: Fragment| if it.weights.min_element() < 0.1 { it.color } else { Color::TRANSPARENT };
    /// let girders = Surface::new().shaded_by(&rims);
    /// ```
    pub fn shaded_by(self, function: &'a dyn Fn(Fragment) -> Color) -> Self {
        Self { function: Some(function), ..self }
    }
}

impl Default for Surface<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Color> for Surface<'_> {
    fn from(color: Color) -> Self {
        Self::colored(color)
    }
}

macro_rules! textures {
    ($($type:ty),*) => {$(
        impl<'a> From<$type> for Surface<'a> {
            fn from(texture: $type) -> Self {
                Self::textured(texture)
            }
        }
    )*};
}

textures!(Sprite<'a>, &'a Image, &'a IndexedImage);

impl fmt::Debug for Surface<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surface")
            .field("texture", &self.texture)
            .field("tint", &self.tint)
            .field("light", &self.light)
            .finish_non_exhaustive()
    }
}
