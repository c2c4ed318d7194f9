//! The workloads of the retro toolkit.

use std::ops::Range;

use roundel::{BlendMode, Color, Palette, Point};

use crate::workloads::{Kind, Maker, Pose, Style, Workload, fade, sprite};

/// The angles of every arc and pie slice.
pub const ANGLES: Range<f64> = 0.5..4.5;
pub const DARK: Color = Color::BLACK.with_alpha(230);
pub const PALETTE: Palette = Palette::PICO_8;

/// A cheap function, so that the cost of the loop around it shows.
#[inline]
pub fn plasma(x: i32, y: i32) -> Color {
    Color::rgb((x ^ y) as u8, ((x * x + y * y) >> 6) as u8, (x + y) as u8)
}

pub fn indices(size: Point) -> Vec<u8> {
    (0..size.element_product())
        .map(|index| ((index % size.x) ^ (index / size.x)) as u8 % 16)
        .collect()
}

/// Where the holes of the light layer are, and their radius.
pub fn lights(screen: Point) -> (impl Iterator<Item = Point>, i32) {
    (
        (0..12).map(move |index| {
            Point::new(2 * (index % 4) + 1, 2 * (index / 4) + 1) * screen / Point::new(8, 6)
        }),
        screen.y / 5,
    )
}

pub fn workloads(screen: Point) -> Vec<Workload> {
    let mut maker = Maker::new(screen);
    for mode in [
        BlendMode::Add,
        BlendMode::Subtract,
        BlendMode::Multiply,
        BlendMode::Erase,
        BlendMode::Replace,
    ] {
        let name = format!("{mode:?}").to_lowercase();
        let alpha = if mode == BlendMode::Replace { 255 } else { 160 };
        let circles = maker.add(format!("{name}: circle r = 17"), Kind::Circle, (35, 35));
        fade(circles, alpha);
        circles.mode = mode;
        let sprites = maker.add(format!("{name}: sprite 37"), Kind::Sprite(Pose::Plain), (37, 37));
        (sprites.mode, sprites.picture) = (mode, sprite(37, true));
    }
    maker.add("soft circle r = 37", Kind::SoftCircle, (75, 75));
    maker.add("light layer", Kind::LightLayer, screen);
    for (name, size) in [("23 by 13", Point::new(23, 13)), ("screen", screen)] {
        maker.add(format!("function, {name}"), Kind::Function, size);
        maker.add(format!("indices, {name}"), Kind::Indexed, size);
    }
    maker.add("function, screen, 2 bands", Kind::Bands, screen);
    for radius in [11, 83] {
        maker.add(format!("pie slice r = {radius}"), Kind::Pie, Point::splat(2 * radius + 1));
        maker.add(format!("arc r = {radius}"), Kind::Arc, Point::splat(2 * radius + 1));
    }
    for across in [29, 230] {
        maker.add_polygons(format!("quadratic curve {across}"), Kind::Bezier, across, 3);
        maker.add_polygons(format!("cubic curve {across}"), Kind::Bezier, across, 4);
        let lines = maker.add_lines(across, 1);
        (lines.name, lines.kind) = (format!("anti-aliased line {across}"), Kind::AntialiasedLine);
    }
    for (name, pose) in [
        ("colour key", Pose::Keyed),
        ("silhouette", Pose::Silhouette),
        ("on a pivot", Pose::Pivoted(0.6)),
    ] {
        maker.add(format!("sprite 37, {name}"), Kind::Sprite(pose), (37, 37)).picture =
            sprite(37, false);
    }
    maker.add("nine-slice 171 by 97", Kind::NineSlice, (171, 97)).picture = sprite(24, false);
    for (style, height) in [
        (Style::Small, 6),
        (Style::Proportional, 8),
        (Style::Wrapped, 32),
        (Style::Outlined, 10),
        (Style::Shadowed, 9),
    ] {
        let name = format!("40 characters, {style:?}").to_lowercase();
        maker.add(
            name,
            Kind::StyledText(style),
            (if style == Style::Wrapped { 100 } else { 320 }, height),
        );
    }
    maker.workloads
}
