//! Every figure in the docs, drawn by the real code. `ROUNDEL_BLESS=1 cargo test figures`
//! makes them again.

use roundel::{
    Align, Camera3, Canvas, Color, Font, Headless, Image, Key, Mat4, Mesh, Point, Rect, Sprite,
    Surface, Text, Vec2, Vec3, Vertex,
};

use crate::parse_scene_flags;
use crate::scenes::lab::grid::{FILLED, Grid, NEW, PAPER, TESTED, WALKER};
use crate::scenes::{ball, lab};
use crate::steps::Shape;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/figures");

fn figure(name: &str, width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) {
    let mut image = Image::new(width, height).unwrap();
    image.canvas().clear(PAPER);
    draw(&mut image.canvas());
    image.check_golden(format!("{FOLDER}/{name}.png")).unwrap();
}

/// Draws an empty grid with a caption under it.
fn grid(
    canvas: &mut Canvas,
    corner: (i32, i32),
    cells: (i32, i32),
    cell: i32,
    caption: &str,
) -> Grid {
    let grid = Grid { corner: corner.into(), cells: cells.into(), cell };
    grid.draw(canvas);
    label(canvas, (grid.area().center().x, corner.1 + grid.area().height + 7), caption);
    grid
}

fn label(canvas: &mut Canvas, top_middle: (i32, i32), text: &str) {
    canvas.text(top_middle, Text::new(text).align(Align::Center).line_gap(3), Color::WHITE);
}

/// Shows what `draw` does to a buffer with a pixel for each cell.
fn magnify(canvas: &mut Canvas, grid: Grid, draw: impl FnOnce(&mut Canvas)) {
    let mut small = Image::new(grid.cells.x as u32, grid.cells.y as u32).unwrap();
    draw(&mut small.canvas());
    for (index, color) in (0..).zip(small.colors()) {
        grid.fill(canvas, Rect::new(index % grid.cells.x, index / grid.cells.x, 1, 1), color);
    }
}

fn show(canvas: &mut Canvas, grid: Grid, shape: Shape) {
    magnify(canvas, grid, |small| shape.fill(small, FILLED[0]));
    grid.draw_ideal(canvas, shape);
}

#[test]
fn spans() {
    figure("spans", 580, 190, |canvas| {
        let rows = grid(canvas, (234, 10), (7, 5), 16, "a circle on 7 by 5 pixels");
        let memory = grid(canvas, (10, 140), (35, 1), 16, "the same pixels in memory: five spans");
        for span in
            Shape::Circle(Point::new(3, 2), 2).steps().into_iter().flat_map(|step| step.spans)
        {
            let color = [TESTED, WALKER, FILLED[1], NEW, FILLED[0]][span.y as usize];
            rows.fill(canvas, span, color);
            memory.fill(canvas, Rect::new(7 * span.y + span.x, 0, span.width, 1), color);
        }
    });
}

#[test]
fn circles() {
    figure("circle-walk", 520, 262, |canvas| {
        let circle = Shape::Circle(Point::new(0, 10), 10);
        let walk = grid(canvas, (14, 10), (11, 11), 20, "the walk and its midpoints");
        let steps = circle.steps();
        steps.iter().for_each(|step| walk.fill(canvas, Rect::at(step.pixel, (1, 1)), FILLED[0]));
        walk.draw_ideal(canvas, circle);
        steps.iter().for_each(|step| walk.mark(canvas, step.tested[0]));

        let whole = grid(canvas, (290, 15), (21, 21), 10, "");
        label(canvas, (395, 238), "own rows (green) and\nmirrored rows (blue)");
        let steps = Shape::Circle(Point::splat(10), 10).steps();
        for step in &steps {
            let own = |span: &Rect| (span.y - 10).abs() > 7;
            step.spans
                .iter()
                .for_each(|span| whole.fill(canvas, *span, FILLED[usize::from(own(span))]));
        }
        steps.iter().for_each(|step| whole.fill(canvas, Rect::at(step.pixel, (1, 1)), WALKER));
    });
    figure("circles-wrong", 580, 156, |canvas| {
        let right = grid(canvas, (10, 10), (13, 13), 9, "midpoint");
        magnify(canvas, right, |small| small.fill_circle((6, 6), 6, FILLED[0]));
        for (x, caption, limit) in
            [(157, "<= r*r", 36), (304, "< r*r", 35), (451, "<= r*r + r", 42)]
        {
            let wrong = grid(canvas, (x, 10), (13, 13), 9, caption);
            magnify(canvas, wrong, |small| {
                small.fill_circle((6, 6), 6, FILLED[0]);
                for at in (0..169).map(|index| Point::new(index % 13, index / 13)) {
                    let (in_wrong, in_right) =
                        ((at - 6).length_squared() <= limit, small.pixel(at) == Some(FILLED[0]));
                    if in_wrong != in_right {
                        small.set_pixel(at, if in_wrong { TESTED } else { Color::hex(0x505878) });
                    }
                }
            });
        }
    });
    figure("circles-even", 520, 150, |canvas| {
        for (x, width, height) in [(10, 9, 9), (140, 8, 8), (258, 21, 8)] {
            let grid = grid(
                canvas,
                (x, 118 - 12 * height),
                (width, height),
                12,
                &format!("{width} by {height}"),
            );
            show(canvas, grid, Shape::Ellipse(Rect::new(0, 0, width, height)));
        }
    });
}

