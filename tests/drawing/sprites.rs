//! Sprites, textures and tile maps, against transforms applied one by one.

use std::f64::consts::FRAC_PI_2;

use fastrand::Rng;
use roundel::{
    Affine, Animation, Color, Image, Point, Rect, Sheet, Sprite, Texture, TileMap, Vec2,
};

use crate::harness::{
    Dice, INK, Wide, assert_picture, cases, check_colors, color_at, image_of, picture,
    random_color, random_image, wide,
};

fn drawn(size: (u32, u32), at: Point, sprite: Sprite) -> Image {
    let mut image = Image::new(size.0, size.1).unwrap();
    image.canvas().sprite(at, sprite);
    image
}

#[test]
fn regions_flips_turns_sizes_keys_swaps_tints_and_silhouettes() {
    for seed in 0..cases(3000) {
        let mut dice = Dice::new(seed);
        let (at, rng) = (dice.point(), &mut dice.rng);
        let (width, height) = (rng.u32(1..50), rng.u32(1..20));
        let mut image = random_image(rng, width, height);
        if rng.bool() {
            image
                .bytes_mut()
                .iter_mut()
                .skip(3)
                .step_by(4)
                .for_each(|alpha| *alpha = 255 * (*alpha / 128));
            // Drawn this often, an image learns that it is a plain cut-out.
            (0..6).for_each(|_| drop(drawn((width, height), Point::ZERO, Sprite::new(&image))));
        }
        let region = Rect::new(rng.i32(-1..3), rng.i32(-1..3), rng.i32(1..60), rng.i32(1..30));
        let region = if rng.bool() { region.intersection(image.bounds()) } else { region };
        let mut sprite = Sprite::region(&image, region);
        let mut expected = image_of(region.size(), |x, y| {
            image.pixel((x + region.x, y + region.y)).or(Some(Color::TRANSPARENT))
        });

        // Flips and turns before a resize move texel borders, so the resize comes first here.
        if rng.bool() && region.size().min_element() > 0 {
            let (old, new) = (region.size(), Point::new(rng.i32(1..100), rng.i32(1..40)));
            sprite = sprite.resized(new);
            expected =
                image_of(new, |x, y| expected.pixel((2 * Point::new(x, y) + 1) * old / (2 * new)));
        }
        for _ in 0..rng.u8(..4) {
            let (size, old) = (expected.size(), &expected);
            (sprite, expected) = match rng.u8(..4) {
                0 | 1 => {
                    (sprite.flipped_x(true), image_of(size, |x, y| old.pixel((size.x - 1 - x, y))))
                }
                2 => {
                    (sprite.flipped_y(true), image_of(size, |x, y| old.pixel((x, size.y - 1 - y))))
                }
                _ => (
                    sprite.turned(-3),
                    image_of((size.y, size.x).into(), |x, y| old.pixel((y, size.y - 1 - x))),
                ),
            };
        }
        let [a, b] = [0; 2].map(|_| image.pixel((rng.i32(0..width as i32), 0)).unwrap());
        let swaps = [(a, b), (b, random_color(rng))];
        let swaps = &swaps[..rng.usize(..3)];
        let tint = if rng.bool() { random_color(rng) } else { Color::WHITE };
        let (key, is_silhouette) = ((rng.u8(..4) == 0).then_some(b), rng.u8(..4) == 0);
        let recolored = |pixel: Wide| {
            let texel = color_at(&expected, at, pixel)?;
            let keyed = if key == Some(texel) { Color::TRANSPARENT } else { texel };
            let color = swaps.iter().find(|swap| swap.0 == keyed).map_or(keyed, |swap| swap.1);
            let color = if is_silhouette { Color::WHITE.with_alpha(color.a) } else { color };
            let [color, tint] = [color, tint].map(<[u8; 4]>::from);
            Some(
                [0, 1, 2, 3]
                    .map(|i| (f64::from(color[i]) * f64::from(tint[i]) / 255.0).round() as u8)
                    .into(),
            )
        };
        sprite = key.map_or(sprite, |key| sprite.with_color_key(key)).with_swaps(swaps);
        let sprite = if is_silhouette { sprite.silhouette(tint) } else { sprite.tinted(tint) };
        let focus = (wide(at).0 + rng.i128(0..30), wide(at).1 + rng.i128(0..10));
        check_colors(
            rng,
            focus,
            &format!("{sprite:?}"),
            |canvas| canvas.sprite(at, sprite),
            recolored,
        );
    }
}

