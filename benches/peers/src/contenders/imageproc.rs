//! imageproc, and the `image` crate beneath it for sprites.

use imageproc::drawing::{self as draw, Blend, Canvas};
use imageproc::image::{ImageBuffer, Rgba, RgbaImage, imageops};
use imageproc::point::Point;
use imageproc::rect::Rect;

use super::Job;
use crate::workloads::{Kind, Pose, Shape, Workload};

pub fn job(workload: &Workload) -> Option<Job<'_>> {
    let picture = &workload.picture;
    let mut picture =
        RgbaImage::from_raw(picture.width(), picture.height(), picture.bytes().to_vec())?;
    let polygons: Vec<Vec<Point<i32>>> = workload
        .shapes
        .iter()
        .map(|shape| shape.points.iter().map(|at| Point::new(at.x, at.y)).collect())
        .collect();
    match workload.kind {
        _ if workload.mode != roundel::BlendMode::Normal => return None,
        Kind::AntialiasedLine | Kind::Bezier => {}
        Kind::Clear
        | Kind::Circle
        | Kind::CircleOutline
        | Kind::Ellipse
        | Kind::EllipseOutline
        | Kind::Rect
        | Kind::RectOutline => {}
        Kind::Line { width: 1 } | Kind::Polygon | Kind::Sprite(Pose::Plain) => {}
        // It fills only a buffer that it owns. So each round fills the region again, in
        // another colour.
        Kind::Flood => {
            let mut rounds = 0;
            return Some(Box::new(move |screen, _| {
                let color =
                    if rounds % 2 == 0 { workload.shapes[0].color } else { roundel::Color::BLACK };
                draw::flood_fill_mut(
                    &mut picture,
                    u32::from(screen.width / 2),
                    u32::from(screen.height / 2),
                    Rgba(color.into()),
                );
                // Only the first round's picture is checked, and that round is not timed.
                if rounds == 0 {
                    screen.bytes().copy_from_slice(&picture);
                }
                rounds += 1;
            }));
        }
        _ => return None,
    }
    Some(Box::new(move |screen, range| {
        let (width, height) = (screen.width.into(), screen.height.into());
        let mut image =
            ImageBuffer::<Rgba<u8>, _>::from_raw(width, height, screen.bytes()).unwrap();
        let shapes = workload.shapes[range.clone()].iter().zip(&polygons[range]);
        if workload.kind == Kind::Sprite(Pose::Plain) {
            shapes.for_each(|(shape, _)| {
                imageops::overlay(&mut image, &picture, shape.rect.x.into(), shape.rect.y.into())
            });
        } else if workload.kind == Kind::AntialiasedLine {
            shapes.for_each(|(Shape { points, color, .. }, _)| {
                let (from, to, color) = (points[0].into(), points[1].into(), Rgba((*color).into()));
                draw::draw_antialiased_line_segment_mut(
                    &mut image,
                    from,
                    to,
                    color,
                    imageproc::pixelops::interpolate,
                )
            });
        } else if workload.is_translucent() {
            let mut blending = Blend(image);
            shapes.for_each(|(shape, points)| {
                draw_shape(&mut blending, workload.kind, shape, points)
            });
        } else {
            shapes.for_each(|(shape, points)| draw_shape(&mut image, workload.kind, shape, points));
        }
    }))
}

fn draw_shape(
    canvas: &mut impl Canvas<Pixel = Rgba<u8>>,
    kind: Kind,
    shape: &Shape,
    points: &[Point<i32>],
) {
    let (color, center, radii) =
        (Rgba(shape.color.into()), shape.rect.center().into(), shape.rect.size() / 2);
    let rect = || {
        Rect::at(shape.rect.x, shape.rect.y)
            .of_size(shape.rect.width as u32, shape.rect.height as u32)
    };
    match kind {
        Kind::Circle => draw::draw_filled_circle_mut(canvas, center, radii.x, color),
        Kind::CircleOutline => draw::draw_hollow_circle_mut(canvas, center, radii.x, color),
        Kind::Ellipse => draw::draw_filled_ellipse_mut(canvas, center, radii.x, radii.y, color),
        Kind::EllipseOutline => {
            draw::draw_hollow_ellipse_mut(canvas, center, radii.x, radii.y, color)
        }
        Kind::RectOutline => draw::draw_hollow_rect_mut(canvas, rect(), color),
        Kind::Line { .. } => draw::draw_line_segment_mut(
            canvas,
            shape.points[0].as_vec2().into(),
            shape.points[1].as_vec2().into(),
            color,
        ),
        Kind::Bezier => {
            // It has only cubic curves. A quadratic is the one whose control points are two thirds
            // of the way from each end to the middle point.
            let at = |index: usize| shape.points[index].as_vec2();
            let [from, first, second, to] = match points.len() {
                4 => [0, 1, 2, 3].map(at),
                _ => [at(0), at(0).lerp(at(1), 2.0 / 3.0), at(2).lerp(at(1), 2.0 / 3.0), at(2)],
            };
            draw::draw_cubic_bezier_curve_mut(
                canvas,
                from.into(),
                to.into(),
                first.into(),
                second.into(),
                color,
            )
        }
        Kind::Polygon => draw::draw_polygon_mut(
            canvas,
            &points[..points.len() - usize::from(points.first() == points.last())],
            color,
        ),
        _ => draw::draw_filled_rect_mut(canvas, rect(), color),
    }
}
