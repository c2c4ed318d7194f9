//! Arcs, pie slices, Bézier curves, soft circles and anti-aliased lines.

use std::collections::HashSet;
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use roundel::{Canvas, Color, Image, Paint, Point, Vec2};

use crate::harness::{
    Dice, INK, Wide, assert_picture, cases, check_colors, check_painted, check_shape, picture,
    random_color, wide,
};
use crate::oracles::{in_circle, on_outline};

/// Whether a pixel's direction from the centre is `angle` or more, both from 0 up to a turn.
fn has_reached((x, y): Wide, angle: f64) -> bool {
    let ray = (Vec2::from_angle(angle) * f64::from(1 << 30)).round();
    let ((ray_x, ray_y), (x, y)) =
        ((ray.x as i128, ray.y as i128), if (x, y) == (0, 0) { (1, 0) } else { (x, y) });
    let half = |x: i128, y: i128| y < 0 || (y == 0 && x < 0);
    if half(x, y) == half(ray_x, ray_y) { ray_x * y - ray_y * x >= 0 } else { half(x, y) }
}

#[test]
fn arcs_and_slices_are_the_circle_between_two_rays() {
    for seed in 0..cases(1500) {
        let mut dice = Dice::new(seed);
        let (center, radius) = (dice.point(), dice.length());
        let mut angle = || {
            if dice.rng.bool() {
                f64::from(dice.rng.i32(0..8)) * FRAC_PI_4
            } else {
                TAU * dice.rng.f64()
            }
        };
        let (from, to) = (angle(), angle());
        let angles = from..if to < from { to + TAU } else { to };
        let in_sector = |(x, y): Wide| {
            let [past_from, past_to] = [from, to]
                .map(|angle| has_reached((x - wide(center).0, y - wide(center).1), angle));
            if to < from { past_from || !past_to } else { past_from && !past_to }
        };
        let in_disc = |pixel| in_circle(center, radius, pixel);
        let tip = Vec2::from_angle(dice.rng.choice([from, to]).unwrap()) * f64::from(radius);
        let focus = dice
            .along(wide(center), (wide(center).0 + tip.x as i128, wide(center).1 + tip.y as i128));
        let what = format!("{center} {radius} {angles:?}");
        check_shape(
            &mut dice,
            focus,
            &what,
            |c, paint| c.fill_pie(center, radius, angles.clone(), paint),
            |at| in_disc(at) && in_sector(at),
        );
        let reversed = angles.end..angles.start;
        check_shape(
            &mut dice,
            focus,
            &what,
            |c, paint| c.arc(center, radius, reversed.clone(), paint),
            |at| on_outline(in_disc, at) && in_sector(at),
        );
    }
}

#[test]
fn slices_that_share_their_angles_make_the_circle_once() {
    for seed in 0..cases(300) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (radius, start) = (rng.i32(0..20), 40.0 * rng.f64() - 20.0);
        let mut cuts = Vec::from_iter(
            (0..rng.u8(..9)).map(|_| start + TAU * rng.f64()).chain([start, start + TAU]),
        );
        cuts.sort_by(f64::total_cmp);
        let slices = |canvas: &mut Canvas| {
            cuts.windows(2).for_each(|cut| canvas.fill_pie((20, 20), radius, cut[0]..cut[1], INK))
        };
        assert_eq!(
            picture(41, 41, slices),
            picture(41, 41, |canvas| canvas.fill_circle((20, 20), radius, INK))
        );
    }
}

#[test]
fn pictures_of_slices_and_arcs() {
    let draw = |canvas: &mut Canvas| {
        canvas.fill_pie((3, 3), 3, ..FRAC_PI_2, INK);
        canvas.arc((11, 3), 3, -PI..0.0, INK);
        canvas.arc((19, 3), 3, 1.0..=99.0_f32, INK);
        for angles in [1.0..1.0, f64::NAN..1.0, 0.0..f64::INFINITY] {
            canvas.fill_pie((11, 3), 3, angles, INK);
        }
    };
    assert_picture(
        draw,
        "..........###.....###..
         .........#...#...#...#.
         ........#.....#.#.....#
         ...####.#.......#.....#
         ....###.........#.....#
         ....##...........#...#.
         ....#.............###..",
    );
}

fn draw_curve(canvas: &mut Canvas, points: &[Point], paint: Paint) {
    match *points {
        [a, b, c] => canvas.quadratic_bezier([a, b, c], paint),
        _ => canvas.cubic_bezier(<[Point; 4]>::try_from(points).unwrap(), paint),
    }
}