#[test]
fn a_rotated_sprite_shows_the_texel_under_each_centre_and_clips_by_cropping() {
    for seed in 0..cases(400) {
        let mut dice = Dice::new(seed);
        let (at, rng) = (dice.point().max(Point::splat(i32::MIN + 50)), &mut dice.rng);
        let size = Point::new(rng.i32(1..20), rng.i32(1..20));
        let image = image_of(size, |x, y| Some(Color::rgb(x as u8, y as u8, 1)));
        let (angle, scale) = (rng.f64() * 14.0 - 7.0, rng.i32(1..4));
        let sprite = Sprite::new(&image).scaled(scale).rotated(angle);
        let whole = drawn((160, 160), Point::splat(50), sprite);
        for (index, color) in (0..).zip(whole.colors()) {
            let from_centre = Point::new(index % 160 - 50, index / 160 - 50).as_dvec2() + 0.5
                - sprite.size().as_dvec2() / 2.0;
            let texel = Vec2::from_angle(-angle).rotate(from_centre) / f64::from(scale)
                + size.as_dvec2() / 2.0;
            if (texel - texel.round()).abs().min_element() > 1e-4 {
                assert_eq!(color, image.pixel(texel.floor()).unwrap_or_default(), "seed {seed}");
            }
        }
        let expected = |pixel| color_at(&whole, at - 50, pixel).filter(|color| color.a > 0);
        check_colors(rng, wide(at), "rotated", |canvas| canvas.sprite(at, sprite), expected);
    }
}

#[test]
fn rotating_by_right_angles_equals_turning() {
    let image = random_image(&mut Rng::with_seed(3), 9, 9);
    for quarters in -4..=4 {
        let rotated = Sprite::new(&image).rotated(f64::from(quarters) * FRAC_PI_2);
        let turned = Sprite::new(&image).turned(quarters);
        assert_eq!(
            drawn((13, 13), Point::splat(2), rotated),
            drawn((13, 13), Point::splat(2), turned)
        );
    }
}

#[test]
fn a_textured_triangle_covers_what_a_flat_one_does_at_any_size() {
    let ink = image_of(Point::new(7, 5), |_, _| Some(INK));
    for seed in 0..cases(2000) {
        let mut dice = Dice::new(seed);
        let vertices = [0; 3].map(|_| dice.point());
        let texels = [0; 3].map(|_| dice.point().as_dvec2() / 3.0);
        let texture = Texture::triangle(&ink, texels, vertices);
        let flat = picture(24, 24, |canvas| canvas.translated((9, 9)).fill_triangle(vertices, INK));
        assert_eq!(
            picture(24, 24, |canvas| canvas.translated((9, 9)).fill_triangle(vertices, texture)),
            flat,
            "{vertices:?}"
        );
    }
}

#[test]
fn sprites_of_any_size_and_angle_stay_inside_their_region() {
    let framed = image_of(Point::splat(5), |x, y| {
        Some(if x % 4 == 0 || y % 4 == 0 { Color::RED } else { INK })
    });
    for seed in 0..cases(3000) {
        let mut dice = Dice::new(seed);
        let angle = dice.rng.choice([0.0, 1e-12, 0.3, FRAC_PI_2, 1e300]).unwrap();
        let sprite =
            Sprite::region(&framed, Rect::new(1, 1, 3, 3)).resized((dice.length(), dice.length()));
        let (sprite, at) = (sprite.turned(dice.coordinate()).rotated(angle), dice.point());
        assert!(
            !picture(20, 20, |canvas| canvas.sprite(at, sprite)).concat().contains('!'),
            "{sprite:?}"
        );
    }
    let huge = Sprite::region(&framed, Rect::new(1, 1, 3, 3)).scaled(i32::MAX).rotated(1.0);
    assert_picture(|canvas| canvas.sprite((-1 << 30, -1 << 30), huge), "### ###");
}

#[test]
fn two_textured_triangles_make_the_sprite() {
    let image = random_image(&mut Rng::with_seed(4), 12, 6);
    let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(Point::from);
    for size in [(12, 6), (36, 18), (6, 3), (20, 11)].map(Point::from) {
        let mut quad = Image::new(40, 20).unwrap();
        for indices in [[2, 0, 1], [3, 2, 0]] {
            let vertices = indices.map(|index| corners[index] * size + 1);
            let texels = indices.map(|index| (corners[index] * image.size()).as_dvec2());
            quad.canvas().fill_triangle(vertices, Texture::triangle(&image, texels, vertices));
        }
        assert_eq!(quad, drawn((40, 20), Point::ONE, Sprite::new(&image).resized(size)));
    }
}

