//! A biplane with roundels on its wings. Its nose points along `z`.

use std::f64::consts::{FRAC_PI_2, TAU};

use roundel::{Color, Image, Mat4, Mesh, Rect, Result, Vec3, math};

/// The parts of the texture.
const SIDE: i32 = 128;
const WING: Rect = Rect::new(0, 0, 128, 28);
const BODY: Rect = Rect::new(0, 28, 64, 64);
const TAIL: Rect = Rect::new(64, 28, 32, 32);
const PROPELLER: Rect = Rect::new(96, 28, 32, 32);
const WOOD: Rect = Rect::new(64, 60, 16, 16);
const WHEEL: Rect = Rect::new(80, 60, 16, 16);

const YELLOW: Color = Color::hex(0xf2c230);
const RED: Color = Color::hex(0xd8342c);
const BLUE: Color = Color::hex(0x23449c);
const BROWN: Color = Color::hex(0x8a5a2e);
const DARK: Color = Color::hex(0x24222a);

pub fn texture() -> Result<Image> {
    let mut image = Image::new(SIDE, SIDE)?;
    let mut canvas = image.canvas();
    let ribs = |x: i32, _| if x % 8 == 0 { Color::hex(0xc8961e) } else { YELLOW };
    canvas.fill_rect(WING, ribs);
    for x in [18, 109] {
        for (radius, color) in [(11, BLUE), (7, Color::WHITE), (3, RED)] {
            canvas.fill_circle((x, 14), radius, color);
        }
    }
    // The body is wrapped from its belly round, and runs from the nose down to the tail.
    canvas.fill_rect(BODY, BLUE);
    canvas.fill_rect(Rect { height: 19, ..BODY }, |x: i32, y: i32| {
        if (x / 4 + y / 4) % 2 == 0 { RED } else { Color::WHITE }
    });
    canvas.fill_rect(Rect { height: 9, ..BODY }, Color::hex(0xb4b8c0));
    for x in [15, 47] {
        canvas.fill_rect(Rect::new(x, BODY.y + 21, 2, 43), Color::WHITE);
    }
    canvas.fill_ellipse(Rect::new(25, BODY.y + 31, 14, 9), DARK);

    canvas.fill_rect(TAIL, |_, y: i32| [RED, Color::WHITE, BLUE][((y - TAIL.y) / 11) as usize]);
    canvas.fill_rect(WOOD, BROWN);
    canvas.fill_rect(WHEEL, DARK);
    for y in [0, 13] {
        canvas.fill_rect(Rect::new(WHEEL.x, WHEEL.y + y, 16, 3), Color::WHITE);
    }
    // All but the blades is cut out.
    for x in [0, 16] {
        canvas.fill_ellipse(Rect::new(PROPELLER.x + x, PROPELLER.y + 13, 16, 5), BROWN);
    }
    Ok(image)
}

pub fn mesh() -> Mesh {
    let mut plane = Mesh::default();
    let mut add = |part: Mesh, region: Rect, size: [f64; 3], turn: Mat4, place: [f64; 3]| {
        let mut part = part.transformed(
            Mat4::from_translation(place.into()) * turn * Mat4::from_scale(size.into()),
        );
        for vertex in &mut part.vertices {
            vertex.uv = (region.top_left().as_dvec2() + vertex.uv * region.size().as_dvec2())
                / f64::from(SIDE);
        }
        plane.append(&part);
    };
    let (level, about) = (Mat4::IDENTITY, math::rotation);
    let body = [
        (0.0, 0.72),
        (0.13, 0.66),
        (0.17, 0.5),
        (0.17, 0.2),
        (0.15, -0.1),
        (0.1, -0.5),
        (0.04, -0.85),
        (0.0, -0.88),
    ];
    add(lathed(10, &body), BODY, [0.9, 1.05, 1.0], level, [0.0; 3]);
    add(wing(), WING, [1.9, 0.03, 0.42], level, [0.0, 0.32, 0.3]);
    add(wing(), WING, [1.7, 0.03, 0.38], level, [0.0, -0.12, 0.22]);
    add(Mesh::cube(), TAIL, [0.66, 0.02, 0.2], level, [0.0, 0.02, -0.76]);
    add(
        Mesh::cube(),
        TAIL,
        [0.02, 0.22, 0.28],
        about(Vec3::X, FRAC_PI_2 - 0.2),
        [0.0, 0.16, -0.77],
    );
    for side in [-1.0, 1.0] {
        for z in [0.16, 0.36] {
            add(
                Mesh::cube(),
                WOOD,
                [0.025, 0.44, 0.025],
                about(Vec3::X, 0.18),
                [0.5 * side, 0.1, z],
            );
        }
        add(
            Mesh::cube(),
            WOOD,
            [0.025, 0.26, 0.04],
            about(Vec3::Z, 0.4 * side),
            [0.14 * side, -0.25, 0.38],
        );
        let wheel = lathed(10, &[(0.0, 0.03), (0.1, 0.025), (0.1, -0.025), (0.0, -0.03)]);
        add(wheel, WHEEL, [1.0; 3], about(Vec3::Y, FRAC_PI_2), [0.21 * side, -0.37, 0.38]);
        // The propeller is one flat square, so it has a face for each side.
        let square = Mesh::grid(1, 1, |uv| Vec3::new(side * (uv.x - 0.5), 0.5 - uv.y, 0.0));
        add(square, PROPELLER, [0.7; 3], about(Vec3::Z, 0.7), [0.0, 0.0, 0.71]);
    }
    plane
}

/// A cube whose four thin sides show only the texture's edge.
fn wing() -> Mesh {
    let mut wing = Mesh::cube();
    for vertex in wing.vertices.iter_mut().filter(|vertex| vertex.normal.y == 0.0) {
        vertex.uv.y = 0.0;
    }
    wing
}

/// Turns an outline, of radii and places along `z`, about that axis.
fn lathed(sides: u16, outline: &[(f64, f64)]) -> Mesh {
    let rows = outline.len() as u16 - 1;
    Mesh::grid(sides, rows, |uv| {
        let (radius, z) = outline[(uv.y * f64::from(rows)).round() as usize];
        let around = radius * math::direction(TAU * uv.x);
        (around.y, -around.x, z)
    })
    .smoothed(1.0)
}