fn point_on(points: &[Point], t: f64) -> Vec2 {
    let mut points = Vec::from_iter(points.iter().map(|point| point.as_dvec2()));
    while points.len() > 1 {
        points = points.windows(2).map(|pair| pair[0].lerp(pair[1], t)).collect();
    }
    points[0]
}

/// The curve's pixels in a square of `side` from `corner`. Each must have been painted once.
fn pixels_of(points: &[Point], corner: Wide, side: i32) -> HashSet<Wide> {
    let half = Point::new((-corner.0 / 2) as i32, (-corner.1 / 2) as i32);
    let rest = Point::new((-corner.0 % 2) as i32, (-corner.1 % 2) as i32);
    let drawn = picture(side as u32, side as u32, |canvas| {
        draw_curve(
            &mut canvas.translated(half).translated(half).translated(rest),
            points,
            INK.into(),
        )
    })
    .concat();
    assert!(!drawn.contains('!'), "{points:?}");
    let inked = (0..).zip(drawn.chars()).filter(|pixel| pixel.1 == '#');
    inked
        .map(|(index, _): (i128, _)| {
            (corner.0 + index % i128::from(side), corner.1 + index / i128::from(side))
        })
        .collect()
}

fn neighbours(pixels: &HashSet<Wide>, (x, y): Wide) -> impl Iterator<Item = Wide> {
    let around = (-1..=1).flat_map(move |dy| (-1..=1).map(move |dx| (x + dx, y + dy)));
    around.filter(move |&other| other != (x, y) && pixels.contains(&other))
}

#[test]
fn a_curve_follows_the_ideal_one_from_end_to_end_with_no_gap() {
    for seed in 0..cases(400) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let side = rng.choice([4, 20, 90]).unwrap();
        let mut points = Vec::from_iter(
            (0..rng.usize(3..5)).map(|_| Point::new(rng.i32(0..side), rng.i32(0..side))),
        );
        let pixels = pixels_of(&points, (0, 0), side);
        let ideal =
            Vec::from_iter((0..=2000).map(|step| point_on(&points, f64::from(step) / 2000.0)));
        let distance = |(x, y): Wide, to: Vec2| to.distance(Vec2::new(x as f64, y as f64));
        assert!(
            pixels.iter().all(|&pixel| ideal.iter().any(|&on| distance(pixel, on) < 0.8)),
            "{points:?}"
        );
        assert!(
            ideal
                .iter()
                .step_by(9)
                .all(|&on| pixels.iter().any(|&pixel| distance(pixel, on) < 2.0)),
            "{points:?}"
        );

        let (mut reached, mut frontier) = (HashSet::new(), vec![wide(points[0])]);
        while let Some(pixel) = frontier.pop() {
            if reached.insert(pixel) {
                frontier.extend(neighbours(&pixels, pixel));
            }
        }
        assert!(
            reached == pixels && pixels.contains(&wide(points[points.len() - 1])),
            "{points:?}"
        );
        points.reverse();
        assert_eq!(pixels_of(&points, (0, 0), side), pixels, "{points:?}");
    }
}

#[test]
fn a_curve_that_keeps_clear_of_itself_has_no_doubled_pixel() {
    for seed in 0..cases(1000) {
        // Control points that always move right and down make a curve that does too.
        let mut rng = fastrand::Rng::with_seed(seed);
        let (most, mut at) = (rng.i32(2..30), Point::ZERO);
        let points = Vec::from_iter((0..rng.usize(3..5)).map(|_| {
            at += Point::new(rng.i32(0..most), rng.i32(0..most));
            if seed % 2 == 0 { at } else { Point::new(at.x, 119 - at.y) }
        }));
        let pixels = pixels_of(&points, (0, 0), 120);
        for &pixel in &pixels {
            let ends = [points[0], points[points.len() - 1]]
                .into_iter()
                .filter(|&end| wide(end) == pixel)
                .count();
            assert_eq!(neighbours(&pixels, pixel).count(), 2 - ends, "{pixel:?} of {points:?}");
        }
    }
}

#[test]
fn a_curve_of_any_size_clips_by_cropping() {
    for seed in 0..cases(600) {
        let mut dice = Dice::new(seed);
        let points = Vec::from_iter((0..dice.rng.usize(3..5)).map(|_| dice.point()));
        let on = point_on(&points, dice.rng.f64()).round();
        let focus = (on.x as i128, on.y as i128);
        let pixels = pixels_of(&points, (focus.0 - 100, focus.1 - 100), 200);
        assert!(
            pixels.iter().any(|(x, y)| (x - focus.0).abs().max((y - focus.1).abs()) <= 2),
            "{points:?}"
        );
        check_shape(
            &mut dice,
            focus,
            &format!("{points:?}"),
            |canvas, paint| draw_curve(canvas, &points, paint),
            |pixel| pixels.contains(&pixel),
        );
    }
}

