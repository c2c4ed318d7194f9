//! tiny-skia.

use tiny_skia::{
    BlendMode, FillRule, FilterQuality, IntSize, LineCap, Paint, Path, PathBuilder, Pattern,
    Pixmap, PixmapMut, PixmapPaint, Rect, SpreadMode, Stroke, Transform,
};

use super::{
    Job, arc_curves, nine_parts, pattern_tile, placement, premultiplied, soft_disc, tile_corners,
    triangle_texture,
};
use crate::toolkit::{DARK, lights};
use crate::workloads::{Kind, Pose, Shape, Workload};

fn pixmap(image: &roundel::Image) -> Pixmap {
    Pixmap::from_vec(premultiplied(image), IntSize::from_wh(image.width(), image.height()).unwrap())
        .unwrap()
}

fn transform(affine: roundel::Affine) -> Transform {
    let [a, b, c, d, e, f] = affine.to_cols_array().map(|value| value as f32);
    Transform::from_row(a, b, c, d, e, f)
}

fn rect(rect: roundel::Rect, inset: f32) -> Rect {
    let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(|value| value as f32);
    Rect::from_xywh(x + inset, y + inset, width - 2.0 * inset, height - 2.0 * inset).unwrap()
}

fn path(kind: Kind, shape: &Shape) -> Option<Path> {
    match kind {
        Kind::Circle | Kind::Ellipse => PathBuilder::from_oval(rect(shape.rect, 0.0)),
        Kind::CircleOutline | Kind::EllipseOutline => PathBuilder::from_oval(rect(shape.rect, 0.5)),
        Kind::RectOutline => Some(PathBuilder::from_rect(rect(shape.rect, 0.5))),
        Kind::Pie | Kind::Arc => {
            let (mut builder, curves) = (
                PathBuilder::new(),
                arc_curves(shape.rect).map(|curve| curve.map(|at| at.as_vec2())),
            );
            builder.move_to(curves[0][0].x, curves[0][0].y);
            curves
                .into_iter()
                .for_each(|[_, a, b, to]| builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y));
            if kind == Kind::Pie {
                builder.line_to(shape.rect.center().x as f32, shape.rect.center().y as f32);
            }
            builder.finish()
        }
        Kind::Bezier => {
            let (mut builder, at) =
                (PathBuilder::new(), Vec::from_iter(shape.points.iter().map(|at| at.as_vec2())));
            builder.move_to(at[0].x, at[0].y);
            match at[1..] {
                [a, b, to] => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                _ => builder.quad_to(at[1].x, at[1].y, at[2].x, at[2].y),
            }
            builder.finish()
        }
        _ => {
            let mut builder = PathBuilder::new();
            let first = shape.points.first()?.as_vec2();
            builder.move_to(first.x, first.y);
            shape.points[1..]
                .iter()
                .for_each(|point| builder.line_to(point.x as f32, point.y as f32));
            builder.finish()
        }
    }
}