#[test]
fn lines() {
    figure("lines", 560, 230, |canvas| {
        let line = Shape::Line(Point::ZERO, Point::new(11, 4));
        let steps = grid(canvas, (172, 10), (12, 5), 18, "each step passes one side of a midpoint");
        show(canvas, steps, line);
        line.steps().iter().take(11).for_each(|step| steps.mark(canvas, step.tested[0]));
        let (from, to) = (Point::new(-4, 0), Point::new(7, 1));
        for (x, start, caption) in
            [(60, from, "skipping steps"), (356, Point::ZERO, "moving the end: wrong")]
        {
            let clip = grid(canvas, (x, 156), (8, 2), 18, caption);
            magnify(canvas, clip, |small| small.line(start, to, FILLED[0]));
            clip.draw_ideal(canvas, Shape::Line(from, to));
        }
    });
}

#[test]
fn triangles() {
    figure("triangles", 520, 236, |canvas| {
        let shared = grid(
            canvas,
            (20, 10),
            (8, 8),
            24,
            "a centre on the edge goes\nto the shape on its right",
        );
        let halves = [[(0, 0), (8, 0), (8, 8)], [(0, 0), (8, 8), (0, 8)]]
            .map(|half| Shape::Triangle(half.map(Point::from)));
        magnify(canvas, shared, |small| {
            halves.iter().zip(FILLED).for_each(|(half, color)| half.fill(small, color))
        });
        halves.into_iter().for_each(|half| shared.draw_ideal(canvas, half));
        (0..8).for_each(|step| shared.mark(canvas, Vec2::splat(f64::from(step) + 0.5)));

        let star = [(12, 0), (20, 24), (0, 9), (24, 9), (4, 24), (12, 0)].map(Point::from);
        let even_odd = grid(canvas, (300, 10), (24, 24), 8, "even-odd");
        magnify(canvas, even_odd, |small| small.fill_polygon(&star, FILLED[0]));
        canvas.polyline(&star.map(|point| even_odd.to_screen(point.as_dvec2())), 1, Color::WHITE);
    });
}

#[test]
fn blending() {
    figure("blending", 420, 166, |canvas| {
        let glass = NEW.with_alpha(110);
        let once = grid(canvas, (40, 10), (21, 21), 6, "each pixel once");
        magnify(canvas, once, |small| small.fill_circle((10, 10), 10, glass));
        let often = grid(canvas, (254, 10), (21, 21), 6, "four spans a step");
        magnify(canvas, often, |small| {
            for at in Shape::Circle(Point::ZERO, 10).steps().iter().filter_map(|step| step.pixel) {
                for (reach, y) in [(at.x, at.y), (at.x, -at.y), (-at.y, at.x), (-at.y, -at.x)] {
                    small.line((10 - reach, 10 + y), (10 + reach, 10 + y), glass);
                }
            }
        });
    });
}

