//! The gallery's panels of shapes and paints.

use std::array::from_fn;
use std::f64::consts::TAU;

use roundel::{Canvas, Color, Frame, Pattern, Point, Rect, Vec2, math};

use super::art::{Art, DEEP, GOLD, INK, LEAF, MIST, ORANGE, PINK, RAINBOW, SKY, VIOLET};

pub const MIDDLE: Vec2 = Vec2::new(60.0, 48.0);

/// The point at `radius` from `center`, some whole `turns` clockwise from the right.
pub fn orbit(center: impl Into<Vec2>, radius: f64, turns: f64) -> Vec2 {
    center.into() + math::direction(TAU * turns) * radius
}

/// Swings from -1 to 1 and back in `period` seconds.
pub fn wave(time: f64, period: f64) -> f64 {
    math::sin(TAU * time / period)
}

pub fn circles(canvas: &mut Canvas, _: &Art, frame: Frame) {
    for (index, color) in (0..).zip(RAINBOW) {
        let radius = 20 + 8 * index;
        canvas.outline_circle(MIDDLE, radius, MIST.with_alpha(90));
        canvas.fill_circle(
            orbit(MIDDLE, radius.into(), (frame.time + 40.0) * 3.0 / f64::from(radius)),
            2 + index % 3,
            color,
        );
    }
    for (radius, color) in [(14, ORANGE), (10, GOLD), (5, Color::WHITE)] {
        canvas.fill_circle(MIDDLE, radius, color);
    }
}

pub fn ellipses(canvas: &mut Canvas, _: &Art, frame: Frame) {
    let ring_height = 30 + 2 * (5.0 * wave(frame.time, 9.0)) as i32;
    let rings = |canvas: &mut Canvas| {
        for (step, color) in (0..).zip([GOLD, ORANGE, PINK, VIOLET]) {
            let size = Point::new(112 - 10 * step, ring_height - 4 * step);
            canvas.outline_ellipse(Rect::at(Point::new(60, 48) - size / 2, size), color);
        }
    };
    rings(canvas);
    canvas.fill_ellipse(Rect::new(32, 20, 56, 56), Color::hex(0x2868c8));
    canvas.fill_ellipse(Rect::new(34, 21, 48, 46), SKY);
    canvas.fill_ellipse(Rect::new(42, 28, 14, 9), Color::WHITE.with_alpha(170));
    rings(&mut canvas.clipped(Rect::new(0, 48, 120, 48)));
}

pub fn rectangles(canvas: &mut Canvas, _: &Art, frame: Frame) {
    canvas.outline_rect(Rect::new(6, 6, 108, 58), MIST);
    for (index, color) in (0..).zip(RAINBOW) {
        let height = (30.0 + 20.0 * wave(frame.time + f64::from(index) * 0.6, 4.0)) as i32;
        canvas.fill_rect(Rect::new(10 + 17 * index, 61 - height, 15, height), color);
    }
    canvas.outline_rounded_rect(Rect::new(6, 70, 108, 20), 10, Color::WHITE);
    canvas.fill_rounded_rect(
        Rect::new(9, 73, (62.0 + 40.0 * wave(frame.time, 7.0)) as i32, 14),
        7,
        LEAF,
    );
}

pub fn lines(canvas: &mut Canvas, _: &Art, frame: Frame) {
    for step in 0..=12 {
        canvas.line((4, 4 + 7 * step), (4 + 9 * step, 91), SKY.with_alpha(170));
    }
    let ribbon: [Vec2; 7] = from_fn(|index| {
        Vec2::new(
            26.0 + 14.0 * index as f64,
            20.0 + 11.0 * wave(frame.time + index as f64 * 1.1, 3.0),
        )
    });
    canvas.polyline(&ribbon, 5, PINK.with_alpha(220));
    for (length, width, turns, color) in
        [(16.0, 6, 0.55 + frame.time / 24.0, ORANGE), (23.0, 3, 0.9 + frame.time / 8.0, GOLD)]
    {
        canvas.thick_line((82, 60), orbit((82.0, 60.0), length, turns), width, color);
    }
}

