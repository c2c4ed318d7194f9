//! vello_cpu, on one thread. It records shapes and draws them at the end, so the clock covers both.

use std::sync::Arc;

use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, BezPath, Ellipse, Rect, RoundedRect, Shape as _, Stroke};
use vello_cpu::peniko::{BlendMode, Compose, Extend, Fill, ImageQuality, ImageSampler, Mix};
use vello_cpu::{
    Image, ImageSource, Pixmap, PixmapMut, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use super::{
    Job, arc_curves, corner_radius, nine_parts, pattern_tile, placement, premultiplied, soft_disc,
    tile_corners, triangle_texture,
};
use crate::workloads::{Kind, Pose, Shape, Workload};

fn image(picture: &roundel::Image, extend: Extend) -> Image {
    let mut pixmap = Pixmap::new(picture.width() as u16, picture.height() as u16);
    pixmap.data_as_u8_slice_mut().copy_from_slice(&premultiplied(picture));
    pixmap.recompute_may_have_transparency();
    let sampler =
        ImageSampler { x_extend: extend, y_extend: extend, quality: ImageQuality::Low, alpha: 1.0 };
    Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler }
}

fn rect(rect: roundel::Rect) -> Rect {
    Rect::from_origin_size(
        (f64::from(rect.x), f64::from(rect.y)),
        (f64::from(rect.width), f64::from(rect.height)),
    )
}

fn path(kind: Kind, shape: &Shape) -> BezPath {
    let area = rect(shape.rect);
    match kind {
        Kind::Circle | Kind::Ellipse => Ellipse::from_rect(area).to_path(0.25),
        Kind::CircleOutline | Kind::EllipseOutline => {
            Ellipse::from_rect(area.inset(-0.5)).to_path(0.25)
        }
        Kind::RectOutline => area.inset(-0.5).to_path(0.25),
        Kind::RoundedRect => {
            RoundedRect::from_rect(area, f64::from(corner_radius(shape.rect))).to_path(0.25)
        }
        Kind::Pie | Kind::Arc => {
            let (mut path, curves) =
                (BezPath::new(), arc_curves(shape.rect).map(|curve| curve.map(<(f64, f64)>::from)));
            path.move_to(curves[0][0]);
            curves.into_iter().for_each(|[_, first, second, to]| path.curve_to(first, second, to));
            if kind == Kind::Pie {
                path.line_to(area.center());
            }
            path
        }
        Kind::Bezier => {
            let (mut path, at) = (
                BezPath::new(),
                Vec::from_iter(
                    shape.points.iter().map(|at| <(f64, f64)>::from(at.as_dvec2() + 0.5)),
                ),
            );
            path.move_to(at[0]);
            match at[1..] {
                [first, second, to] => path.curve_to(first, second, to),
                _ => path.quad_to(at[1], at[2]),
            }
            path
        }
        _ => {
            let mut path = BezPath::new();
            for (index, point) in shape.points.iter().enumerate() {
                let point = (f64::from(point.x) + 0.5, f64::from(point.y) + 0.5);
                if index == 0 { path.move_to(point) } else { path.line_to(point) }
            }
            path
        }
    }
}

