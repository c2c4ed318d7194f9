//! Each shape against its rule, applied by brute force to every pixel.

use roundel::raster::{CircleWalk, EllipseWalk, Row};
use roundel::{Color, Image, Point, Rect};

use crate::harness::{Dice, INK, Wide, cases, check_shape, image_of, picture, wide};

fn each_case(test: impl Fn(&mut Dice)) {
    (0..cases(1500)).for_each(|seed| test(&mut Dice::new(seed)));
}

fn in_rect(rect: Rect, (x, y): Wide) -> bool {
    let (corner, size) = (wide(rect.top_left()), wide(rect.size()));
    (corner.0..corner.0 + size.0).contains(&x) && (corner.1..corner.1 + size.1).contains(&y)
}

pub fn in_circle(center: Point, radius: i32, (x, y): Wide) -> bool {
    let (x, y, radius) =
        ((x - wide(center).0).abs(), (y - wide(center).1).abs(), i128::from(radius));
    (radius == 0 && (x, y) == (0, 0)) || (radius > 0 && x * x + y * y - x.max(y) < radius * radius)
}

fn in_ellipse(rect: Rect, pixel: Wide) -> bool {
    let (a, b) = (i128::from(rect.width) - 1, i128::from(rect.height) - 1);
    let x = (2 * (pixel.0 - i128::from(rect.x)) - a).abs();
    let y = (2 * (pixel.1 - i128::from(rect.y)) - b).abs();
    let inside = |x: i128, y: i128| (x * b).pow(2) + (y * a).pow(2) <= (a * b).pow(2);
    in_rect(rect, pixel) && (rect.size() == Point::ONE || inside(x - 1, y) || inside(x, y - 1))
}

fn in_rounded_rect(rect: Rect, radius: i32, pixel: Wide) -> bool {
    let diameter = (2 * i128::from(radius.max(0)) + 1).min(rect.size().min_element().into());
    let depth = |at: i128, start: i32, size: i32| {
        (at - i128::from(start))
            .min(i128::from(start) + i128::from(size) - 1 - at)
            .min(diameter / 2)
    };
    let in_corner = (depth(pixel.0, rect.x, rect.width), depth(pixel.1, rect.y, rect.height));
    in_rect(rect, pixel) && in_ellipse(Rect::new(0, 0, diameter as i32, diameter as i32), in_corner)
}

