//! Pictures of indices, and changing their palettes.

use roundel::{Color, Image, IndexedImage, Palette, Point, Rect, Sheet, Sprite, TileMap};

use crate::harness::{Dice, cases, check_colors, color_at, image_of, random_color, wide};

#[test]
fn an_indexed_sprite_is_the_sprite_of_its_colours() {
    for seed in 0..cases(1000) {
        let mut dice = Dice::new(seed);
        let (at, rng) = (dice.point().max(Point::splat(i32::MIN + 60)), &mut dice.rng);
        let (size, count) = (
            Point::new(rng.i32(1..40), rng.i32(1..12)),
            rng.choice([2, 16, 17, 250, 300]).unwrap(),
        );
        let [own, other] = [0; 2]
            .map(|_| Palette::new(Vec::from_iter((0..count).map(|_| random_color(rng)))).unwrap());
        let indices =
            Vec::from_iter((0..size.element_product()).map(|_| rng.usize(..count + 2) as u8));
        let indexed = IndexedImage::from_indices(indices, size.x, size.y, own.clone()).unwrap();
        let palette = if rng.bool() { &own } else { &other };
        let colors = image_of(size, |x, y| {
            let index = usize::from(indexed.index((x, y))?);
            Some(if index < count {
                palette[index].with_alpha(palette[index].a.min(own[index].a))
            } else {
                Color::TRANSPARENT
            })
        });

        let region = Rect::new(rng.i32(-1..3), rng.i32(0..3), size.x - 2, size.y - 2);
        let (choice, tint) =
            (rng.u8(..7), if rng.bool() { Color::WHITE } else { random_color(rng) });
        let [sprite, same] =
            [indexed.region(region).with_palette(palette), Sprite::region(&colors, region)].map(
                |sprite| {
                    let poses = [
                        sprite,
                        sprite,
                        sprite.flipped_x(true),
                        sprite.flipped_y(true),
                        sprite.turned(1),
                        sprite.scaled(2),
                        sprite.rotated(1.0),
                    ];
                    poses[usize::from(choice)].tinted(tint)
                },
            );
        const UNTOUCHED: Color = Color::rgba(1, 2, 3, 4);
        let mut whole = image_of(Point::splat(150), |_, _| Some(UNTOUCHED));
        whole.canvas().blended(roundel::BlendMode::Replace).sprite((60, 60), same);
        let expected = |pixel| color_at(&whole, at - 60, pixel).filter(|&color| color != UNTOUCHED);
        check_colors(
            rng,
            wide(at),
            &format!("{sprite:?}"),
            |canvas| canvas.sprite(at, sprite),
            expected,
        );
    }
}

#[test]
fn raw_indices_draw_their_whole_rows_and_a_bad_width_draws_nothing() {
    let drawn = |width: i64| {
        let mut screen = Image::new(3, 3).unwrap();
        screen.canvas().sprite((0, 0), Sprite::indexed(&[1, 0, 2, 1, 1], width, &Palette::ONE_BIT));
        Vec::from_iter(screen.colors())
    };
    let (black, white, none) = (Color::BLACK, Color::WHITE, Color::TRANSPARENT);
    assert_eq!(drawn(2), [white, black, none, none, white, none, none, none, none]);
    for width in [0, -1, 6, i64::MAX] {
        assert_eq!(drawn(width), [none; 9]);
    }
}

#[test]
fn wrong_sizes_are_errors() {
    let message = |result: roundel::Result<IndexedImage>| result.unwrap_err().to_string();
    assert!(message(IndexedImage::from_indices([0; 5], 2, 3, Palette::CGA)).contains("6 indices"));
    assert!(message(IndexedImage::new(-1, 3, Palette::CGA)).contains("negative"));
    assert!(message(IndexedImage::new(9000, 9000, Palette::CGA)).contains("64 megapixels"));
}

#[test]
fn a_map_of_indexed_tiles_follows_its_palette() {
    let tiles = IndexedImage::from_rows(&["ab."], &[('a', 0), ('b', 1)], Palette::ONE_BIT).unwrap();
    let mut sheet = Sheet::new(tiles, (1, 1)).unwrap();
    sheet.palette_mut()[1] = Color::RED;
    let map = TileMap::from_rows(&["102"], &[('0', 0), ('1', 1), ('2', 2)]).unwrap();
    let mut screen = Image::new(3, 1).unwrap();
    screen.canvas().tile_map((0, 0), &map, &sheet);
    assert!(screen.colors().eq([Color::RED, Color::BLACK, Color::TRANSPARENT]));
}

#[test]
fn palettes_cycle_and_fade() {
    let palette = Palette::new([0, 1, 2, 3, 4].map(Color::hex)).unwrap();
    let order = |palette: Palette| Vec::from_iter(palette.colors().iter().map(|color| color.b));
    assert_eq!(order(palette.cycled(1..4, 1)), [0, 3, 1, 2, 4]);
    assert_eq!(order(palette.cycled(1..=3, -1)), [0, 2, 3, 1, 4]);
    assert_eq!(order(palette.cycled(.., u64::MAX - 1)), [1, 2, 3, 4, 0]);
    assert_eq!(order(palette.cycled(3..99, 1)), [0, 1, 2, 4, 3]);
    for start in [2, 5, 99] {
        assert_eq!(palette.cycled(start..2, 1), palette);
    }

    let glassy = Palette::new([Color::WHITE, Color::RED.with_alpha(9), Color::BLUE]).unwrap();
    assert_eq!(
        glassy.faded(Color::BLACK, 0.5).colors(),
        [Color::GRAY, Color::rgba(128, 0, 0, 9), Color::rgb(0, 0, 128)]
    );
    assert_eq!(
        glassy.lerp(&Palette::ONE_BIT, 1.0).colors(),
        [Color::BLACK, Color::WHITE, Color::BLUE]
    );
    assert_eq!(glassy.faded(Color::BLACK, f64::NAN), glassy);
}
