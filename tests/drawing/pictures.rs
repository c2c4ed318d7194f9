//! Each shape as a picture that a person can check.

use roundel::{Color, Image, Pattern, Rect};

use crate::harness::{INK, assert_picture, picture};

#[test]
fn circles() {
    assert_picture(
        |canvas| {
            canvas.fill_circle((0, 4), 0, INK);
            canvas.fill_circle((3, 4), 1, INK);
            canvas.fill_circle((8, 4), 2, INK);
            canvas.fill_circle((16, 4), 4, INK);
            canvas.outline_circle((26, 4), 4, INK);
            canvas.fill_circle((0, 0), -1, INK);
        },
        "...............###.......###...
         .............#######...##...##.
         .......###...#######...#.....#.
         ...#..#####.#########.#.......#
         #.###.#####.#########.#.......#
         ...#..#####.#########.#.......#
         .......###...#######...#.....#.
         .............#######...##...##.
         ...............###.......###...",
    );
}

#[test]
fn even_circles_and_ellipses() {
    assert_picture(
        |canvas| {
            canvas.fill_ellipse(Rect::new(0, 0, 4, 4), INK);
            canvas.fill_ellipse(Rect::new(5, 0, 8, 8), INK);
            canvas.outline_ellipse(Rect::new(14, 0, 12, 5), INK);
        },
        ".##....####.....########..
         ####..######...#........#.
         ####.########.#..........#
         .##..########..#........#.
         .....########...########..
         .....########.............
         ......######..............
         .......####...............",
    );
}

#[test]
fn circle_areas() {
    for (size, area) in [(40, 1256), (41, 1313), (121, 11_497)] {
        let rows =
            picture(130, 130, |canvas| canvas.fill_ellipse(Rect::new(1, 2, size, size), INK));
        assert_eq!(rows.concat().matches('#').count(), area);
    }
}

#[test]
fn rectangles() {
    assert_picture(
        |canvas| {
            canvas.fill_rect(Rect::new(0, 0, 3, 2), INK);
            canvas.outline_rect(Rect::new(4, 0, 4, 4), INK);
            canvas.fill_rounded_rect(Rect::new(9, 0, 7, 6), 2, INK);
            canvas.outline_rounded_rect(Rect::new(17, 0, 7, 6), 2, INK);
            canvas.set_pixel((1, 4), INK);
        },
        "###.####..#####...#####.
         ###.#..#.#######.#.....#
         ....#..#.#######.#.....#
         ....####.#######.#.....#
         .#.......#######.#.....#
         ..........#####...#####.",
    );
}

#[test]
fn lines() {
    assert_picture(
        |canvas| {
            canvas.line((0, 0), (2, 1), INK);
            canvas.line((0, 4), (2, 3), INK);
            canvas.polyline(&[(4, 4), (8, 0), (12, 4), (6, 4), (10, 0)], 1, INK);
        },
        "#.......#.#..
         .##....#.#...
         ......#.#.#..
         ..#..#.#...#.
         ##..#.#######",
    );
}

#[test]
fn thick_lines() {
    assert_picture(
        |canvas| {
            canvas.thick_line((2, 2), (6, 2), 4, INK);
            canvas.polyline(&[(11, 1), (14, 4), (17, 1)], 3, INK);
        },
        ".######...###...###
         ########..####.####
         ########..#########
         .######....#######.
         ............#####..
         .............###...",
    );
}

#[test]
fn a_thick_line_has_its_width_at_every_angle() {
    for (width, degrees) in
        (2..12).flat_map(|width| (0..180).step_by(3).map(move |angle| (width, angle)))
    {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let end = |side: f64| (32.0 + side * cos, 32.0 + side * sin);
        let rows = picture(64, 64, |canvas| canvas.thick_line(end(-900.0), end(900.0), width, INK));
        let run = match cos.abs() > sin.abs() {
            true => rows.iter().filter(|row| row.as_bytes()[32] == b'#').count(),
            false => rows[32].matches('#').count(),
        };
        let measured = run as f64 * cos.abs().max(sin.abs());
        let allowed = if degrees % 90 == 0 { 1e-9 } else { 1.0 };
        assert!(
            (measured - f64::from(width)).abs() <= allowed,
            "{measured} for {width} at {degrees}°"
        );
    }
}

