//! The blending rule, for every value.

use fastrand::Rng;
use roundel::{BlendMode, Canvas, Color, Image, Point, Rect, SimdLevel};

use crate::harness::{MODES, image_of, random_image};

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
    let makes_a_hole: [fn(&mut Canvas); 7] = [
        |canvas| canvas.blended(BlendMode::Erase).set_pixel((0, 0), Color::WHITE),
        |canvas| canvas.blended(BlendMode::Replace).sprite((0, 0), &Image::new(1, 1).unwrap()),
        |canvas| canvas.blended(BlendMode::Replace).layer(Color::TRANSPARENT, |_| {}),
        |canvas| canvas.bands(2).for_each(|mut band| band.clear(Color::TRANSPARENT)),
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

/// The rules of `docs/pixel-rules.md`, in floats.
fn blended(mode: BlendMode, top: Color, under: Color) -> Color {
    let ([s @ .., a], [d @ .., b]) =
        (<[u8; 4]>::from(top).map(f64::from), <[u8; 4]>::from(under).map(f64::from));
    let times = |x: f64, y: f64| (x * y / 255.0).round();
    let color = |channel: &dyn Fn(f64, f64) -> f64, alpha: f64| {
        let [r, g, b] = [0, 1, 2].map(|index| channel(s[index], d[index]).round() as u8);
        Color::rgba(r, g, b, alpha.round() as u8)
    };
    let (own, through, sum) = (255.0 * a, (255.0 - a) * b, (a + b).min(255.0));
    match mode {
        BlendMode::Replace => top,
        _ if top.a == 0 => under,
        BlendMode::Add => color(&|s, d| (s * a + d * b) / sum, sum),
        BlendMode::Subtract => color(&|s, d| d - times(s, a), b),
        BlendMode::Multiply => color(&|s, d| times(d, 255.0 - times(255.0 - s, a)), b),
        BlendMode::Erase if b > 0.0 && times(b, 255.0 - a) == 0.0 => Color::TRANSPARENT,
        BlendMode::Erase => color(&|_, d| d, times(b, 255.0 - a)),
        _ => color(&|s, d| (s * own + d * through) / (own + through), (own + through) / 255.0),
    }
}

#[test]
fn every_mode_keeps_its_rule_for_every_pair_of_alphas() {
    for seed in 0..crate::harness::cases(4) {
        let mut rng = Rng::with_seed(seed);
        let [tops, unders] = [0, 1].map(|axis| {
            let noise = random_image(&mut rng, 256, 512);
            // The lower half is opaque underneath, which whole vectors take another way.
            image_of(noise.size(), |x, y| {
                Some(noise.pixel((x, y))?.with_alpha(Point::new(x, y.min(255))[axis] as u8))
            })
        });
        for mode in MODES {
            let pairs = || tops.colors().zip(unders.colors());
            let expected = Vec::from_iter(pairs().map(|(top, under)| blended(mode, top, under)));
            assert!(
                pairs().map(|(top, under)| mode.apply(top, under)).eq(expected.iter().copied()),
                "{mode:?}"
            );
            for level in SimdLevel::available() {
                let mut drawn = unders.clone();
                drawn.canvas().with_simd_level(level).blended(mode).sprite((0, 0), &tops);
                assert!(drawn.colors().eq(expected.iter().copied()), "{mode:?} on {level}");
            }
        }
    }
}

#[test]
fn colours_mix_and_come_from_hue_saturation_and_value() {
    assert_eq!(Color::hex(0x102030).lerp(Color::hex(0x200030), 0.25), Color::hex(0x141830));
    assert_eq!(Color::TRANSPARENT.lerp(Color::BLUE, 0.2), Color::BLUE.with_alpha(51));
    let ends = [-1.0, 0.0, f64::NAN, 1.0, f64::INFINITY]
        .map(|amount| Color::RED.lerp(Color::TRANSPARENT, amount));
    assert_eq!(ends, [Color::RED, Color::RED, Color::RED, Color::TRANSPARENT, Color::TRANSPARENT]);

    let wheel = [Color::RED, Color::YELLOW, Color::GREEN, Color::CYAN, Color::BLUE, Color::MAGENTA];
    for sixth in -13..14_i32 {
        assert_eq!(
            Color::hsv(60.0 * f64::from(sixth), 1.0, 1.0),
            wheel[sixth.rem_euclid(6) as usize]
        );
    }
    assert_eq!(Color::hsv(200.0, 0.75, 0.8), Color::rgb(51, 153, 204));
    assert_eq!(Color::hsv(340.0, 0.75, 0.8), Color::rgb(204, 51, 102));
    assert_eq!(
        [Color::hsv(9.0, -1.0, 2.0), Color::hsv(f64::NAN, 1.0, 1.0)],
        [Color::WHITE, Color::TRANSPARENT]
    );
}

#[test]
fn a_function_is_asked_once_for_each_pixel_and_may_itself_draw() {
    let asked = std::cell::RefCell::new(Vec::new());
    let mut image = Image::new(30, 30).unwrap();
    image.canvas().translated((9, 9)).fill_circle((0, 0), 1, |x, y| {
        asked.borrow_mut().push((x, y));
        let mut inner = Image::new(3, 3).unwrap();
        inner.canvas().fill_polygon(&[(0, 0), (3, 0), (0, 3)], |_, _| Color::RED);
        inner.pixel((0, 0)).unwrap()
    });
    assert_eq!(asked.take(), [(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)]);
    assert_eq!(image.colors().filter(|&color| color == Color::RED).count(), 5);
}
