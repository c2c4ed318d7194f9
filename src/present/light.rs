//! sRGB levels to and from linear light, in which colours can be averaged.

use std::sync::LazyLock;

/// The light of every half level: even entries are levels, odd ones the borders between them.
static LIGHT: LazyLock<[f32; 511]> = LazyLock::new(|| {
    std::array::from_fn(|half_level| match half_level as f32 / 510.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => libm::powf((value + 0.055) / 1.055, 2.4),
    })
});

pub(super) fn to_light(level: u8) -> f32 {
    LIGHT[2 * usize::from(level)]
}

/// The nearest level.
pub(super) fn to_level(light: f32) -> u8 {
    (LIGHT.partition_point(|&entry| entry <= light) / 2) as u8
}