/// How much of a pixel the line covers, out of 255.
fn coverage(a: Wide, b: Wide, pixel: Wide) -> i128 {
    let swap = |(x, y): Wide| (y, x);
    if (b.1 - a.1).abs() > (b.0 - a.0).abs() {
        return coverage(swap(a), swap(b), swap(pixel));
    }
    let (a, b) = (a.min(b), a.max(b));
    let run = (b.0 - a.0).max(1);
    let height = 255 * a.1 + (510 * (pixel.0 - a.0) * (b.1 - a.1) + run).div_euclid(2 * run);
    if (a.0..=b.0).contains(&pixel.0) { (255 - (height - 255 * pixel.1).abs()).max(0) } else { 0 }
}

#[test]
fn an_anti_aliased_line_shares_each_step_between_two_pixels() {
    for seed in 0..cases(1500) {
        let mut dice = Dice::new(seed);
        let (a, b) = (dice.point(), dice.point());
        let focus = dice.along(wide(a), wide(b));
        let expected = |pixel, paint: Color| {
            let share = coverage(wide(a), wide(b), pixel);
            (share > 0).then(|| {
                paint.with_alpha((f64::from(paint.a) * share as f64 / 255.0).round() as u8)
            })
        };
        check_painted(
            &mut dice,
            focus,
            &format!("{a} {b}"),
            |canvas, paint| canvas.antialiased_line(b, a, paint),
            expected,
        );
    }
}

#[test]
fn a_soft_circle_fades_from_its_centre_to_its_rim() {
    for seed in 0..cases(500) {
        let mut dice = Dice::new(seed);
        let (center, radius, color) = (dice.point(), dice.length(), random_color(&mut dice.rng));
        let focus = dice.along(wide(center), (wide(center).0 + i128::from(radius), wide(center).1));
        let expected = |pixel: Wide| {
            let [x, y] =
                [pixel.0 - wide(center).0, pixel.1 - wide(center).1].map(|offset| offset as f32);
            let nearness = 1.0 - (x * x + y * y) * (1.0 / (radius as f32 + 1.0).powi(2));
            let alpha = (f32::from(color.a) * nearness * nearness).round_ties_even() as u8;
            in_circle(center, radius, pixel).then_some(color.with_alpha(alpha))
        };
        check_colors(
            &mut dice.rng,
            focus,
            &format!("{center} {radius}"),
            |canvas| canvas.soft_circle(center, radius, color),
            expected,
        );
    }
    let mut row = Image::new(5, 1).unwrap();
    row.canvas().soft_circle((0, 0), 3, Color::RED);
    assert!(row.colors().map(|color| color.a).eq([255, 224, 143, 49, 0]));
}

#[test]
fn a_number_that_is_not_finite_draws_nothing() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let draw = |canvas: &mut Canvas| {
            let (good, lost) = ((1.0, 1.0), (bad, 1.0));
            canvas.quadratic_bezier([good, lost, good], INK);
            canvas.cubic_bezier([good, good, good, lost], INK);
            canvas.antialiased_line(good, lost, INK);
            canvas.thick_line(good, good, bad, INK);
            canvas.polyline(&[good, good], bad, INK);
            canvas.fill_rounded_rect(canvas.bounds(), bad, INK);
            canvas.fill_rect(roundel::Rect::new(0, 0, bad, 3), INK);
            canvas.text(good, roundel::Text::new("#").scale(bad), INK);
            canvas.text(good, roundel::Text::new("#").wrap(-bad.abs()).outline(INK), INK);
            for (center, radius) in [(good, bad), (lost, 2.0)] {
                canvas.fill_circle(center, radius, INK);
                canvas.soft_circle(center, radius, INK);
                canvas.arc(center, radius, 0.0..7.0, INK);
            }
        };
        assert_picture(draw, "... ... ...");
    }
}

#[test]
fn the_short_cut_for_ellipse_outlines_is_exact_at_every_size() {
    let mut images = [0; 2].map(|_| roundel::Image::new(256, 256).unwrap());
    for (width, height) in
        (1..=256_i32).flat_map(|width| (1..=256_i32).map(move |height| (width, height)))
    {
        let (rect, color) =
            (roundel::Rect::new(0, 0, width, height), Color::rgb(width as u8, height as u8, 9));
        images[0].canvas().outline_ellipse(rect, color);
        images[1].canvas().without_short_cuts().outline_ellipse(rect, color);
        let quarter = ..4 * 256 * (height as usize).div_ceil(2);
        assert!(images[0].bytes()[quarter] == images[1].bytes()[quarter], "{width} by {height}");
    }
    assert_eq!(images[0], images[1]);
}
