//! Light that comes from one direction, by Lambert's law.

use glam::Vec4;

use crate::draw::Color;
use crate::geometry::{Position3, Vec3};

/// A light so far off that it falls on everything from the same direction, as the sun's does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Light {
    /// The way from the scene to the light, of any length.
    pub toward: Vec3,
    /// The light on a surface that faces it squarely.
    pub color: Color,
    /// The light on a surface that faces away.
    pub ambient: Color,
}

impl Light {
    /// White light that comes from the direction `toward`, and leaves the far side dim.
    pub fn new(toward: impl Position3) -> Self {
        Self { toward: toward.vector(), color: Color::WHITE, ambient: Color::hex(0x505050) }
    }
}

/// A [`Light`], made ready for one mesh.
#[derive(Clone, Copy)]
pub(super) struct Lighting {
    toward: glam::Vec3,
    ambient: Vec4,
    /// What facing the light adds to the ambient light.
    gain: Vec4,
}

impl Lighting {
    pub fn new(light: Light) -> Self {
        let share = |color: Color| channels(color.with_alpha(255)) / 255.0;
        let ambient = share(light.ambient);
        Self {
            toward: light.toward.normalize_or_zero().as_vec3(),
            ambient,
            gain: share(light.color) - ambient,
        }
    }

    /// The cosine of the angle between a normal and the light. It is NaN if the normal is zero.
    #[inline(always)]
    pub fn cosine(&self, normal: Vec3) -> f32 {
        let normal = normal.as_vec3();
        normal.dot(self.toward) / normal.length()
    }

    /// What to multiply a colour by. A slanted surface spreads the same light over more area, so it
    /// is dimmer by the cosine.
    #[inline]
    pub fn brightness(&self, cosine: f32) -> Vec4 {
        let cosine = Vec4::splat(cosine);
        self.ambient
            + self.gain * Vec4::select(cosine.cmpgt(Vec4::ZERO), cosine.min(Vec4::ONE), Vec4::ZERO)
    }
}

/// Red, green, blue and alpha, each from 0 to 255.
#[inline]
pub(super) fn channels(color: Color) -> Vec4 {
    Vec4::new(color.r.into(), color.g.into(), color.b.into(), color.a.into())
}
