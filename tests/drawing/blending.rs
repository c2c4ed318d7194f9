//! The blending rule, for every value.

use fastrand::Rng;
use roundel::{Canvas, Color, Image, Rect, SimdLevel};

use crate::harness::random_image;

#[test]
fn every_blend_on_an_opaque_pixel_is_rounded_exactly() {
    let ramp: Vec<u8> = (0..=255).flat_map(|level| [level, 255 - level, level, 255]).collect();
    let ramp = Image::from_rgba(&ramp, 256, 1).unwrap();
    for (source, alpha) in (0..=255).flat_map(|source| (0..=255).map(move |alpha| (source, alpha)))
    {
        let mix = |under: u8| {
            let sum =
                f64::from(source) * f64::from(alpha) + f64::from(under) * f64::from(255 - alpha);
            (sum / 255.0 + 0.5) as u8
        };
        let top = Color::rgba(source, source, source, alpha);
        let expected: Vec<Color> =
            ramp.colors().map(|c| Color::rgb(mix(c.r), mix(c.g), mix(c.b))).collect();
        assert!(ramp.colors().map(|under| top.over(under)).eq(expected.iter().copied()), "{top}");
        for level in SimdLevel::available() {
            let mut row = ramp.clone();
            row.canvas().with_simd_level(level).fill_rect(ramp.bounds(), top);
            assert!(row.colors().eq(expected.iter().copied()), "{top} on {level}");
        }
    }
}

#[test]
fn drawing_through_a_transparent_image_looks_like_drawing_directly() {
    let mut rng = Rng::with_seed(1);
    let layers = [0; 3].map(|_| random_image(&mut rng, 200, 200));
    let mut direct = Image::new(200, 200).unwrap();
    let mut layered = direct.clone();
    direct.canvas().clear(Color::hex(0xf0e010));
    let mut indirect = direct.clone();
    for layer in &layers {
        direct.canvas().sprite((0, 0), layer);
        layered.canvas().sprite((0, 0), layer);
    }
    indirect.canvas().sprite((0, 0), &layered);
    let worst = direct.bytes().iter().zip(indirect.bytes()).map(|(a, b)| a.abs_diff(*b)).max();
    assert!(worst <= Some(2), "off by {worst:?}");
}

#[test]
fn alpha_is_straight_and_clear_does_not_blend() {
    let mut image = Image::new(20, 1).unwrap();
    image.canvas().fill_rect(Rect::new(0, 0, 20, 1), Color::RED.with_alpha(3));
    assert_eq!(image.pixel((9, 0)), Some(Color::RED.with_alpha(3)));
    image.canvas().clipped(Rect::new(0, 0, 10, 1)).clear(Color::TRANSPARENT);
    assert_eq!(image.pixel((9, 0)), Some(Color::TRANSPARENT));
    assert_eq!(image.pixel((10, 0)), Some(Color::RED.with_alpha(3)));
}

#[test]
fn what_a_canvas_knows_about_opacity_never_goes_stale() {
    let glass = Color::RED.with_alpha(100);
    let makes_a_hole: [fn(&mut Canvas); 3] = [
        |canvas| canvas.clipped(Rect::new(0, 0, 1, 1)).translated((0, 0)).clear(Color::TRANSPARENT),
        |canvas| canvas.translated((5, 5)).bytes_mut()[..4].fill(0),
        |canvas| {
            canvas.clear(Color::TRANSPARENT);
            canvas.clipped(Rect::new(1, 0, 99, 99)).clear(Color::BLACK);
        },
    ];
    for make_a_hole in makes_a_hole {
        let mut image = Image::new(20, 2).unwrap();
        let mut canvas = image.canvas();
        canvas.clear(Color::BLACK);
        make_a_hole(&mut canvas);
        canvas.fill_rect(canvas.bounds(), glass);
        assert_eq!(image.pixel((0, 0)), Some(glass));
    }
}

#[test]
fn what_an_image_knows_about_its_alpha_never_goes_stale() {
    let mut sprite = Image::from_rows(&["#.#.#.#.#"], &[('#', Color::WHITE)]).unwrap();
    for middle in [Color::TRANSPARENT, Color::WHITE.with_alpha(128)] {
        sprite.canvas().set_pixel((1, 0), middle);
        // Often enough for it to learn whether it is a plain cut-out.
        for _ in 0..20 {
            let mut screen = Image::new(9, 1).unwrap();
            screen.canvas().clear(Color::BLACK);
            screen.canvas().sprite((0, 0), &sprite);
            assert!(screen.colors().eq(sprite.colors().map(|color| color.over(Color::BLACK))));
        }
    }
}

#[test]
fn clear_sets_exactly_the_clip_at_any_size() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let mut image = Image::new(rng.choice([1, 7, 640, 3000]).unwrap(), rng.u32(1..9)).unwrap();
        let clip = Rect::new(rng.i32(-2..3), rng.i32(-2..3), rng.i32(1..4000), rng.i32(1..9));
        image.canvas().clipped(clip).clear(Color::RED);
        let width = image.width() as i32;
        assert!(
            (0..).zip(image.colors()).all(|(index, color)| (color == Color::RED)
                == clip.contains((index % width, index / width)))
        );
    }
}