pub fn job(workload: &Workload, screen: roundel::Point) -> Option<Job<'_>> {
    let kind = workload.kind;
    if matches!(
        kind,
        Kind::RoundedRect
            | Kind::Text
            | Kind::Flood
            | Kind::Palette { .. }
            | Kind::Balls
            | Kind::Sprite(Pose::Swapped | Pose::Keyed | Pose::Silhouette)
            | Kind::Function
            | Kind::Bands
            | Kind::Indexed
            | Kind::StyledText(_)
    ) {
        return None;
    }
    let blend_mode = match workload.mode {
        roundel::BlendMode::Normal => BlendMode::SourceOver,
        roundel::BlendMode::Add => BlendMode::Plus,
        roundel::BlendMode::Multiply => BlendMode::Multiply,
        roundel::BlendMode::Erase => BlendMode::DestinationOut,
        roundel::BlendMode::Replace if kind == Kind::Circle => BlendMode::Source,
        _ => return None,
    };
    let mut layer = Pixmap::new(screen.x as u32, screen.y as u32)?;
    let light = pixmap(&soft_disc(lights(screen).1, roundel::Color::WHITE));
    let picture = pixmap(&workload.picture);
    let prepare = |shape: &Shape| {
        let tile = (kind == Kind::Pattern).then(|| pixmap(&pattern_tile(shape.color)));
        let tile = tile.or_else(|| {
            (kind == Kind::SoftCircle)
                .then(|| pixmap(&soft_disc(shape.rect.width / 2, shape.color)))
        });
        (path(kind, shape), tile, placement(workload, shape).map(|(affine, _)| transform(affine)))
    };
    let prepared: Vec<_> = workload.shapes.iter().map(prepare).collect();
    let (same, texture) = (Transform::identity(), transform(triangle_texture()));
    Some(Box::new(move |target, range| {
        let mut target =
            PixmapMut::from_bytes(target.bytes(), screen.x as u32, screen.y as u32).unwrap();
        for (shape, (path, tile, placed)) in
            workload.shapes[range.clone()].iter().zip(&prepared[range])
        {
            let roundel::Color { r, g, b, a } = shape.color;
            let mut paint =
                Paint { anti_alias: kind == Kind::AntialiasedLine, blend_mode, ..Paint::default() };
            paint.set_color_rgba8(r, g, b, a);
            if let Some(tile) = tile {
                paint.shader = Pattern::new(
                    tile.as_ref(),
                    SpreadMode::Repeat,
                    FilterQuality::Nearest,
                    1.0,
                    same,
                );
            } else if kind == Kind::TexturedTriangle {
                paint.shader = Pattern::new(
                    picture.as_ref(),
                    SpreadMode::Repeat,
                    FilterQuality::Nearest,
                    1.0,
                    texture,
                );
            }
            let sprite = PixmapPaint {
                opacity: if kind == Kind::Sprite(Pose::Faded) { 0.5 } else { 1.0 },
                blend_mode,
                ..PixmapPaint::default()
            };
            // Width 0 is its hairline, the quick way to a line of one pixel.
            let stroke = |width: i32| match width {
                1 => Stroke { width: 0.0, ..Stroke::default() },
                _ => Stroke { width: width as f32, line_cap: LineCap::Round, ..Stroke::default() },
            };
            match (kind, path) {
                (Kind::Clear, _) => target.fill(tiny_skia::Color::from_rgba8(r, g, b, a)),
                (Kind::Sprite(Pose::Plain | Pose::Faded), _) => target.draw_pixmap(
                    shape.rect.x,
                    shape.rect.y,
                    picture.as_ref(),
                    &sprite,
                    same,
                    None,
                ),
                (Kind::SoftCircle, _) => target.draw_pixmap(
                    shape.rect.x,
                    shape.rect.y,
                    tile.as_ref().unwrap().as_ref(),
                    &sprite,
                    same,
                    None,
                ),
                (Kind::LightLayer, _) => {
                    let (erase, (centers, radius)) = (
                        PixmapPaint { blend_mode: BlendMode::DestinationOut, ..sprite },
                        lights(screen),
                    );
                    layer.fill(tiny_skia::Color::from_rgba8(DARK.r, DARK.g, DARK.b, DARK.a));
                    centers.for_each(|at| {
                        layer.draw_pixmap(
                            at.x - radius,
                            at.y - radius,
                            light.as_ref(),
                            &erase,
                            same,
                            None,
                        )
                    });
                    target.draw_pixmap(0, 0, layer.as_ref(), &sprite, same, None);
                }
                (Kind::NineSlice, _) => {
                    for (part, place) in nine_parts(&workload.picture, shape.rect) {
                        let onto = |area| {
                            Transform::from_bbox(rect(area, 0.0).to_non_zero_rect().unwrap())
                        };
                        let stretch = onto(place).pre_concat(onto(part).invert().unwrap());
                        paint.shader = Pattern::new(
                            picture.as_ref(),
                            SpreadMode::Pad,
                            FilterQuality::Nearest,
                            1.0,
                            stretch,
                        );
                        target.fill_rect(rect(place, 0.0), &paint, same, None);
                    }
                }
                (Kind::Sprite(_), _) => {
                    target.draw_pixmap(0, 0, picture.as_ref(), &sprite, placed.unwrap(), None)
                }
                (Kind::Tiles, _) => tile_corners(shape.rect.top_left(), screen).for_each(|at| {
                    target.draw_pixmap(at.x, at.y, picture.as_ref(), &sprite, same, None)
                }),
                (Kind::Line { width }, Some(path)) => {
                    target.stroke_path(path, &paint, &stroke(width), same, None)
                }
                (
                    Kind::CircleOutline
                    | Kind::EllipseOutline
                    | Kind::RectOutline
                    | Kind::Arc
                    | Kind::Bezier
                    | Kind::AntialiasedLine,
                    Some(path),
                ) => target.stroke_path(path, &paint, &stroke(1), same, None),
                (_, Some(path)) => target.fill_path(path, &paint, FillRule::EvenOdd, same, None),
                (_, None) => target.fill_rect(rect(shape.rect, 0.0), &paint, same, None),
            }
        }
    }))
}