pub fn on_outline(covers: impl Fn(Wide) -> bool, (x, y): Wide) -> bool {
    covers((x, y)) && ![(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().all(covers)
}

fn on_line(a: Wide, b: Wide, pixel: Wide) -> bool {
    let swap = |(x, y): Wide| (y, x);
    if (b.1 - a.1).abs() > (b.0 - a.0).abs() {
        return on_line(swap(a), swap(b), swap(pixel));
    }
    let (a, b) = (a.min(b), a.max(b));
    let run = (b.0 - a.0).max(1);
    let nearest = a.1 + (2 * (pixel.0 - a.0) * (b.1 - a.1) + run).div_euclid(2 * run);
    (a.0..=b.0).contains(&pixel.0) && pixel.1 == nearest
}

/// Nearer than half the width to the segment, which for even widths joins the ends' top left
/// corners.
fn on_thick_line(a: Wide, b: Wide, width: i32, pixel: Wide) -> bool {
    let width = i128::from(width);
    if width <= 1 {
        return width == 1 && on_line(a, b, pixel);
    }
    let from =
        |end: Wide| (2 * (pixel.0 - end.0) + 1 - width % 2, 2 * (pixel.1 - end.1) + 1 - width % 2);
    let in_cap = |end: Wide| from(end).0.pow(2) + from(end).1.pow(2) < width * width;
    let (dx, dy) = (b.0 - a.0, b.1 - a.1);
    let (along, across) = (from(a).0 * dx + from(a).1 * dy, from(a).0 * dy - from(a).1 * dx);
    let length_squared = dx * dx + dy * dy;
    let limit = length_squared as u128 * (width * width) as u128;
    let in_body = (0..=2 * length_squared).contains(&along)
        && across.unsigned_abs().saturating_pow(2) < limit;
    in_cap(a) || in_cap(b) || in_body
}

/// An odd number of edges pass through the pixel's centre or left of it.
fn in_polygon(points: &[Point], (x, y): Wide) -> bool {
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    let crossings = edges.filter(|&(&p, &q)| {
        let (top, bottom) = if p.y < q.y { (wide(p), wide(q)) } else { (wide(q), wide(p)) };
        (top.1..bottom.1).contains(&y)
            && (2 * (y - top.1) + 1) * (bottom.0 - top.0)
                <= (2 * (x - top.0) + 1) * (bottom.1 - top.1)
    });
    crossings.count() % 2 == 1
}

fn middle(rect: Rect) -> Wide {
    (
        i128::from(rect.x) + i128::from(rect.width / 2),
        i128::from(rect.y) + i128::from(rect.height / 2),
    )
}

/// Some points, and a pixel on the path through them.
fn path(dice: &mut Dice, count: usize) -> (Vec<Point>, Wide) {
    let points: Vec<Point> = (0..count).map(|_| dice.point()).collect();
    let start = dice.rng.usize(..count);
    let focus = dice.along(wide(points[start]), wide(points[(start + 1) % count]));
    (points, focus)
}

#[test]
fn circles() {
    each_case(|dice| {
        let (center, radius) = (dice.point(), dice.length());
        let covers = |pixel| in_circle(center, radius, pixel);
        let (focus, what) =
            (dice.on_rim(wide(center), covers), format!("circle {center} {radius}"));
        check_shape(dice, focus, &what, |c, paint| c.fill_circle(center, radius, paint), covers);
        let rim = |pixel| on_outline(covers, pixel);
        check_shape(dice, focus, &what, |c, paint| c.outline_circle(center, radius, paint), rim);
    });
}

#[test]
fn ellipses_and_circles_by_box() {
    each_case(|dice| {
        let mut rect = dice.rect();
        if dice.rng.u8(..3) == 0 {
            rect.height = rect.width;
        }
        let covers = |pixel| in_ellipse(rect, pixel);
        let (focus, what) = (dice.on_rim(middle(rect), covers), format!("ellipse {rect:?}"));
        check_shape(dice, focus, &what, |c, paint| c.fill_ellipse(rect, paint), covers);
        let rim = |pixel| on_outline(covers, pixel);
        check_shape(dice, focus, &what, |c, paint| c.outline_ellipse(rect, paint), rim);
    });
}

#[test]
fn every_circle_up_to_300_across_is_whole() {
    for diameter in 1..=300 {
        let rect = Rect::new(0, 0, diameter, diameter);
        let mut image = Image::new(diameter as u32, diameter as u32).unwrap();
        image.canvas().fill_ellipse(rect, Color::RED);
        for (index, color) in (0..).zip(image.colors()) {
            let pixel = wide(Point::new(index % diameter, index / diameter));
            assert_eq!(
                color == Color::RED,
                in_ellipse(rect, pixel),
                "diameter {diameter}: {pixel:?}"
            );
        }
        let drawn =
            picture(diameter as u32, diameter as u32, |canvas| canvas.fill_ellipse(rect, INK))
                .concat();
        assert!(drawn.chars().eq(image.colors().map(|color| if color == Color::RED {
            '#'
        } else {
            '.'
        })));
    }
}

#[test]
fn the_circle_and_ellipse_walks_give_the_same_rows_once_each() {
    for diameter in 0..500 {
        let mut circle: Vec<Row> =
            CircleWalk::new(diameter as u32).flat_map(|step| step.rows()).flatten().collect();
        circle.sort_by_key(|row| -row.y);
        let ellipse: Vec<Row> = EllipseWalk::new(diameter as u16, diameter as u16)
            .filter_map(|step| step.row)
            .collect();
        assert_eq!(circle, ellipse, "diameter {diameter}");
        assert_eq!(circle.len() as i32, (diameter + 1) / 2);
    }
}

#[test]
fn rectangles() {
    each_case(|dice| {
        let rect = dice.rect();
        let covers = |pixel| in_rect(rect, pixel);
        let corner = dice.rng.bool();
        let focus = if corner { wide(rect.top_left()) } else { dice.on_rim(middle(rect), covers) };
        let what = format!("{rect:?}");
        check_shape(dice, focus, &what, |c, paint| c.fill_rect(rect, paint), covers);
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.outline_rect(rect, paint),
            |at| on_outline(covers, at),
        );
        let at = rect.top_left();
        check_shape(
            dice,
            wide(at),
            &what,
            |c, paint| c.set_pixel(at, paint),
            |pixel| pixel == wide(at),
        );
    });
}

#[test]
fn rounded_rectangles() {
    each_case(|dice| {
        let (rect, radius) = (dice.rect(), dice.length() / dice.rng.i32(1..8));
        let covers = |pixel| in_rounded_rect(rect, radius, pixel);
        let (focus, what) =
            (dice.on_rim(middle(rect), covers), format!("{rect:?} radius {radius}"));
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.fill_rounded_rect(rect, radius, paint),
            covers,
        );
        let rim = |pixel| on_outline(covers, pixel);
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.outline_rounded_rect(rect, radius, paint),
            rim,
        );
    });
}

#[test]
fn lines() {
    each_case(|dice| {
        let (ends, focus) = path(dice, 2);
        let (covers, what) =
            (|pixel| on_line(wide(ends[0]), wide(ends[1]), pixel), format!("line {ends:?}"));
        check_shape(dice, focus, &what, |c, paint| c.line(ends[0], ends[1], paint), covers);
        check_shape(dice, focus, &what, |c, paint| c.line(ends[1], ends[0], paint), covers);
    });
}