#[test]
fn triangles_and_polygons() {
    assert_picture(
        |canvas| {
            canvas.fill_triangle([(0, 0), (5, 0), (5, 5)], INK);
            canvas.outline_triangle([(6, 0), (10, 4), (6, 4)], INK);
            canvas.fill_polygon(&[(12, 0), (18, 6), (18, 0), (12, 6)], INK);
        },
        "#####.#..........#
         .####.##....#...##
         ..###.#.#...##.###
         ...##.#..#..##.###
         ....#.#####.#...##
         .................#",
    );
}

#[test]
fn triangles_that_share_an_edge_cover_each_pixel_once() {
    let rows = picture(8, 8, |canvas| {
        canvas.fill_triangle([(0, 0), (8, 0), (8, 8)], INK);
        canvas.fill_triangle([(0, 0), (8, 8), (0, 8)], INK);
    });
    assert_eq!(rows.concat(), "#".repeat(64));
}

#[test]
fn flood_fill_does_not_leak_through_a_diagonal() {
    assert_picture(
        |canvas| {
            canvas.line((4, 0), (1, 3), Color::RED);
            canvas.flood_fill((0, 0), INK);
        },
        "####!.
         ###!..
         ##!...
         #!....",
    );
}

#[test]
fn patterns_are_anchored_to_the_view() {
    assert_picture(
        |canvas| {
            let stairs = Pattern::new([0xc0, 0x60, 0x30, 0, 0, 0, 0, 0], INK, Color::TRANSPARENT);
            canvas.translated((1, 0)).fill_rect(Rect::new(1, 0, 12, 3), stairs);
            canvas.fill_rect(Rect::new(0, 4, 6, 2), Pattern::dither(128, INK, Color::BLACK));
        },
        "..#......##..
         ..##......##.
         ...##......##
         .............
         #.#.#........
         .#.#.#.......",
    );
}

#[test]
fn positions_that_are_not_finite_draw_nothing() {
    let dot = Image::from_rows(&["#"], &[('#', Color::RED)]).unwrap();
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let points = [(0.0, 0.0), (3.0, 0.0), (bad, 2.0)];
        let at = points[2];
        let draw = |canvas: &mut roundel::Canvas| {
            canvas.fill_circle(at, i32::MAX, INK);
            canvas.fill_rect(Rect::at(at, (9, 9)), INK);
            canvas.line(points[0], at, INK);
            canvas.polyline(&points, 2, INK);
            canvas.fill_triangle(points, INK);
            canvas.fill_polygon(&points, INK);
            canvas.outline_polygon(&points, INK);
            canvas.flood_fill(at, INK);
            canvas.text(at, "A", INK);
            canvas.sprite(at, &dot);
            canvas.sprite((1, 1), roundel::Sprite::new(&dot).rotated(bad));
            canvas.translated(at).clear(INK);
        };
        assert_picture(draw, ".... .... ....");
    }
}

#[test]
fn overdraw_counts_every_kind_of_call() {
    let dot = Image::from_rows(&["#"], &[('#', Color::RED)]).unwrap();
    let mut image = Image::new(7, 1).unwrap();
    image.canvas().show_overdraw(|canvas| {
        canvas.clipped(Rect::new(1, 0, 9, 1)).clear(Color::BLUE);
        canvas.line((2, 0), (6, 0), Color::RED);
        canvas.fill_circle((5, 0), 2, INK);
        (4..7).for_each(|x| canvas.sprite((x, 0), &dot));
        (5..7).for_each(|x| canvas.set_pixel((x, 0), Color::RED));
        (0..50).for_each(|_| canvas.line((6, -1), (6, 1), Color::RED));
    });
    assert_eq!(
        Vec::from_iter(image.colors()),
        [0, 1, 2, 3, 4, 5, 7].map(|writes| roundel::Canvas::HEAT[writes])
    );
}

#[test]
fn overdraw_shows_where_an_opaque_path_is_written_twice() {
    for (color, writes) in [(Color::RED, [1, 2, 2]), (INK, [1, 1, 1])] {
        let mut image = Image::new(3, 1).unwrap();
        image.canvas().show_overdraw(|canvas| canvas.polyline(&[(0, 0), (2, 0), (1, 0)], 1, color));
        assert_eq!(
            Vec::from_iter(image.colors()),
            writes.map(|writes| roundel::Canvas::HEAT[writes])
        );
    }
}
