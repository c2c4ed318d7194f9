//! sRGB levels to and from linear light, in which colours can be averaged.

/// The light of every half level: even entries are levels, odd ones the borders between them.
static LIGHT: [f32; 511] = {
    let (mut table, mut half_level) = ([0.0; 511], 0);
    // A `const` cannot call `powf`. But x^2.4 is x² times the fifth root of x², and Newton's method
    // finds that root in a few steps from the one before.
    let mut root = 0.4;
    while half_level < table.len() {
        let value = half_level as f64 / 510.0;
        table[half_level] = if value <= 0.04045 {
            value / 12.92
        } else {
            let (x, mut steps) = ((value + 0.055) / 1.055, 0);
            while steps < 4 {
                root = (4.0 * root + x * x / (root * root * root * root)) / 5.0;
                steps += 1;
            }
            x * x * root
        } as f32;
        half_level += 1;
    }
    table
};

#[inline]
pub(crate) fn to_light(level: u8) -> f32 {
    LIGHT[2 * usize::from(level)]
}

/// The nearest level.
#[cfg(feature = "game")]
pub(crate) fn to_level(light: f32) -> u8 {
    (LIGHT.partition_point(|&entry| entry <= light) / 2) as u8
}

#[cfg(test)]
#[test]
fn the_table_is_the_srgb_curve() {
    for (half_level, &light) in LIGHT.iter().enumerate().skip(21) {
        let exact = ((half_level as f64 / 510.0 + 0.055) / 1.055).powf(2.4);
        assert!((f64::from(light) / exact - 1.0).abs() < 1e-7, "{half_level}");
    }
}
