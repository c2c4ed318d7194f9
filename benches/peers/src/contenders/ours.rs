//! Roundel, through its public API.

use roundel::{Canvas, Color, Palette, Pattern, Sheet, SimdLevel, Sprite, Texture, TileMap};

use super::{Job, corner_radius, triangle_texture};
use crate::balls::Balls;
use crate::workloads::{Kind, Pose, SENTENCE, Shape, TILE, Workload};

fn each<'a>(
    workload: &'a Workload,
    level: SimdLevel,
    mut draw: impl FnMut(&mut Canvas, &Shape) + 'a,
) -> Job<'a> {
    Box::new(move |screen, range| {
        let (width, height) = (screen.width.into(), screen.height.into());
        let mut canvas = Canvas::new(screen.bytes(), width, height).unwrap().with_simd_level(level);
        if !workload.starts_from_picture() {
            // Everyone starts from a black buffer. A game gets that with `clear`, which also
            // tells the canvas that it is opaque.
            canvas.clear(Color::BLACK);
        }
        let started = std::time::Instant::now();
        workload.shapes[range].iter().for_each(|shape| draw(&mut canvas, shape));
        screen.started = started;
    })
}

pub fn job(workload: &Workload, level: SimdLevel) -> Job<'_> {
    macro_rules! each {
        ($draw:expr) => {
            each(workload, level, $draw)
        };
    }
    let picture = &workload.picture;
    let triangle = |shape: &Shape| [shape.points[0], shape.points[1], shape.points[2]];
    let center = |shape: &Shape| shape.rect.top_left() + shape.rect.width / 2;
    match workload.kind {
        Kind::Clear => each!(|c, s| c.clear(s.color)),
        Kind::Circle => each!(move |c, s| c.fill_circle(center(s), s.rect.width / 2, s.color)),
        Kind::CircleOutline => {
            each!(move |c, s| c.outline_circle(center(s), s.rect.width / 2, s.color))
        }
        Kind::Ellipse => each!(|c, s| c.fill_ellipse(s.rect, s.color)),
        Kind::EllipseOutline => each!(|c, s| c.outline_ellipse(s.rect, s.color)),
        Kind::Rect => each!(|c, s| c.fill_rect(s.rect, s.color)),
        Kind::RectOutline => each!(|c, s| c.outline_rect(s.rect, s.color)),
        Kind::RoundedRect => {
            each!(|c, s| c.fill_rounded_rect(s.rect, corner_radius(s.rect), s.color))
        }
        Kind::Pattern => {
            each!(|c, s| c.fill_rect(s.rect, Pattern::dither(100, s.color, Color::WHITE)))
        }
        Kind::Line { width: 1 } => each!(|c, s| c.line(s.points[0], s.points[1], s.color)),
        Kind::Line { width } => {
            each!(move |c, s| c.thick_line(s.points[0], s.points[1], width, s.color))
        }
        Kind::Polygon if workload.shapes[0].points.len() == 3 => {
            each!(move |c, s| c.fill_triangle(triangle(s), s.color))
        }
        Kind::Polygon => each!(|c, s| c.fill_polygon(&s.points, s.color)),
        Kind::TexturedTriangle => {
            let transform = triangle_texture();
            each!(move |c, s| c.fill_triangle(triangle(s), Texture::transformed(picture, transform)))
        }
        Kind::Sprite(Pose::Plain) => each!(move |c, s| c.sprite(s.rect.top_left(), picture)),
        Kind::Sprite(pose) => {
            let swaps = [(picture.pixel(picture.size() / 2).unwrap(), Color::RED)];
            each!(move |c, s| {
                let sprite = Sprite::new(picture);
                let sprite = match pose {
                    Pose::Plain => sprite,
                    Pose::Flipped => sprite.flipped_x(true),
                    Pose::Scaled => sprite.resized(s.rect.size()),
                    Pose::Rotated(angle) => sprite.rotated(angle),
                    Pose::Faded => sprite.with_opacity(128),
                    Pose::Swapped => sprite.with_swaps(&swaps),
                };
                c.sprite(s.rect.top_left(), sprite);
            })
        }
        Kind::Text => each!(|c, s| c.text(s.rect.top_left(), SENTENCE, s.color)),
        Kind::Tiles => {
            let sheet = Sheet::new(picture.clone(), (TILE, TILE)).unwrap();
            let mut map = TileMap::new(1000, 1000).unwrap();
            (0..1_000_000).for_each(|index| _ = map.set((index % 1000, index / 1000), Some(0)));
            each!(move |c, s| c.tile_map(s.rect.top_left(), &map, &sheet))
        }
        Kind::Flood => each!(|c, s| c.flood_fill(c.size() / 2, s.color)),
        Kind::Palette { dither: false } => each!(|c, _| c.map_to_palette(&Palette::PICO_8)),
        Kind::Palette { dither: true } => each!(|c, _| c.dither_to_palette(&Palette::PICO_8)),
        Kind::Balls => {
            let mut balls = Balls::new();
            each!(move |c, _| balls
                .tick()
                .for_each(|(square, color)| c.fill_ellipse(square, color)))
        }
    }
}
