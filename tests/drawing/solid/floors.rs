//! Floors, and sprites that stand in a scene.

use fastrand::Rng;
use roundel::{
    Camera3, Color, Image, Light, Mat4, Palette, Point, Sheet, Space, Sprite, Surface, TileMap,
    Vec2, Vec3, math,
};

use super::rays::*;
use crate::harness::cases;

/// `texel` gives the floor's colour at a place, counted in texels from `corner`.
fn check_floor(
    rng: &mut Rng,
    what: &str,
    draw: impl Fn(&mut Space, Vec3, f64),
    texel: impl Fn(Point) -> Option<Color>,
) -> Point {
    let distance = 3.0 * rng.f64();
    let mut eye = Eye::random(rng, distance);
    if rng.bool() {
        eye.pose = Mat4::from_translation(point(rng, 2.0));
    }
    let (corner, texel_size) = (point(rng, 1.0) - Vec3::new(3.0, 0.0, 3.0), 0.1 + 0.4 * rng.f64());
    let image = eye.render(|space| draw(space, corner, texel_size));
    check_sights(&image, &eye, 0.0, what, |ray| {
        let distance = (corner.y - eye.position().y) / ray.y;
        let at = (eye.position() + distance * ray - corner) / texel_size;
        let place = Vec2::new(at.x, at.z).floor().as_ivec2();
        match texel(place).filter(|color| color.a > 0) {
            _ if distance < eye.near => NOTHING,
            color => ((0, place), color.map_or(Vec3::ZERO, levels)),
        }
    })
}

#[test]
fn a_floor_repeats_its_picture_to_the_horizon() {
    let mut counts = Point::ZERO;
    for seed in 0..cases(300) {
        let rng = &mut Rng::with_seed(seed);
        let size = Point::new(rng.i32(1..20), rng.i32(1..20));
        let (image, indices) = (cut_out_image(rng, size), [0; 21].map(|_| rng.u8(..18)));
        let sprite = if rng.bool() {
            Sprite::new(&image)
        } else {
            Sprite::indexed(&indices, 7, &Palette::PICO_8)
        };
        let sprite = random_pose(rng, sprite);
        let flat = flattened(sprite);
        counts += check_floor(
            rng,
            &format!("seed {seed}"),
            |space, corner, texel_size| space.floor(corner, texel_size, sprite),
            |place| flat.pixel(place.rem_euclid(flat.size())),
        );
    }
    assert!(counts.x > 200_000 && counts.y < counts.x / 5, "checked and unchecked: {counts}");
}

#[test]
fn a_floor_of_tiles_is_the_flat_map_laid_down() {
    let mut counts = Point::ZERO;
    for seed in 0..cases(200) {
        let rng = &mut Rng::with_seed(seed);
        let cell = Point::new(rng.i32(1..6), rng.i32(1..6));
        let sheet = Sheet::new(cut_out_image(rng, Point::new(13, 11)), cell).unwrap();
        let mut map = TileMap::new(9, 7).unwrap();
        for _ in 0..120 {
            let tile = rng.choice([rng.clone().u32(..=sheet.cell_count()), 0, u32::MAX]).unwrap();
            map.set((rng.i32(0..9), rng.i32(0..7)), Some(tile));
        }
        let mut flat = Image::new(45, 35).unwrap();
        flat.canvas().tile_map((0, 0), &map, &sheet);
        counts += check_floor(
            rng,
            &format!("seed {seed}"),
            |space, corner, texel_size| space.tile_floor(corner, texel_size, &map, &sheet),
            |place| flat.pixel(place),
        );
    }
    assert!(counts.x > 100_000 && counts.y < counts.x / 5, "checked and unchecked: {counts}");
}

#[test]
fn a_floor_is_as_sharp_far_from_the_origin() {
    let image = cut_out_image(&mut Rng::with_seed(1), Point::new(8, 8));
    let seen_from = |x: f64| {
        let camera = Camera3::new((x + 0.3, 4.0, 0.1), (x + 0.3, 0.0, -8.0));
        render(camera, |space| space.floor(Vec3::ZERO, 1, &image))
    };
    assert_eq!(seen_from(8e8), seen_from(0.0));
}

