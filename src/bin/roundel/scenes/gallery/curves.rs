//! The gallery's panels of arcs, curves and anti-aliased lines.

use std::f64::consts::TAU;

use roundel::{Canvas, Color, Frame, Vec2};

use super::art::{Art, GOLD, LEAF, MIST, PINK, RAINBOW, SKY};
use super::shapes::{orbit, wave};

pub fn arcs(canvas: &mut Canvas, _: &Art, frame: Frame) {
    for (index, color) in (0..).zip(RAINBOW) {
        let start = frame.time * 6.0 / f64::from(index + 4) + f64::from(index);
        canvas.arc((38, 48), 34 - 3 * index, start..start + 4.0, color);
    }
    canvas.fill_pie(
        (38, 48),
        14,
        -TAU / 4.0..TAU * ((0.4 + frame.time / 5.0).fract() - 0.25),
        Color::WHITE,
    );
    for (index, (color, angles)) in (0..).zip([(SKY, 0.0..2.4), (LEAF, 2.4..4.1), (PINK, 4.1..TAU)])
    {
        canvas.fill_pie((96, 26), 19 - index, angles, color);
    }
    let gape = 0.6 + 0.4 * wave(frame.time, 2.0);
    canvas.fill_pie((96, 70), 18, gape..TAU - gape, GOLD);
}

pub fn beziers(canvas: &mut Canvas, _: &Art, frame: Frame) {
    for (index, color) in (0..).zip(RAINBOW) {
        let top = 44.0 - 8.0 * f64::from(index) + 8.0 * wave(frame.time, 5.0);
        canvas.quadratic_bezier([(6.0, 90.0), (60.0, top), (114.0, 90.0)], color);
    }
    let (from, to) = (Vec2::new(10.0, 30.0), Vec2::new(110.0, 24.0));
    let handles = [
        orbit((80.0, 22.0), 18.0, 0.7 + frame.time / 7.0),
        orbit((40.0, 26.0), 18.0, 0.3 - frame.time / 9.0),
    ];
    for (end, handle) in [from, to].into_iter().zip(handles) {
        canvas.line(end, handle, MIST.with_alpha(70));
        canvas.fill_circle(handle, 2, MIST);
    }
    canvas.cubic_bezier([from, handles[0], handles[1], to], Color::WHITE);
}

/// Plain lines on the left, and the same anti-aliased on the right.
pub fn antialiasing(canvas: &mut Canvas, _: &Art, frame: Frame) {
    for spoke in 0..12 {
        let tip = orbit(Vec2::ZERO, 1.0, f64::from(spoke) / 12.0 + 0.02 + frame.time / 60.0)
            * Vec2::new(28.0, 44.0);
        canvas.translated((30, 48)).line(tip / 5.0, tip, Color::WHITE);
        canvas.translated((90, 48)).antialiased_line(tip / 5.0, tip, Color::WHITE);
    }
}
