//! Where a scene is seen from.

use core::f64::consts::FRAC_PI_3;
use core::ops::Range;

use crate::draw::Color;
use crate::geometry::{Number, Position3, Rect, Vec3};

/// A camera with perspective, for [`Canvas::space`](crate::Canvas::space).
///
/// A distance is measured along the line of sight, so all of a wall that faces the camera is at one
/// distance. Nothing is too far to be seen.
///
/// ```
/// use roundel::{Camera3, Color};
/// let camera = Camera3::new((0, 2, 5), (0, 0, 0)).fog(Color::GRAY, 10..40);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Camera3 {
    pub(super) eye: Vec3,
    pub(super) target: Vec3,
    pub(super) up: Vec3,
    pub(super) field_of_view: f64,
    pub(super) near: f64,
    pub(super) viewport: Option<Rect>,
    pub(super) pixel_aspect: f64,
    pub(super) fog: Option<(Color, f64, f64)>,
}

impl Camera3 {
    /// An upright camera at `eye` that looks at `target`. If those are the same, it sees nothing.
    pub fn new(eye: impl Position3, target: impl Position3) -> Self {
        Self {
            eye: eye.vector(),
            target: target.vector(),
            up: Vec3::Y,
            field_of_view: FRAC_PI_3,
            near: 0.1,
            viewport: None,
            pixel_aspect: 1.0,
            fog: None,
        }
    }

    /// Rolled so that `up`, and not `y`, points to the top of the picture. If the camera looks
    /// along `up`, then `-z` is at the top.
    pub fn up(self, up: impl Position3) -> Self {
        Self { up: up.vector(), ..self }
    }

    /// With another angle than 60 degrees from the picture's top to its bottom. It is in radians,
    /// and stops at 3.1, which is nearly half a turn.
    pub fn field_of_view(self, angle: f64) -> Self {
        Self { field_of_view: angle, ..self }
    }

    /// With all that is nearer than `distance` cut away, in place of 0.1. The least is a millionth.
    pub fn near(self, distance: impl Number) -> Self {
        Self { near: distance.as_float(), ..self }
    }

    /// With its picture in `rect` and not on the whole canvas, as for a split screen.
    pub fn viewport(self, rect: Rect) -> Self {
        Self { viewport: Some(rect), ..self }
    }

    /// For pixels that are shown `width` wide for every `height` high.
    pub fn pixel_aspect(self, width: u16, height: u16) -> Self {
        Self { pixel_aspect: f64::from(width) / f64::from(height), ..self }
    }

    /// With all that it sees fading evenly into `color` between two distances. The colour's alpha
    /// is the strength of the fog at its thickest.
    pub fn fog(self, color: Color, distances: Range<impl Number>) -> Self {
        Self { fog: Some((color, distances.start.as_float(), distances.end.as_float())), ..self }
    }
}
