//! Mapping pictures to palettes.

use fastrand::Rng;
use roundel::{Canvas, Color, Image, Palette, Rect, SimdLevel};

use crate::harness::random_image;

const BUILT_IN: [Palette; 4] = [Palette::PICO_8, Palette::GAME_BOY, Palette::CGA, Palette::ONE_BIT];

/// OKLab by its definition, in 64 bits.
fn oklab(color: Color) -> [f64; 3] {
    let light = [color.r, color.g, color.b].map(|level| match f64::from(level) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let times = |matrix: [[f64; 3]; 3], by: [f64; 3]| {
        matrix.map(|row| row[0] * by[0] + row[1] * by[1] + row[2] * by[2])
    };
    let to_cones = [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ];
    let to_lab = [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ];
    times(to_lab, times(to_cones, light).map(f64::cbrt))
}

#[test]
fn each_pixel_gets_the_colour_that_looks_nearest_and_keeps_its_alpha() {
    let mut before = random_image(&mut Rng::with_seed(1), 103, 90);
    before.canvas().fill_circle((50, 40), 30, Color::hex(0x806040));
    for palette in BUILT_IN {
        let places = Vec::from_iter(palette.colors().iter().map(|&color| oklab(color)));
        let mut mapped = before.clone();
        mapped.canvas().map_to_palette(&palette);
        for (from, to) in before.colors().zip(mapped.colors()) {
            let wanted = oklab(from);
            let distance = |place: &[f64; 3]| {
                (0..3).map(|axis| (place[axis] - wanted[axis]).powi(2)).sum::<f64>()
            };
            assert!(
                places.iter().all(|other| distance(&oklab(to)) < distance(other) + 1e-6),
                "{from} to {to}"
            );
            assert_eq!(to, palette.nearest(from).with_alpha(from.a));
        }
    }
    assert_eq!(Palette::ONE_BIT.nearest(Color::RED), Color::WHITE);
}

#[test]
fn a_colour_that_is_not_opaque_is_never_chosen() {
    let mut palette = Palette::ONE_BIT;
    for (index, expected) in [(1, Color::BLACK), (0, Color::YELLOW)] {
        palette[index] = Color::YELLOW.with_alpha(254);
        let mut image = Image::new(9, 1).unwrap();
        image.canvas().clear(Color::YELLOW);
        image.canvas().dither_to_palette(&palette);
        assert!(
            image.colors().chain([palette.nearest(Color::YELLOW)]).all(|color| color == expected)
        );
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

/// Crowded, faded and regular palettes have many close calls and exact ties.
#[test]
fn the_short_cut_is_exact_for_palettes_of_every_size_and_kind() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let count = [1, 2, 16, 57, 256, 4096][seed as usize % 6];
        let (kept_bits, lift) = ([0xff, 0xe0, 0x0f, 0x3c, 0x03][seed as usize % 5], rng.u8(..));
        let color =
            |_| Color::from([0; 4].map(|_| (rng.u8(..) & kept_bits).saturating_add(lift / 2)));
        let colors = (0..count).map(color).map(|color| color.with_alpha(255));
        let palette = Palette::new(Vec::from_iter(colors)).unwrap();
        let mut picture = random_image(rng, 531, 2 + 400 / (count + 30));
        picture.canvas().fill_rect(Rect::new(90, 0, 400, 99), |x, y| {
            Color::rgb((x / 3) as u8, lift / 2 + y as u8, (x / 7) as u8)
        });
        for dithers in [false, true] {
            let map = |mut canvas: Canvas| match dithers {
                true => canvas.dither_to_palette(&palette),
                false => canvas.map_to_palette(&palette),
            };
            let mut plain = picture.clone();
            map(plain.canvas().without_short_cuts());
            for level in SimdLevel::available() {
                // A new thread has no tables, and its second turn finds every answer.
                let mapped = || {
                    let mut image = picture.clone();
                    map(image.canvas().with_simd_level(level));
                    image
                };
                let turns = std::thread::scope(|scope| scope.spawn(|| [mapped(), mapped()]).join());
                assert!(turns.unwrap().iter().all(|turn| *turn == plain), "seed {seed} on {level}");
            }
        }
    }
}