#[test]
fn sprites() {
    figure("sprites", 580, 140, |canvas| {
        let flag = Image::from_rows(
            &["#rrrr..", "#ryrrrr", "#rrrr..", "#......", "#......"],
            &[('#', NEW), ('r', TESTED), ('y', WALKER)],
        )
        .unwrap();
        let sprite = Sprite::new(&flag);
        let poses = [
            ("plain", sprite, 2),
            ("flipped", sprite.flipped_x(true), 2),
            ("11 by 9", sprite.resized((11, 9)), 0),
            ("rotated", sprite.rotated(0.5), 2),
        ];
        for (x, (caption, pose, margin)) in (10..).step_by(114).zip(poses) {
            let grid = grid(canvas, (x, 10), (11, 11), 9, caption);
            magnify(canvas, grid, |small| small.sprite((margin, margin + 1), pose));
        }
        let glyph = grid(canvas, (470, 12), (8, 8), 12, "a glyph");
        magnify(canvas, glyph, |small| small.text((0, 0), "R", FILLED[1]));
    });
}

#[test]
fn rows() {
    figure("rows", 580, 170, |canvas| {
        let long = grid(
            canvas,
            (10, 10),
            (40, 4),
            14,
            "a span of 30 (top) as vectors of 8: head, aligned middle, tail",
        );
        for (row, start, length, color) in [
            (0, 5, 30, FILLED[0]),
            (1, 5, 8, WALKER),
            (2, 8, 8, NEW),
            (2, 16, 8, FILLED[1]),
            (2, 24, 8, NEW),
            (3, 27, 8, WALKER),
        ] {
            long.fill(canvas, Rect::new(start, row, length, 1), color);
        }
        let masked = grid(
            canvas,
            (10, 104),
            (40, 2),
            14,
            "a row of text (top) as whole vectors under a mask",
        );
        magnify(canvas, masked, |small| {
            small.clipped(Rect::new(0, 0, 40, 1)).text((4, -2), "MASK", FILLED[0])
        });
        (0..4).for_each(|vector| {
            masked.fill(
                canvas,
                Rect::new(4 + 8 * vector, 1, 8, 1),
                [NEW, FILLED[1]][vector as usize % 2],
            )
        });
    });
}

#[test]
fn ticks() {
    figure("ticks", 520, 190, |canvas| {
        for (left, interpolates, caption) in [(20, false, "raw ticks"), (280, true, "interpolated")]
        {
            let mut run = super::start(
                ball::scene(parse_scene_flags(
                    "--size 440x16 --radius 8 --position 8,8 --velocity 600,0",
                )),
                5,
            );
            for frame in 0..18 {
                // Six frames to a tick.
                run.run(u64::from(frame % 6 == 0)).unwrap();
                canvas.sprite(
                    (left, 8 + 8 * frame),
                    &run.frame_between(if interpolates { f64::from(frame % 6) / 6.0 } else { 1.0 }),
                );
            }
            label(canvas, (left + 110, 160), &format!("{caption}\n(a row for each frame)"));
        }
    });
}

#[test]
fn scaling() {
    figure("scaling", 480, 176, |canvas| {
        let mut frame = Image::new(12, 12).unwrap();
        frame
            .canvas()
            .fill_rect(Rect::new(0, 0, 12, 12), roundel::Pattern::dither(128, NEW, FILLED[0]));
        for (x, side, caption) in
            [(50, 24, "2 times, with bars"), (300, 28, "stretched 2.33 times")]
        {
            let window = grid(canvas, (x, 8), (28, 28), 5, caption);
            magnify(canvas, window, |small| {
                small.clear(Color::BLACK);
                small.sprite(
                    Point::splat((28 - side) / 2),
                    Sprite::new(&frame).resized((side, side)),
                );
            });
        }
    });
}