pub fn polygons(canvas: &mut Canvas, _: &Art, frame: Frame) {
    let spin = frame.time / 20.0;
    let pentagram: [Vec2; 5] =
        from_fn(|index| orbit((34.0, 34.0), 30.0, spin + 0.4 * index as f64));
    canvas.fill_polygon(&pentagram, GOLD);
    let gear: [Vec2; 32] = from_fn(|index| {
        orbit((88.0, 64.0), [27.0, 19.0][index / 2 % 2], index as f64 / 32.0 - spin)
    });
    canvas.fill_polygon(&gear, VIOLET);
    canvas.outline_polygon(&gear, Color::WHITE);
    for (index, color) in (0..).zip(RAINBOW) {
        let corner = |index: i32| orbit((88.0, 64.0), 13.0, f64::from(index) / 6.0 - spin);
        canvas.fill_triangle([Vec2::new(88.0, 64.0), corner(index), corner(index + 1)], color);
    }
    canvas.fill_triangle([(8, 90), (28, 68), (44, 90)], LEAF);
    canvas.outline_triangle([(76, 8), (112, 8), (100, 28)], PINK);
}

pub fn translucency(canvas: &mut Canvas, _: &Art, frame: Frame) {
    let faint = Color::WHITE.with_alpha(24);
    canvas.fill_rect(
        canvas.bounds(),
        Pattern::new([0xf0, 0xf0, 0xf0, 0xf0, 0x0f, 0x0f, 0x0f, 0x0f], faint, Color::TRANSPARENT),
    );
    for (index, color) in (0..).zip([PINK, GOLD, SKY]) {
        canvas.fill_circle(
            orbit(MIDDLE, 16.0, f64::from(index) / 3.0 + frame.time / 14.0),
            27,
            color.with_alpha(150),
        );
    }
}

pub fn patterns(canvas: &mut Canvas, _: &Art, frame: Frame) {
    for (band, colors) in (0..).zip([[DEEP, VIOLET], [VIOLET, PINK], [PINK, ORANGE]]) {
        for step in 0..7 {
            canvas.fill_rect(
                Rect::new(0, 21 * band + 3 * step, 120, 3),
                Pattern::dither(36 * step as u8, colors[1], colors[0]),
            );
        }
    }
    let blinds = Pattern::new([0xff, 0xff, 0xff, 0, 0xff, 0xff, 0xff, 0], GOLD, Color::TRANSPARENT);
    canvas.fill_circle((60.0, 42.0 + 6.0 * wave(frame.time, 10.0)), 24, blinds);
    let ripples = Pattern::new([0x3c, 0xc3, 0, 0, 0xc3, 0x3c, 0, 0], Color::hex(0x2868c8), INK);
    canvas.translated((4.0 * frame.time % 8.0, 0.0)).fill_rect(Rect::new(-8, 63, 136, 33), ripples);
}

pub fn flood_fill(canvas: &mut Canvas, _: &Art, frame: Frame) {
    let petal =
        |index: usize, radius: f64| orbit(MIDDLE, radius, index as f64 / 6.0 + frame.time / 40.0);
    (0..6).for_each(|index| canvas.outline_circle(petal(index, 22.0), 22, Color::WHITE));
    for (index, color) in RAINBOW.into_iter().enumerate() {
        canvas.flood_fill(petal(index, 34.0), color);
        canvas.flood_fill(petal(index, 11.0), Pattern::dither(128, color, DEEP));
    }
}

pub fn views(canvas: &mut Canvas, _: &Art, frame: Frame) {
    fn nest(canvas: &mut Canvas, size: Point, colors: &[Color], drift: Vec2) {
        let Some((&color, rest)) = colors.split_first() else { return };
        let mut window = canvas.clipped(Rect::at((0, 0), size));
        window.clear(color);
        window.fill_rect(Rect::new(1, 5, size.x - 2, size.y - 6), INK.with_alpha(200));
        window.fill_circle(size - 6, size.y / 3, color);
        nest(&mut window.translated(Vec2::new(9.0, 11.0) + drift), size * 3 / 4, rest, drift);
    }
    nest(
        &mut canvas.translated((5, 5)),
        Point::new(110, 86),
        &[VIOLET, SKY, LEAF, GOLD, PINK],
        orbit(Vec2::new(5.0, 2.0), 7.0, 0.4 + frame.time / 8.0),
    );
}
