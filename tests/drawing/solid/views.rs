//! Cameras, clips, bands and SIMD levels, with ordinary numbers and with absurd ones.

use fastrand::Rng;
use roundel::{
    Camera3, Canvas, Color, Fragment, Image, Light, Mat4, Mesh, Palette, Point, Rect, Sheet,
    SimdLevel, Sprite, Surface, TileMap, Vec2, Vec3,
};

use super::rays::*;
use crate::harness::{MODES, cases, image_of, random_color, random_image};

const ABSURD: [f64; 12] =
    [f64::NAN, f64::INFINITY, f64::MAX, 1e300, 1e38, 1e19, 1e12, 3e9, 1e6, 1e-9, 1e-300, 0.0];

/// Draws a scene that uses every feature. One number in `rarity` is absurd.
fn draw_anything(canvas: &mut Canvas, seed: u64, rarity: u32) {
    let (rng, spoiler) = (&mut Rng::with_seed(seed), &mut Rng::with_seed(!seed));
    let mut spoil = |value: f64| match spoiler.u32(..rarity) {
        0 => spoiler.choice(ABSURD).unwrap() * spoiler.choice([1.0, -1.0]).unwrap(),
        _ => value,
    };
    let mut spoil_all = |values: Vec3| Vec3::from(values.to_array().map(&mut spoil));
    let [field_of_view, near, texel_size] = spoil_all(Vec3::new(1.2, 0.3, 0.2)).to_array();
    let fog = spoil_all(Vec3::new(0.5, 6.0, 1.0));
    let mut camera = Camera3::new(spoil_all(point(rng, 2.5)), spoil_all(point(rng, 0.5)))
        .up(spoil_all(point(rng, 1.0)))
        .field_of_view(field_of_view)
        .near(near);
    if rng.bool() {
        camera = camera.fog(random_color(rng), fog.x..fog.y);
    }
    let (soft, indices) = (random_image(rng, 12, 8), [0; 35].map(|_| rng.u8(..18)));
    let (solid, sheet) =
        (cut_out_image(rng, Point::new(7, 5)), Sheet::new(soft.clone(), (4, 3)).unwrap());
    let map = TileMap::from_rows(
        &["ab.cab", "cdab.a", "bbadca"],
        &[('a', 0), ('b', 4), ('c', 5), ('d', 9)],
    )
    .unwrap();
    let stripes = |it: Fragment| match (it.pixel.x + it.triangle as i32) % 3 {
        0 => it.color,
        _ => Color::hsv(360.0 * it.weights.x, it.weights.z, 1.0 / it.distance),
    };
    canvas.space(camera, |space| {
        for _ in 0..4 {
            let textures = [
                Sprite::new(&soft),
                Sprite::new(&solid),
                sheet.sprite(4),
                Sprite::indexed(&indices, 5, &Palette::PICO_8),
            ];
            let sprite = rng.choice(textures).unwrap().with_color_key(solid.pixel((1, 1)).unwrap());
            let sprite = if rng.bool() { random_pose(rng, sprite) } else { Sprite::new(&solid) };
            let mode = if rng.u8(..4) > 0 { MODES[0] } else { rng.choice(MODES).unwrap() };
            let (mut space, place) = (space.blended(mode), spoil_all(point(rng, 1.0)));
            match rng.u8(..8) {
                0 => space.floor(place, texel_size, sprite),
                1 => space.tile_floor(place, texel_size, &map, &sheet),
                2 => space.sprite(place, texel_size, sprite.rotated(fog.z)),
                kind => {
                    let mut mesh = if kind == 3 { ball(5) } else { random_mesh(rng) };
                    mesh.triangles.push([0, 1, u32::MAX]);
                    for vertex in &mut mesh.vertices {
                        (vertex.position, vertex.normal) =
                            (spoil_all(vertex.position), spoil_all(vertex.normal));
                        vertex.uv = spoil_all(vertex.uv.extend(0.0)).truncate();
                        vertex.color.a = if kind == 4 { rng.u8(..) } else { 255 };
                    }
                    let mut is_rare = || rng.u8(..4) == 0;
                    let surface =
                        if is_rare() { Surface::new() } else { Surface::textured(sprite) };
                    let surface = (if is_rare() { surface.shaded_by(&stripes) } else { surface })
                        .lit(is_rare().then_some(Light::new(place)))
                        .flat(is_rare())
                        .two_sided(!is_rare())
                        .wireframe(is_rare())
                        .affine(is_rare())
                        .snapped(is_rare())
                        .depth_tested(!is_rare());
                    space.mesh(&mesh, Mat4::from_scale(spoil_all(Vec3::ONE)), surface);
                }
            }
        }
        if rng.u8(..20) == 0 {
            space.show_depth(fog.x..fog.y);
        }
    });
}

