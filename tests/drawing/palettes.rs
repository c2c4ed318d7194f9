//! Mapping pictures to palettes.

use fastrand::Rng;
use roundel::{Color, Image, Palette, Rect};

use crate::harness::random_image;

const BUILT_IN: [Palette; 4] = [Palette::PICO_8, Palette::GAME_BOY, Palette::CGA, Palette::ONE_BIT];

#[test]
fn each_pixel_gets_the_nearest_colour_and_keeps_its_alpha() {
    let mut before = random_image(&mut Rng::with_seed(1), 203, 150);
    before.canvas().fill_circle((90, 70), 50, Color::hex(0x806040));
    for palette in BUILT_IN {
        let mut mapped = before.clone();
        mapped.canvas().map_to_palette(&palette);
        for (from, to) in before.colors().zip(mapped.colors()) {
            let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
            let distance =
                |c: &&Color| square(c.r, from.r) + square(c.g, from.g) + square(c.b, from.b);
            assert_eq!(
                to,
                palette.colors().iter().min_by_key(distance).unwrap().with_alpha(from.a)
            );
        }
    }
}

#[test]
fn dither_keeps_the_average_and_leaves_exact_colours_flat() {
    let dithered = |color: Color, palette: &Palette| {
        let mut image = Image::new(8, 8).unwrap();
        image.canvas().clear(color);
        image.canvas().dither_to_palette(palette);
        image
    };
    for level in 0..=255 {
        let image = dithered(Color::rgb(level, level, level), &Palette::ONE_BIT);
        let mean = image.colors().map(|color| f64::from(color.g)).sum::<f64>() / 64.0;
        assert!((mean - f64::from(level)).abs() <= 2.0, "{level} became {mean}");
    }
    for palette in &BUILT_IN {
        for &color in palette.colors() {
            assert!(dithered(color, palette).colors().all(|pixel| pixel == color));
        }
    }
}

#[test]
fn a_clipped_dither_keeps_its_phase() {
    let mut whole = Image::new(50, 20).unwrap();
    whole.canvas().clear(Color::hex(0x507090));
    let mut parts = whole.clone();
    whole.canvas().dither_to_palette(&Palette::CGA);
    for part in [Rect::new(0, 0, 13, 20), Rect::new(13, 0, 37, 5), Rect::new(13, 5, 37, 15)] {
        parts.canvas().clipped(part).dither_to_palette(&Palette::CGA);
    }
    assert_eq!(whole, parts);
    assert!(whole.colors().all(|color| Palette::CGA.colors().contains(&color)));
}