pub fn job(workload: &Workload, screen: roundel::Point) -> Option<Job<'_>> {
    let kind = workload.kind;
    if matches!(
        kind,
        Kind::Text
            | Kind::Flood
            | Kind::Palette { .. }
            | Kind::Balls
            | Kind::Sprite(Pose::Swapped | Pose::Faded | Pose::Keyed | Pose::Silhouette)
            | Kind::Function
            | Kind::Bands
            | Kind::Indexed
            | Kind::StyledText(_)
            | Kind::LightLayer
    ) {
        return None;
    }
    // Erasing and replacing need a layer of their own here, which is not the same job.
    let blend_mode = match workload.mode {
        roundel::BlendMode::Normal => BlendMode::default(),
        roundel::BlendMode::Add => BlendMode::new(Mix::Normal, Compose::Plus),
        roundel::BlendMode::Multiply => BlendMode::new(Mix::Multiply, Compose::SrcOver),
        _ => return None,
    };
    let (width, height) = (screen.x as u16, screen.y as u16);
    let (mut context, mut resources) = (RenderContext::new(width, height), Resources::new());
    let picture = image(
        &workload.picture,
        if kind == Kind::TexturedTriangle { Extend::Repeat } else { Extend::Pad },
    );
    let prepare = |shape: &Shape| {
        let tile =
            (kind == Kind::Pattern).then(|| image(&pattern_tile(shape.color), Extend::Repeat));
        let tile = tile.or_else(|| {
            (kind == Kind::SoftCircle)
                .then(|| image(&soft_disc(shape.rect.width / 2, shape.color), Extend::Pad))
        });
        (path(kind, shape), tile, placement(workload, shape))
    };
    let prepared: Vec<_> = workload.shapes.iter().map(prepare).collect();
    Some(Box::new(move |target, range| {
        context.reset();
        context.set_aliasing_threshold((kind != Kind::AntialiasedLine).then_some(128));
        context.set_blend_mode(blend_mode);
        context.set_fill_rule(Fill::EvenOdd);
        context.set_stroke(Stroke::new(if let Kind::Line { width } = kind {
            width.into()
        } else {
            1.0
        }));
        if kind == Kind::TexturedTriangle {
            context.set_paint_transform(Affine::new(triangle_texture().to_cols_array()));
        }
        for (shape, (path, tile, placed)) in
            workload.shapes[range.clone()].iter().zip(&prepared[range])
        {
            let roundel::Color { r, g, b, a } = shape.color;
            match tile {
                Some(tile) => context.set_paint(tile.clone()),
                None if placed.is_some()
                    || matches!(kind, Kind::TexturedTriangle | Kind::NineSlice) =>
                {
                    context.set_paint(picture.clone())
                }
                None => context.set_paint(AlphaColor::from_rgba8(r, g, b, a)),
            }
            match (kind, placed) {
                (Kind::Tiles, Some((_, area))) => {
                    for corner in tile_corners(shape.rect.top_left(), screen) {
                        context.set_transform(Affine::translate((
                            f64::from(corner.x),
                            f64::from(corner.y),
                        )));
                        context.fill_rect(&rect(*area));
                    }
                }
                (_, Some((affine, area))) => {
                    context.set_transform(Affine::new(affine.to_cols_array()));
                    context.fill_rect(&rect(*area));
                }
                (Kind::SoftCircle, _) => {
                    context.set_paint_transform(Affine::translate(
                        rect(shape.rect).origin().to_vec2(),
                    ));
                    context.fill_rect(&rect(shape.rect));
                }
                (Kind::NineSlice, _) => {
                    for (part, place) in nine_parts(&workload.picture, shape.rect) {
                        let onto = |area: Rect| {
                            Affine::new([area.width(), 0.0, 0.0, area.height(), area.x0, area.y0])
                        };
                        context.set_paint_transform(onto(rect(place)) * onto(rect(part)).inverse());
                        context.fill_rect(&rect(place));
                    }
                }
                (Kind::Clear | Kind::Rect | Kind::Pattern, _) => {
                    context.fill_rect(&rect(shape.rect))
                }
                (
                    Kind::Line { .. }
                    | Kind::Arc
                    | Kind::Bezier
                    | Kind::AntialiasedLine
                    | Kind::CircleOutline
                    | Kind::EllipseOutline
                    | Kind::RectOutline,
                    _,
                ) => context.stroke_path(path),
                _ => context.fill_path(path),
            }
        }
        context.flush();
        let settings =
            RasterizerSettings { target_init: TargetInit::SrcOver, ..Default::default() };
        context.render_with(
            PixmapMut::new(width, height, target.bytes()).unwrap(),
            &mut resources,
            settings,
        );
    }))
}
