//! Faults that other rasterisers have shipped, each tested as a kind.

use std::collections::BTreeSet;

use roundel::{Camera, Color, Image, Pattern, Point, Rect, Sheet, Sprite, Vec2};

use crate::harness::{INK, assert_picture, picture};

#[test]
fn a_translucent_circle_has_no_stripes() {
    for radius in 1..=60 {
        let mut image = Image::new(130, 130).unwrap();
        image.canvas().clear(Color::BLACK);
        image.canvas().fill_circle((64, 64), radius, Color::RED.with_alpha(200));
        assert_eq!(
            BTreeSet::from_iter(image.colors()),
            [Color::BLACK, Color::rgb(200, 0, 0)].into()
        );
    }
}

#[test]
fn a_circle_larger_than_the_canvas_covers_it() {
    for radius in [12, 100, 46_341, i32::MAX] {
        assert_eq!(
            picture(16, 16, |canvas| canvas.fill_circle((8, 8), radius, INK)).concat(),
            "#".repeat(256)
        );
    }
}

#[test]
fn large_round_shapes_are_symmetric_and_touch_their_box() {
    for (width, height) in [(1920, 1080), (2049, 2049), (3000, 7)] {
        let rows = picture(width, height, |canvas| canvas.fill_ellipse(canvas.bounds(), INK));
        assert!(rows.iter().eq(rows.iter().rev()));
        assert!(rows.iter().all(|row| row.bytes().eq(row.bytes().rev()) && row.contains('#')));
        assert_eq!(rows[height as usize / 2], "#".repeat(width as usize));
        assert!(rows[0].starts_with('.'));
    }
}

#[test]
fn an_ellipse_one_pixel_across_is_a_line() {
    for (width, height) in (1..80).flat_map(|length| [(length, 1), (1, length)]) {
        let line = "#".repeat((width * height) as usize);
        assert_eq!(
            picture(width, height, |canvas| canvas.fill_ellipse(canvas.bounds(), INK)).concat(),
            line
        );
        assert_eq!(
            picture(width, height, |canvas| canvas.outline_ellipse(canvas.bounds(), INK)).concat(),
            line
        );
    }
}

#[test]
fn clipping_a_line_does_not_move_it() {
    for far in [1_000_000_000, i32::MAX] {
        assert_picture(|canvas| canvas.line((far, far), (-far, -far), INK), "#.. .#. ..#");
    }
    assert_picture(|canvas| canvas.line((-4, 0), (7, 1), INK), "##...... ..######");
}

#[test]
fn a_reversed_line_is_the_same_line() {
    for end in (0..81).map(|index| (index % 9, index / 9)) {
        let forward = picture(9, 9, |canvas| canvas.line((0, 0), end, INK));
        assert_eq!(forward, picture(9, 9, |canvas| canvas.line(end, (0, 0), INK)));
        assert_eq!(forward.concat().matches('#').count() as i32, end.0.max(end.1) + 1);
    }
}

#[test]
fn degenerate_polygons() {
    let points = [(0, 0), (4, 1), (2, 4), (0, 0)];
    for count in 0..3 {
        assert_picture(|canvas| canvas.fill_polygon(&points[..count], INK), ".... .... .... ....");
        assert_picture(
            |canvas| canvas.outline_polygon(&points[..count], INK),
            ".... .... .... ....",
        );
    }
    for count in [3, 4] {
        assert_picture(|canvas| canvas.fill_polygon(&points[..count], INK), "##.. .### .##. ....");
    }
}

#[test]
fn every_flood_fill_ends() {
    let mut image = Image::new(4096, 4096).unwrap();
    image.canvas().flood_fill((7, 7), Color::RED);
    image.canvas().flood_fill((7, 7), Color::RED);
    image.canvas().flood_fill((-1, 7), Color::BLUE);
    assert!(image.colors().all(|color| color == Color::RED));
    image.canvas().flood_fill((4095, 4095), Pattern::dither(128, Color::RED, Color::BLUE));
    assert_eq!(image.colors().filter(|&color| color == Color::BLUE).count(), 4096 * 2048);
}

#[test]
fn a_flipped_sprite_is_clipped_after_flipping() {
    let shades = [1, 2, 3, 4].map(Color::hex);
    let row = Image::from_rgba(shades.map(<[u8; 4]>::from).as_flattened(), 4, 1).unwrap();
    let mut screen = Image::new(3, 1).unwrap();
    screen.canvas().sprite((-1, 0), Sprite::new(&row).flipped_x(true));
    assert_eq!(Vec::from_iter(screen.colors()), [3, 2, 1].map(Color::hex));
}

#[test]
fn tiles_left_of_zero_round_down() {
    let last_column = Image::from_rows(&[".......#"], &[('#', INK)]).unwrap();
    let sheet = Sheet::new(last_column, (8, 1)).unwrap();
    assert_eq!(sheet.tile_at((-1, 0)), Some(Point::new(-1, 0)));
    assert_eq!(sheet.tile_at((-9, -1)), Some(Point::new(-2, -1)));
    let only_minus_one = |place: Point| (place.x == -1).then(|| sheet.sprite(0));
    assert_picture(|canvas| canvas.tiles((1, 0), (8, 1), only_minus_one), "#.........");
}

#[test]
fn still_objects_keep_their_distance_under_a_moving_camera() {
    for (pixel_size, tenths) in
        [1.0, 2.0, 3.0].into_iter().flat_map(|size| (-200..200).map(move |at| (size, at)))
    {
        let still = Camera::new(pixel_size);
        let moved = still.looking_from(Vec2::splat(f64::from(tenths) / 10.0));
        let seen = |camera: Camera| {
            let [a, b]: [Rect; 2] = [2.5_f64.next_down(), 10.6]
                .map(|at| camera.rect(Vec2::splat(at), Vec2::splat(4.4)));
            (b.top_left() - a.top_left(), a.size(), b.size())
        };
        assert_eq!(seen(moved), seen(still));
    }
}
