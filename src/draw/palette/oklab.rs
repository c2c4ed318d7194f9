//! Björn Ottosson's OKLab: coordinates for colours, in which distance follows the eye.

use glam::Vec3;

use crate::draw::Color;
use crate::draw::light::to_light;

/// Lightness, green to red, and blue to yellow.
#[inline]
pub(super) fn oklab(color: Color) -> Vec3 {
    let light = Vec3::from([color.r, color.g, color.b].map(to_light));
    // What the eye's long, medium and short cones receive. It is felt as about its cube root.
    let cones = Vec3::new(
        light.dot(Vec3::new(0.412_221_46, 0.536_332_55, 0.051_445_995)),
        light.dot(Vec3::new(0.211_903_5, 0.680_699_5, 0.107_396_96)),
        light.dot(Vec3::new(0.088_302_46, 0.281_718_85, 0.629_978_7)),
    )
    .map(libm::cbrtf);
    Vec3::new(
        cones.dot(Vec3::new(0.210_454_26, 0.793_617_8, -0.004_072_047)),
        cones.dot(Vec3::new(1.977_998_5, -2.428_592_2, 0.450_593_7)),
        cones.dot(Vec3::new(0.025_904_037, 0.782_771_77, -0.808_675_77)),
    )
}

/// The index of the candidate nearest to `wanted`; of several, the first.
#[inline]
pub(super) fn nearest(wanted: Vec3, candidates: impl Iterator<Item = Vec3>) -> Option<usize> {
    // Positive floats sort as their bits do. With the index below those, the search is one minimum
    // with no branch.
    let ranked = (0..).zip(candidates).map(|(index, candidate)| {
        u64::from(candidate.distance_squared(wanted).to_bits()) << 32 | index
    });
    ranked.min().map(|best| best as u32 as usize)
}