/// Draws on the whole by the plain route, and then in every other way. It gives how many pixels
/// changed.
fn check_every_way(seed: u64, rarity: u32) -> usize {
    let rng = &mut Rng::with_seed(seed ^ 0xffff_0000);
    let before = random_image(rng, SIZE.x as u32, SIZE.y as u32);
    let mut whole = before.clone();
    draw_anything(&mut whole.canvas().without_short_cuts(), seed, rarity);

    let clip = Rect::new(rng.i32(-9..40), rng.i32(-9..30), rng.i32(0..70), rng.i32(0..50));
    let cropped =
        image_of(SIZE, |x, y| if clip.contains((x, y)) { &whole } else { &before }.pixel((x, y)));
    for level in SimdLevel::available() {
        let mut image = before.clone();
        draw_anything(&mut image.canvas().with_simd_level(level), seed, rarity);
        assert_eq!(image, whole, "seed {seed} on {level}");

        let mut image = before.clone();
        for mut band in image.canvas().with_simd_level(level).clipped(clip).bands(rng.usize(1..5)) {
            draw_anything(&mut band, seed, rarity);
        }
        assert_eq!(image, cropped, "seed {seed} on {level}, in bands of {clip:?}");
    }

    let (offset, mut moved) =
        (Point::new(rng.i32(-30..30), rng.i32(-20..20)), Image::new(SIZE.x, SIZE.y).unwrap());
    moved.canvas().blended(roundel::BlendMode::Replace).sprite(offset, &before);
    draw_anything(&mut moved.canvas().translated(offset), seed, rarity);
    for pixel in pixels().filter(|&pixel| whole.bounds().contains(pixel + offset)) {
        assert_eq!(
            moved.pixel(pixel + offset),
            whole.pixel(pixel),
            "seed {seed}, moved by {offset}"
        );
    }
    whole.colors().zip(before.colors()).filter(|(new, old)| new != old).count()
}

#[test]
fn clipping_equals_cropping_and_every_level_gives_the_same_bytes() {
    let changed: usize = (0..cases(400)).map(|seed| check_every_way(seed, u32::MAX)).sum();
    assert!(changed > 300_000, "{changed}");
}

#[test]
fn absurd_numbers_neither_panic_nor_hang_nor_tell_the_levels_apart() {
    let rarity = |seed: u64| [6, 20, 60][seed as usize % 3];
    let changed: usize = (0..cases(1200)).map(|seed| check_every_way(seed, rarity(seed))).sum();
    assert!(changed > 300_000, "{changed}");
}

#[test]
fn a_triangle_with_a_corner_that_is_not_finite_draws_nothing() {
    let blank = Eye::STRAIGHT.render(|_| {});
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        for axis in 0..3 {
            let mut quad = Mesh::grid(1, 1, |uv| (uv - 0.5).extend(-1.0));
            quad.vertices[1].position[axis] = bad;
            let surface = Surface::new().two_sided(true);
            assert_eq!(
                Eye::STRAIGHT.render(|space| space.mesh(&quad, Mat4::IDENTITY, surface)),
                blank
            );
        }
    }
}

#[test]
fn a_camera_centres_its_viewport_and_keeps_to_it() {
    let (viewport, mut image) = (Rect::new(30, 4, 20, 10), Image::new(SIZE.x, SIZE.y).unwrap());
    let camera = Eye::STRAIGHT.camera().viewport(viewport).pixel_aspect(2, 1);
    image.canvas().space(camera, |space| {
        assert!(space.project((1.0, 1.0, -1.0)).unwrap().abs_diff_eq(Vec2::new(42.5, 4.0), 1e-9));
        assert_eq!(space.project((0.0, 0.0, -0.05)), None);
        space.mesh(&Mesh::cube(), Mat4::IDENTITY, Surface::new().two_sided(true));
    });
    assert!(
        pixels()
            .all(|pixel| (image.pixel(pixel) == Some(Color::WHITE)) == viewport.contains(pixel))
    );
}

#[test]
fn a_camera_that_looks_straight_down_has_minus_z_at_the_top() {
    render(Camera3::new((0.0, 5.0, 0.0), Vec3::ZERO), |space| {
        let offset = space.project((1.0, 0.0, -1.0)).unwrap() - SIZE.as_dvec2() / 2.0;
        assert_eq!(offset.signum(), Vec2::new(1.0, -1.0));
    });
}
