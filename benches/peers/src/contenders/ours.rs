//! Roundel, through its public API.

use roundel::{
    BlendMode, Canvas, Color, Font, NineSlice, Palette, Pattern, Sheet, SimdLevel, Sprite, Text,
    Texture, TileMap,
};

use super::{Job, corner_radius, triangle_texture};
use crate::balls::Balls;
use crate::toolkit::{ANGLES, DARK, PALETTE, indices, lights, plasma};
use crate::workloads::{Kind, Pose, SENTENCE, Shape, Style, TILE, Workload};

fn each<'a>(
    workload: &'a Workload,
    level: SimdLevel,
    is_plain: bool,
    mut draw: impl FnMut(&mut Canvas, &Shape) + 'a,
) -> Job<'a> {
    Box::new(move |screen, range| {
        let (width, height) = (screen.width, screen.height);
        let mut canvas = Canvas::new(screen.bytes(), width, height).unwrap().with_simd_level(level);
        if !workload.starts_from_picture() {
            // Everyone starts from a buffer of one colour. A game gets that with `clear`, which
            // also tells the canvas that it is opaque.
            canvas.clear(workload.background());
        }
        let mut canvas = if is_plain { canvas.without_short_cuts() } else { canvas };
        let mut canvas =
            if workload.mode == BlendMode::Normal { canvas } else { canvas.blended(workload.mode) };
        let started = std::time::Instant::now();
        workload.shapes[range].iter().for_each(|shape| draw(&mut canvas, shape));
        screen.started = started;
    })
}

pub fn job(workload: &Workload, level: SimdLevel, is_plain: bool) -> Job<'_> {
    macro_rules! each {
        ($draw:expr) => {
            each(workload, level, is_plain, $draw)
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
                    Pose::Keyed => sprite.with_color_key(swaps[0].0),
                    Pose::Silhouette => sprite.silhouette(s.color),
                    Pose::Pivoted(angle) => sprite.with_pivot((0, 0)).rotated(angle),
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
        Kind::Pie => each!(move |c, s| c.fill_pie(center(s), s.rect.width / 2, ANGLES, s.color)),
        Kind::Arc => each!(move |c, s| c.arc(center(s), s.rect.width / 2, ANGLES, s.color)),
        Kind::Bezier => each!(|c, s| match s.points[..] {
            [from, first, second, to] => c.cubic_bezier([from, first, second, to], s.color),
            _ => c.quadratic_bezier([s.points[0], s.points[1], s.points[2]], s.color),
        }),
        Kind::AntialiasedLine => {
            each!(|c, s| c.antialiased_line(s.points[0], s.points[1], s.color))
        }
        Kind::SoftCircle => each!(move |c, s| c.soft_circle(center(s), s.rect.width / 2, s.color)),
        Kind::LightLayer => each!(|c, _| c.layer(DARK, |dark| {
            let (centers, radius) = lights(dark.size());
            centers.for_each(|at| {
                dark.blended(BlendMode::Erase).soft_circle(at, radius, Color::WHITE)
            });
        })),
        Kind::Function => each!(|c, s| c.fill_rect(s.rect, plasma)),
        Kind::Bands => each!(|c, s| std::thread::scope(|threads| {
            let mut bands = c.bands(2);
            let (mut upper, mut lower) = (bands.next().unwrap(), bands.next().unwrap());
            threads.spawn(move || upper.fill_rect(s.rect, plasma));
            lower.fill_rect(s.rect, plasma);
        })),
        Kind::Indexed => {
            let indices = indices(workload.shapes[0].rect.size());
            each!(move |c, s| c
                .sprite(s.rect.top_left(), Sprite::indexed(&indices, s.rect.width, &PALETTE)))
        }
        Kind::NineSlice => {
            each!(move |c, s| c.nine_slice(s.rect, NineSlice::new(picture, picture.width() / 3)))
        }
        Kind::StyledText(style) => {
            let proportional = Font::built_in().proportional();
            each!(move |c, s| {
                let text = Text::new(SENTENCE);
                let text = match style {
                    Style::Small => text.font(Font::small()),
                    Style::Proportional => text.font(&proportional),
                    Style::Wrapped => text.wrap(s.rect.width),
                    Style::Outlined => text.outline(Color::GRAY),
                    Style::Shadowed => text.shadow(Color::GRAY),
                };
                c.text(s.rect.top_left(), text, s.color);
            })
        }
        Kind::Balls => {
            let mut balls = Balls::new();
            each!(move |c, _| balls
                .tick()
                .for_each(|(square, color)| c.fill_ellipse(square, color)))
        }
    }
}