#[test]
fn thick_lines() {
    each_case(|dice| {
        let (ends, on_axis) = path(dice, 2);
        let width = if dice.rng.bool() { dice.rng.i32(0..12) } else { dice.length() };
        let covers = |pixel| on_thick_line(wide(ends[0]), wide(ends[1]), width, pixel);
        let (focus, what) = (dice.on_rim(on_axis, covers), format!("line {ends:?} width {width}"));
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.thick_line(ends[0], ends[1], width, paint),
            covers,
        );
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.thick_line(ends[1], ends[0], width, paint),
            covers,
        );
    });
}

#[test]
fn polylines_and_polygon_outlines() {
    each_case(|dice| {
        let (count, width) = (dice.rng.usize(3..7), dice.rng.i32(0..7));
        let (points, focus) = path(dice, count);
        let on_path = |width, pixel| {
            points.windows(2).any(|ends| on_thick_line(wide(ends[0]), wide(ends[1]), width, pixel))
        };
        let what = format!("path {points:?} width {width}");
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.polyline(&points, width, paint),
            |at| on_path(width, at),
        );
        let closed =
            |pixel| on_path(1, pixel) || on_line(wide(points[0]), wide(points[count - 1]), pixel);
        check_shape(dice, focus, &what, |c, paint| c.outline_polygon(&points, paint), closed);
    });
}

#[test]
fn triangles() {
    each_case(|dice| {
        let (points, focus) = path(dice, 3);
        let (vertices, what) = ([points[0], points[1], points[2]], format!("triangle {points:?}"));
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.fill_triangle(vertices, paint),
            |at| in_polygon(&points, at),
        );
    });
}

#[test]
fn polygons() {
    each_case(|dice| {
        let count = dice.rng.usize(1..12);
        let (points, focus) = path(dice, count);
        let what = format!("polygon {points:?}");
        check_shape(
            dice,
            focus,
            &what,
            |c, paint| c.fill_polygon(&points, paint),
            |at| in_polygon(&points, at),
        );
    });
}

#[test]
fn flood_fills() {
    each_case(|Dice { rng, .. }| {
        let (width, height, walls) = (rng.i32(1..200), rng.i32(1..20), rng.u8(..130));
        let mut before = Image::new(width as u32, height as u32).unwrap();
        before.canvas().clear(Color::BLACK);
        for index in (0..width * height).filter(|_| rng.u8(..) < walls) {
            before.canvas().set_pixel((index % width, index / width), Color::BLUE);
        }
        let clip = before.bounds().inset(rng.i32(0..3));
        let seed = Point::new(rng.i32(0..width), rng.i32(0..height));
        let paint = Color::RED.with_alpha(100);

        let (mut expected, mut frontier) = (before.clone(), vec![seed]);
        while let Some(at) = frontier.pop() {
            if clip.contains(at) && expected.pixel(at) == before.pixel(seed) {
                expected.canvas().set_pixel(at, paint);
                frontier.extend(Point::AXES.into_iter().flat_map(|axis| [at + axis, at - axis]));
            }
        }
        for level in roundel::SimdLevel::available() {
            let mut filled = before.clone();
            filled.canvas().with_simd_level(level).clipped(clip).flood_fill(seed, paint);
            assert_eq!(filled, expected, "from {seed} in {clip:?} on {level}");
        }
    });
}

#[test]
fn the_longest_outlines_that_are_cached_are_whole() {
    for (side, radius) in [254, 255, 256].into_iter().flat_map(|side| [(side, 0), (side, 200)]) {
        let rect = Rect::new(0, 0, side, side);
        let mut image = Image::new(side as u32, side as u32).unwrap();
        image.canvas().outline_rounded_rect(rect, radius, Color::RED);
        for (index, color) in (0..).zip(image.colors()) {
            let pixel = wide(Point::new(index % side, index / side));
            let expected = on_outline(|at| in_rounded_rect(rect, radius, at), pixel);
            assert_eq!(color == Color::RED, expected, "side {side}, radius {radius}: {pixel:?}");
        }
    }
}

#[test]
fn a_flood_fill_takes_all_that_cannot_be_seen_as_one_colour() {
    let unseen = image_of(Point::new(99, 2), |x, _| {
        Some(if x == 90 { Color::BLUE.with_alpha(1) } else { Color::rgba(x as u8, 0, 0, 0) })
    });
    for level in roundel::SimdLevel::available() {
        let mut filled = unseen.clone();
        filled.canvas().with_simd_level(level).flood_fill((5, 0), Color::RED);
        assert_eq!(filled.colors().filter(|&color| color == Color::RED).count(), 180);
    }
}
