//! The gallery's panels of blend modes, light, functions and indexed colour.

use roundel::{BlendMode, Canvas, Color, Frame, Rect, Vec2, math};

use super::art::{Art, DEEP, GOLD, INK, LEAF, ORANGE, PINK, SKY, VIOLET};
use super::shapes::{MIDDLE, orbit, wave};

fn primaries(canvas: &mut Canvas, center: Vec2, radius: f64, frame: Frame) {
    for (index, color) in (0..).zip([Color::RED, Color::GREEN, Color::BLUE]) {
        canvas.fill_circle(
            orbit(center, 0.6 * radius, f64::from(index) / 3.0 + frame.time / 14.0),
            radius,
            color,
        );
    }
}

pub fn add(canvas: &mut Canvas, _: &Art, frame: Frame) {
    canvas.clear(INK);
    primaries(&mut canvas.blended(BlendMode::Add), MIDDLE, 27.0, frame);
}

/// Subtracting on the left, and multiplying on the right.
pub fn darkening(canvas: &mut Canvas, art: &Art, frame: Frame) {
    canvas.clear(Color::WHITE);
    primaries(&mut canvas.blended(BlendMode::Subtract), Vec2::new(30.0, 48.0), 17.0, frame);
    (0..3).for_each(|row| canvas.sprite((74, 8 + 28 * row), &art.crate_side));
    let glass = Rect::new(64, 33.0 + 28.0 * wave(frame.time, 8.0), 46, 30);
    canvas.blended(BlendMode::Multiply).fill_rounded_rect(glass, 6, ORANGE);
}

pub fn light_layer(canvas: &mut Canvas, art: &Art, frame: Frame) {
    canvas.clear(Color::hex(0x2868c8));
    canvas.tile_map((-20, 0), &art.level, &art.tiles);
    let torch = Vec2::new(44.0 + 26.0 * wave(frame.time, 9.0), 58.0);
    canvas.sprite(torch, art.bird.sprite(0).with_pivot((6, -2)));
    canvas.layer(INK.with_alpha(240), |dark| {
        let mut holes = dark.blended(BlendMode::Erase);
        holes.soft_circle(torch, 48.0 + 2.0 * wave(frame.time, 0.4), Color::WHITE);
        holes.soft_circle((108, 42), 22, Color::WHITE);
        // Replacing leaves a window that is exactly this dark, whatever was there.
        dark.blended(BlendMode::Replace).fill_rect(Rect::new(24, 20, 32, 20), INK.with_alpha(110));
    });
}

pub fn plasma(canvas: &mut Canvas, _: &Art, frame: Frame) {
    canvas.fill_rounded_rect(canvas.bounds().inset(4), 16, |x, y| {
        let (x, y) = (f64::from(x), f64::from(y));
        let height = math::sin(x / 13.0 + frame.time)
            + math::sin((x + 2.0 * y) / 21.0 - frame.time)
            + math::sin(y / 9.0);
        Color::hsv(280.0 + 15.0 * (2.0 * height).round(), 0.75, 1.0)
    });
}

pub fn wheel(canvas: &mut Canvas, _: &Art, frame: Frame) {
    let step = std::f64::consts::TAU / 12.0;
    for (radius, saturation) in [(34, 1.0), (23, 0.6), (12, 0.25)] {
        for hue in (0..12).map(f64::from) {
            let start = hue * step + frame.time / 4.0;
            canvas.fill_pie(
                (60, 38),
                radius,
                start..start + step,
                Color::hsv(30.0 * hue, saturation, 1.0),
            );
        }
    }
    for swatch in 0..8 {
        canvas.fill_rect(
            Rect::new(8 + 13 * swatch, 78, 13, 12),
            SKY.lerp(GOLD, f64::from(swatch) / 7.0),
        );
    }
}

pub fn cycling(canvas: &mut Canvas, art: &Art, frame: Frame) {
    let palette = art.whirlpool.palette().cycled(.., frame.tick / 4);
    canvas.sprite((0, 0), art.whirlpool.sprite().with_palette(&palette));
}

pub fn teams(canvas: &mut Canvas, art: &Art, frame: Frame) {
    const BODY: usize = 5;
    let bird = art.indexed_bird.sprite(0).scaled(2);
    for (column, color) in (0..).zip([SKY, LEAF, PINK, VIOLET]) {
        let mut team = art.indexed_bird.image().palette().clone();
        team[BODY] = color;
        let amount = 0.5 + 0.5 * wave(frame.time + f64::from(column), 5.0);
        for (row, palette) in
            (0..).zip([&team, &team.faded(Color::WHITE, amount), &team.faded(DEEP, amount)])
        {
            canvas.sprite((6 + 28 * column, 6 + 30 * row), bird.with_palette(palette));
        }
    }
}
