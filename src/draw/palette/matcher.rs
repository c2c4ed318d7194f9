//! What one colour becomes in a palette: the nearest colour, or a dither of two.

use alloc::vec::Vec;

use glam::{IVec3, Vec3};

use super::Palette;
use super::oklab::oklab;
use crate::draw::Color;
use crate::draw::pattern::DITHERS;
use crate::raster::WidePoint;

/// A palette's opaque colours, each once, ready to be searched.
#[derive(Default)]
pub(in crate::draw) struct Matcher {
    pub colors: Vec<Color>,
    pub places: Vec<Vec3>,
    pub dithers: bool,
    sorted: Vec<(u32, usize)>,
}

impl Matcher {
    pub fn reset(&mut self, palette: &Palette, dithers: bool) {
        // Of equal colours only the first can be chosen, and a fade makes many equal.
        self.sorted.clear();
        self.sorted.extend(palette.opaque_colors().map(Color::packed).zip(0..));
        self.sorted.sort_unstable();
        self.sorted.dedup_by_key(|(color, _)| *color);
        self.sorted.sort_unstable_by_key(|&(_, index)| index);

        self.colors.clear();
        self.colors.extend(self.sorted.iter().map(|(color, _)| Color::from(color.to_le_bytes())));
        self.places.clear();
        self.places.extend(self.colors.iter().map(|&color| place(color, dithers)));
        self.dithers = dithers;
    }

    /// What `color` becomes at a pixel of the view. It keeps its alpha.
    pub fn map(&self, color: Color, at: WidePoint) -> Color {
        let all = 0..self.colors.len();
        if all.is_empty() {
            return color;
        }
        let base = self.nearest(color, all.clone());
        let (other, share) = if self.dithers { self.partner(color, base, all) } else { (base, 0) };
        let is_other = DITHERS[usize::from(share)][(at.y & 7) as usize] >> (at.x & 7) & 1 == 1;
        self.colors[if is_other { other } else { base }].with_alpha(color.a)
    }

    /// Which of the colours at `indices` is nearest; of several, the first.
    pub fn nearest(&self, color: Color, indices: impl Iterator<Item = usize>) -> usize {
        let wanted = place(color, self.dithers);
        // Positive floats sort as their bits do. With the index below those, the search is one
        // minimum with no branch.
        let ranked = indices.map(|index| {
            u64::from(self.places[index].distance_squared(wanted).to_bits()) << 32 | index as u64
        });
        ranked.min().map_or(0, |best| best as u32 as usize)
    }

    /// Which of the colours at `indices` is best dithered with the one at `base` to average
    /// `color`, and how many pixels in 64 take it.
    #[inline]
    pub fn partner(
        &self,
        color: Color,
        base: usize,
        indices: impl IntoIterator<Item = usize>,
    ) -> (usize, u8) {
        let wanted = rgb(color) - rgb(self.colors[base]);
        let mixes = indices.into_iter().filter_map(|other| {
            let step = rgb(self.colors[other]) - rgb(self.colors[base]);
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

#[inline]
fn rgb(color: Color) -> IVec3 {
    IVec3::new(color.r.into(), color.g.into(), color.b.into())
}