#[test]
fn architecture() {
    let stages = [
        ("events", "host/", 0),
        ("input", "simulation/", 1),
        ("update", "your Game", 2),
        ("draw", "your Game", 2),
        ("spans", "raster/", 3),
        ("rows", "draw/rows/", 3),
        ("shader", "shaders/", 0),
        ("screen", "present/", 0),
    ];
    figure("architecture", 580, 150, |canvas| {
        let place = |index: i32| {
            Rect::new(
                12 + 146 * if index < 4 { index } else { 7 - index },
                12 + 82 * (index / 4),
                118,
                44,
            )
        };
        for (index, (name, home, layer)) in (0..).zip(stages) {
            let area = place(index);
            if index < 7 {
                let toward = (place(index + 1).center() - area.center()).signum();
                let tip = place(index + 1).center() - toward * (area.size() / 2 + 1);
                canvas.thick_line(area.center(), tip - 6 * toward, 2, Color::WHITE);
                canvas.fill_triangle(
                    [
                        tip,
                        tip - 9 * toward + 6 * toward.perp(),
                        tip - 9 * toward - 6 * toward.perp(),
                    ],
                    Color::WHITE,
                );
            }
            canvas.fill_rounded_rect(
                area,
                5,
                [Color::hex(0x38406e), Color::hex(0x6a4bb0), FILLED[1], FILLED[0]][layer],
            );
            canvas.text(
                (area.center().x, area.y + 7),
                Text::new(name).scale(2).align(Align::Center),
                Color::WHITE,
            );
            label(canvas, (area.center().x, area.y + 30), home);
        }
    });
}

#[test]
fn depth() {
    let checks = Image::from_rows(&["#o", "o#"], &[('#', FILLED[0]), ('o', Color::WHITE)]).unwrap();
    let mut square =
        Mesh::grid(1, 1, |uv| Vec3::new(2.0 * uv.x - 1.0, 0.6 - 1.2 * uv.y, 2.0 * uv.y - 4.2));
    square.vertices.iter_mut().for_each(|vertex| vertex.uv *= 3.0);
    let corners = [(0.0, 1.0, -3.0), (-1.3, -0.8, -3.0), (1.3, -0.8, -3.0)];
    let colored = corners.into_iter().zip([Color::RED, Color::GREEN, Color::BLUE]);
    let vertices = colored.map(|(at, color)| Vertex::new(at).with_color(color)).collect();
    let triangle = Mesh { vertices, triangles: vec![[0, 1, 2]] };
    let panels = [
        ("weights", &triangle, Surface::new()),
        ("affine", &square, Surface::textured(&checks).affine(true)),
        ("corrected", &square, Surface::textured(&checks)),
        ("depth", &square, Surface::new()),
    ];
    figure("depth", 680, 150, |canvas| {
        for (left, (name, mesh, surface)) in (8..).step_by(168).zip(panels) {
            let viewport = Rect::new(left, 8, 160, 120);
            canvas.space(
                Camera3::new(Vec3::ZERO, Vec3::NEG_Z).field_of_view(0.72).viewport(viewport),
                |space| {
                    space.mesh(mesh, Mat4::IDENTITY, surface);
                    if name == "depth" {
                        space.show_depth(2.2..5.0);
                    }
                },
            );
            label(canvas, (viewport.center().x, 135), name);
        }
    });
}

#[test]
fn the_gallerys_second_page() {
    let mut run = Headless::new(crate::scenes::gallery::scene().unwrap()).unwrap();
    run.tap(Key::Space).run(60).unwrap().check_golden(format!("{FOLDER}/toolkit.png")).unwrap();
}

#[test]
fn fonts() {
    figure("fonts", 656, 196, |canvas| {
        let mut top = 8;
        for (font, scale, columns) in [(Font::built_in(), 1, 64), (Font::small(), 2, 64)] {
            let pitch = (font.glyph_size() * scale + 2).max(Point::splat(10));
            for (index, character) in (0..).zip(font.characters()) {
                let at = Point::new(8, top) + Point::new(index % columns, index / columns) * pitch;
                canvas.text(
                    at,
                    Text::new(character.to_string()).font(font).scale(scale),
                    Color::WHITE,
                );
            }
            top += (font.characters().len() as i32 / columns + 2) * pitch.y;
        }
    });
}

#[test]
fn the_lab() {
    let mut run = Headless::new(lab::scene()).unwrap();
    run.tap(Key::Right)
        .tap(Key::Right)
        .run(1)
        .unwrap()
        .check_golden(format!("{FOLDER}/lab.png"))
        .unwrap();
}