#[test]
fn pictures_of_sprites_and_textures() {
    let flag = Image::from_rows(&["###", "#.."], &[('#', INK)]).unwrap();
    assert_picture(
        |canvas| {
            let sprite = Sprite::new(&flag);
            canvas.sprite((0, 0), sprite);
            canvas.sprite((4, 0), sprite.flipped_x(true));
            canvas.sprite((8, 0), sprite.turned(1));
            canvas.sprite((11, 0), sprite.flipped_y(true).scaled(2));
            canvas.fill_rect(
                Rect::new(0, 5, 17, 2),
                Texture::transformed(sprite, Affine::from_translation((1.0, 1.0).into())),
            );
            canvas.fill_rect(canvas.bounds(), Texture::transformed(sprite, Affine::ZERO));
        },
        "###.###.##.##....
         #.....#..#.##....
         .........#.######
         ...........######
         .................
         #################
         .#..#..#..#..#..#",
    );
}

#[test]
fn a_tile_map_is_its_tiles_side_by_side() {
    const NO_TILE: Color = Color::rgba(1, 2, 3, 4);
    for seed in 0..cases(500) {
        let mut dice = Dice::new(seed);
        let (at, rng) = (dice.point(), &mut dice.rng);
        let cell = Point::new(rng.i32(1..18), rng.i32(1..9));
        let sheet =
            Sheet::new(random_image(rng, 2 * cell.x as u32, 2 * cell.y as u32), cell).unwrap();
        let mut map = TileMap::new(9, 7).unwrap();
        (0..80).for_each(|_| _ = map.set((rng.i32(-1..10), rng.i32(-1..8)), Some(rng.u32(..5))));
        let whole = image_of(map.size() * cell, |x, y| {
            let tile = map.get(Point::new(x, y) / cell).unwrap_or(4) as i32;
            sheet
                .image()
                .pixel(Point::new(tile % 2, tile / 2) * cell + Point::new(x, y) % cell)
                .or(Some(NO_TILE))
        });
        check_colors(
            rng,
            wide(at),
            "tiles",
            |canvas| canvas.tile_map(at, &map, &sheet),
            |pixel| color_at(&whole, at, pixel).filter(|&color| color != NO_TILE),
        );
    }
}

#[test]
fn only_tiles_near_the_clip_are_asked_for() {
    let mut asked = Vec::new();
    Image::new(16, 8).unwrap().canvas().tiles((-8001, 0), (8, 8), |place| {
        asked.push((place.x, place.y));
        None
    });
    assert!(asked.into_iter().eq((-8..=8).flat_map(|y| (992..=1010).map(move |x| (x, y)))));
}

#[test]
fn a_sprite_larger_than_its_tile_shows_from_any_side() {
    let block = image_of(Point::splat(72), |_, _| Some(INK));
    let shows = |at: (i32, i32), sprite: Sprite| {
        let tile = |place| (place == Point::ZERO).then_some(sprite);
        picture(8, 8, |canvas| canvas.tiles(at, (8, 8), tile)).concat() == "#".repeat(64)
    };
    assert!(shows((0, -8), Sprite::region(&block, Rect::new(0, 0, 8, 16))));
    assert!(shows((-64, -64), Sprite::new(&block)));
    assert!(shows((64, 64), Sprite::new(&block).with_pivot((64, 64))));
}

#[test]
fn animations_loop_or_stop() {
    let frames = |animation: Animation| [0, 1, 2, 5, 6, u64::MAX].map(|tick| animation.frame(tick));
    assert_eq!(frames(Animation::looping(4..7, 2)), [4, 4, 5, 6, 4, 5]);
    assert_eq!(frames(Animation::once(4..7, 2)), [4, 4, 5, 6, 6, 6]);
    assert_eq!(frames(Animation::looping(4..=6, 2)), [4, 4, 5, 6, 4, 5]);
    assert_eq!(frames(Animation::looping([7, 1, 9], 2)), [7, 7, 1, 9, 7, 1]);
    assert_eq!(frames(Animation::once([7, 1], 2)), [7, 7, 1, 1, 1, 1]);
    assert_eq!(frames(Animation::once([], 2)), [0; 6]);
    assert_eq!(frames(Animation::looping(4..4, 0)), [4; 6]);
}

#[test]
fn a_sheet_of_a_games_own_type_may_show_another_picture_at_each_call() {
    struct Blinking([Image; 2], std::cell::Cell<usize>);
    impl<'a> From<&'a Blinking> for Sprite<'a> {
        fn from(blinking: &'a Blinking) -> Self {
            Self::new(&blinking.0[blinking.1.get()])
        }
    }
    let [dark, mut lit, mut screen] = [0; 3].map(|_| Image::new(8, 8).unwrap());
    lit.canvas().clear(Color::RED);
    let sheet = Sheet::<Blinking>::new(Blinking([dark, lit.clone()], 0.into()), (8, 8)).unwrap();
    sheet.image().1.set(1);
    let map = TileMap::from_rows(&["#"], &[('#', 0)]).unwrap();
    screen.canvas().tile_map::<Blinking>((0, 0), &map, &sheet);
    assert_eq!(screen, lit);
}
