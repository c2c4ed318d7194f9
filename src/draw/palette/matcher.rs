//! What one colour becomes in a palette: the nearest colour, or a dither of two.

use alloc::vec::Vec;

use glam::{IVec3, Vec3};

use super::oklab::{nearest, oklab};
use crate::draw::pattern::DITHERS;
use crate::draw::{Color, Palette, Pixel};

/// A palette's opaque colours, ready to be searched.
#[derive(Default)]
pub(in crate::draw) struct Matcher {
    colors: Vec<Color>,
    places: Vec<Vec3>,
    dithers: bool,
}

/// `other` where the dither tile for `share` has a bit, and `base` elsewhere.
#[derive(Clone, Copy, Default)]
pub(in crate::draw) struct Mix {
    base: Pixel,
    other: Pixel,
    share: u8,
}

impl Matcher {
    pub fn reset(&mut self, palette: &Palette, dithers: bool) {
        self.colors.clear();
        self.colors.extend(palette.opaque_colors());
        self.places.clear();
        self.places.extend(palette.opaque_colors().map(|color| place(color, dithers)));
        self.dithers = dithers;
    }

    /// The pixel keeps its alpha.
    #[inline(never)]
    pub fn mix_for(&self, pixel: Pixel) -> Mix {
        let color = Color::from(pixel);
        let base = nearest(place(color, self.dithers), self.places.iter().copied())
            .map_or(color, |index| self.colors[index]);
        let (other, share) = if self.dithers { self.partner(color, base) } else { (base, 0) };
        Mix {
            base: base.with_alpha(color.a).into(),
            other: other.with_alpha(color.a).into(),
            share,
        }
    }

    /// The colour that is best dithered with `base` to average `color`, and how many pixels in 64
    /// take it.
    fn partner(&self, color: Color, base: Color) -> (Color, u8) {
        let wanted = rgb(color) - rgb(base);
        let mixes = self.colors.iter().filter_map(|&other| {
            let step = rgb(other) - rgb(base);
            let (toward, length) = (wanted.dot(step), step.length_squared().max(1));
            let share = ((64 * toward + length / 2) / length).clamp(0, 64);
            // The mix's squared error, less the base's. A pair far apart looks noisy, which
            // counts a little.
            let (toward, length, part) = (i64::from(toward), i64::from(length), i64::from(share));
            let error = part * part * length - 128 * part * toward;
            (error < 0).then_some((error + part * (64 - part) * length / 64, other, share as u8))
        });
        mixes.min_by_key(|mix| mix.0).map_or((base, 0), |(_, other, share)| (other, share))
    }
}

/// A colour alone must look near, so it is placed in OKLab. A dither must come out right on
/// average, and that average is taken in RGB.
fn place(color: Color, dithers: bool) -> Vec3 {
    if dithers { rgb(color).as_vec3() } else { oklab(color) }
}

fn rgb(color: Color) -> IVec3 {
    IVec3::new(color.r.into(), color.g.into(), color.b.into())
}

impl Mix {
    /// The pixel at a column and row of the view.
    #[inline]
    pub fn at(self, x: i64, y: i64) -> Pixel {
        let bits = DITHERS[usize::from(self.share)][(y & 7) as usize];
        if bits >> (x & 7) & 1 == 1 { self.other } else { self.base }
    }
}