#[test]
fn a_standing_sprite_is_the_flat_sprite_scaled_by_its_distance() {
    for seed in 0..cases(200) {
        let rng = &mut Rng::with_seed(seed);
        let turn =
            math::rotation(Vec3::Y, 6.0 * rng.f64()) * math::rotation(Vec3::X, rng.f64() - 0.5);
        let eye = Eye { pose: turn * Mat4::from_translation(point(rng, 3.0)), ..Eye::STRAIGHT };
        let image = cut_out_image(rng, Point::new(6, 4));
        let (scale, distance, at) =
            (rng.i32(1..5), 1.0 + 9.0 * rng.f64(), Point::new(rng.i32(0..60), rng.i32(0..44)));
        let sprite = random_pose(rng, Sprite::new(&image));
        let (sprite, corner) = match rng.bool() {
            true => (sprite.with_pivot((2, 1)), at),
            false => (sprite, at - scale * sprite.size() / Point::new(2, 1)),
        };
        let foot = eye.unproject(at.as_dvec2(), distance);
        let pixel_size = foot.distance(eye.unproject((at + scale * Point::X).as_dvec2(), distance));
        let mut flat = eye.render(|_| {});
        flat.canvas().sprite(corner, sprite.scaled(scale));
        let drawn = eye.render(|space| {
            space.sprite(foot, pixel_size, sprite);
            assert!(space.project(foot).unwrap().abs_diff_eq(at.as_dvec2(), 1e-9));
        });
        assert_eq!(drawn, flat, "seed {seed}");
    }
}

#[test]
fn a_standing_sprite_rotates_clockwise_about_its_pivot() {
    let hand = Image::from_rows(&["###"], &[('#', Color::WHITE)]).unwrap();
    let sprite = Sprite::new(&hand).with_pivot((0.0, 0.0)).rotated(std::f64::consts::FRAC_PI_2);
    let foot = Eye::STRAIGHT.unproject(Vec2::new(10.0, 10.0), 22.0);
    let image = Eye::STRAIGHT.render(|space| space.sprite(foot, 1, sprite));
    let lit = pixels().filter(|&pixel| image.pixel(pixel) == Some(Color::WHITE));
    assert_eq!(Vec::from_iter(lit), [10, 11, 12].map(|y| Point::new(9, y)));
}

#[test]
fn a_sprite_stays_upright_when_the_camera_rolls_and_shows_from_straight_above() {
    let post = Image::from_rows(&["#"; 8], &[('#', Color::WHITE)]).unwrap();
    let lit =
        |image: Image| Vec::from_iter(pixels().filter(|&at| image.pixel(at) == Some(Color::WHITE)));
    let rolled = render(Eye::STRAIGHT.camera().up(Vec3::X), |space| {
        space.sprite((0.0, 0.0, -22.0), 1, &post)
    });
    assert!(
        matches!(&lit(rolled)[..], [first, .., last] if first.y == last.y && last.x - first.x == 7)
    );
    for height in 1..100 {
        let seen = render(Camera3::new((0, 0.37 * f64::from(height), 0), Vec3::ZERO), |space| {
            space.sprite(Vec3::ZERO, 1, &post);
            space.floor(Vec3::ZERO, 1, Color::BLUE);
        });
        assert!(!lit(seen).is_empty(), "{height}");
    }
}

#[test]
fn a_floor_may_be_one_colour_and_lit_and_is_a_ceiling_from_below() {
    let light = Light { ambient: Color::GRAY, ..Light::new(Vec3::Y) };
    let image = Eye::STRAIGHT.render(|space| {
        for height in [-1, 1] {
            space.floor((0, height, 0), 1, Surface::colored(Color::RED).lit(light));
        }
    });
    assert_eq!([21, 22].map(|y| image.pixel((0, y)).unwrap()), [Color::rgb(128, 0, 0), Color::RED]);
}
