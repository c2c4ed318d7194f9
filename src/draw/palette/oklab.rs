//! Björn Ottosson's OKLab: coordinates for colours, in which distance follows the eye.

use glam::Vec3;

use crate::draw::Color;
use crate::draw::light::to_light;

/// What the eye's long, medium and short cones receive, as the rows of a matrix.
pub(in crate::draw) const CONES_FROM_LIGHT: [Vec3; 3] = [
    Vec3::new(0.412_221_46, 0.536_332_55, 0.051_445_995),
    Vec3::new(0.211_903_5, 0.680_699_5, 0.107_396_96),
    Vec3::new(0.088_302_46, 0.281_718_85, 0.629_978_7),
];

/// Lightness, green to red, and blue to yellow.
pub(in crate::draw) const OKLAB_FROM_CONES: [Vec3; 3] = [
    Vec3::new(0.210_454_26, 0.793_617_8, -0.004_072_047),
    Vec3::new(1.977_998_5, -2.428_592_2, 0.450_593_7),
    Vec3::new(0.025_904_037, 0.782_771_77, -0.808_675_77),
];

#[inline]
pub(in crate::draw) fn oklab(color: Color) -> Vec3 {
    let light = Vec3::from([color.r, color.g, color.b].map(to_light));
    // What a cone receives is felt as about its cube root.
    let cones = Vec3::from(CONES_FROM_LIGHT.map(|row| libm::cbrtf(light.dot(row))));
    Vec3::from(OKLAB_FROM_CONES.map(|row| cones.dot(row)))
}
