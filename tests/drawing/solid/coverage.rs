//! Which pixels triangles cover.

use fastrand::Rng;
use roundel::{BlendMode, Color, Image, Mat4, Mesh, Point, Position, Surface, Vec2, Vec3, Vertex};

use super::rays::{Eye, SIZE, ball, pixels, point, random_transform};
use crate::harness::{Wide, cases, check_colors, wide};

/// A triangle that the straight camera sees at some points of its picture, at random distances.
fn triangle_at(rng: &mut Rng, points: [Vec2; 3]) -> Mesh {
    let place = |at| Vertex::new(Eye::STRAIGHT.unproject(at, 1.0 + 9.0 * rng.f64()));
    Mesh { vertices: points.map(place).into(), triangles: vec![[0, 1, 2]] }
}

#[test]
fn a_pixel_is_in_if_its_centre_is_under_the_top_left_rule() {
    let camera = Eye::STRAIGHT.camera().viewport(roundel::Rect::at(Point::ZERO, SIZE));
    for seed in 0..cases(1500) {
        let rng = &mut Rng::with_seed(seed);
        // Half pixels put many centres exactly on edges.
        let (step, reach) =
            (rng.choice([1, 128]).unwrap(), rng.choice([2, 8, 16, 60, 900_000]).unwrap());
        let center = Point::new(rng.i32(0..SIZE.x), rng.i32(0..SIZE.y));
        let mut offset = || rng.i32(-256 * reach..256 * reach) / step * step;
        let corners = [0; 3].map(|_| 256 * center + Point::new(offset(), offset()));
        let mesh = triangle_at(rng, corners.map(|corner| corner.as_dvec2() / 256.0));
        let covers = |(x, y): Wide| {
            // The rule is the same as nudging the centre right, and far less down.
            let (x, y) = (256 * x + 128, 256 * y + 128);
            let sides = [0, 1, 2].map(|at| {
                let (from, to) = (wide(corners[at]), wide(corners[(at + 1) % 3]));
                let area = (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0);
                let nudge = (to.0 - from.0) - ((to.1 - from.1) << 40);
                if area == 0 { nudge.signum() } else { area.signum() }
            });
            sides == [1; 3] || sides == [-1; 3]
        };
        let is_in_view =
            |(x, y): Wide| (0..SIZE.x.into()).contains(&x) && (0..SIZE.y.into()).contains(&y);
        let color = Color::hex(rng.u32(..)).with_alpha(rng.choice([255, 99]).unwrap());
        let surface = Surface::from(color).two_sided(true);
        check_colors(
            rng,
            wide(center),
            &format!("seed {seed}"),
            |canvas| canvas.space(camera, |space| space.mesh(&mesh, Mat4::IDENTITY, surface)),
            |pixel| (is_in_view(pixel) && covers(pixel)).then_some(color),
        );
    }
}

#[test]
fn snapped_triangles_and_wireframes_are_the_flat_shapes() {
    for seed in 0..cases(300) {
        let rng = &mut Rng::with_seed(seed);
        let points = [0; 3].map(|_| point(rng, 50.0).truncate() + 25.0);
        let (mesh, color) = (triangle_at(rng, points), Color::WHITE.with_alpha(99));
        let surface = Surface::from(color).two_sided(true);
        let drawn =
            |surface| Eye::STRAIGHT.render(|space| space.mesh(&mesh, Mat4::IDENTITY, surface));

        let mut flat = Eye::STRAIGHT.render(|_| {});
        flat.canvas().fill_triangle(points, color);
        assert_eq!(drawn(surface.snapped(true)), flat, "seed {seed}");

        let mut flat = Eye::STRAIGHT.render(|_| {});
        let holders = points.map(|point| (point + 1.0 / 512.0).floor().pixel().unwrap());
        flat.canvas().outline_polygon(&holders, color);
        assert_eq!(drawn(surface.wireframe(true)), flat, "seed {seed}");
    }
}

#[test]
fn a_clipped_wireframe_does_not_show_how_it_was_cut_up() {
    let corners = [(-1.0, -1.0, -2.0), (0.0, -1.0, 3.0), (1.0, -1.0, -2.0)];
    let mesh = Mesh { vertices: corners.map(Vertex::new).into(), triangles: vec![[0, 1, 2]] };
    let eye = Eye { near: 1.1, ..Eye::STRAIGHT };
    let wires =
        eye.render(|space| space.mesh(&mesh, Mat4::IDENTITY, Surface::new().wireframe(true)));
    let middle = (0..SIZE.y).filter(|&y| wires.pixel((SIZE.x / 2 + 3, y)) == Some(Color::WHITE));
    assert_eq!(Vec::from_iter(middle), [33, 42]);
}

/// How many of the mesh's front faces, and how many of its faces in all, cover each pixel.
fn face_counts(eye: &Eye, mesh: &Mesh, transform: Mat4) -> Image {
    eye.render(|space| {
        let mut adding = space.blended(BlendMode::Add);
        adding.mesh(mesh, transform, Color::rgb(1, 0, 0));
        adding.mesh(mesh, transform, Surface::from(Color::rgb(0, 1, 0)).two_sided(true));
    })
}

/// A convex solid is what lies behind all of its faces' planes. So where a ray enters and leaves it
/// does not depend on the edges between faces, and the pixels on those are checked too.
#[test]
fn a_closed_mesh_has_no_crack_and_no_doubled_pixel_from_any_angle() {
    let (shapes, mut opened, mut inside) = ([Mesh::cube(), ball(2), ball(5)], 0, 0);
    for seed in 0..cases(300) {
        let rng = &mut Rng::with_seed(seed);
        let distance = rng.choice([0.0, 0.6, 1.0, 1.3, 3.0]).unwrap();
        let (eye, transform) = (Eye::random(rng, distance), random_transform(rng));
        let mesh = rng.choice(&shapes).unwrap();
        let placed = mesh.clone().transformed(transform);
        let planes = Vec::from_iter(placed.triangles.iter().filter_map(|triangle| {
            let [a, b, c] =
                triangle.map(|at| placed.vertices[at as usize].position - eye.position());
            let normal = (b - a).cross(c - a);
            (normal.length() > 1e-9).then_some((normal, normal.dot(a)))
        }));
        let expected = |ray: Vec3| {
            let (mut enters, mut leaves) = (f64::MIN, f64::MAX);
            for (normal, offset) in &planes {
                match normal.dot(ray) {
                    slope @ ..0.0 => enters = enters.max(offset / slope),
                    slope => leaves = leaves.min(offset / slope),
                }
            }
            let [front, back] =
                [enters, leaves].map(|at| u8::from(enters < leaves && at >= eye.near));
            Color::rgb(front, front + back, 0)
        };
        let counts = face_counts(&eye, mesh, transform);
        for pixel in pixels() {
            let (allowed, drawn) =
                (eye.rays_around(pixel).map(expected), counts.pixel(pixel).unwrap());
            let is_certain = allowed.iter().all(|&count| count == allowed[0]);
            assert!(
                drawn == allowed[0] || (!is_certain && drawn.r <= 1),
                "seed {seed}: {pixel} is {drawn:?}"
            );
        }
        let has = |count: Color| counts.colors().any(|drawn| drawn == count);
        opened += u32::from(has(Color::rgb(1, 2, 0)) && has(Color::rgb(0, 1, 0)));
        inside += u32::from(counts.colors().all(|drawn| drawn == Color::rgb(0, 1, 0)));
    }
    assert!(
        opened > 20 && inside > 20,
        "the near plane opened {opened}, and {inside} were entered"
    );
}

/// However it is rounded, a ray that enters a closed mesh leaves it again. This holds for every
/// pixel.
#[test]
fn a_crumpled_mesh_has_as_many_fronts_as_backs_at_every_pixel() {
    let whole = ball(12);
    for seed in 0..cases(150) {
        let rng = &mut Rng::with_seed(seed);
        let (mut mesh, waves) = (whole.clone(), point(rng, 9.0));
        for vertex in &mut mesh.vertices {
            vertex.position *= 1.0 + 0.4 * vertex.position.dot(waves).sin();
        }
        // From the middle, there is one more back. Those walls pass the near plane, out of sight.
        let (distance, more_backs) = rng.choice([(4.0, 0), (0.0, 1)]).unwrap();
        let eye = Eye { near: 0.001, ..Eye::random(rng, distance) };
        let counts = face_counts(&eye, &mesh, Mat4::from_scale(point(rng, 0.5) + 1.0));
        assert!(counts.colors().all(|count| count.g == 2 * count.r + more_backs), "seed {seed}");
        assert!(counts.colors().any(|count| count.g > 0), "seed {seed}");
    }
}

#[test]
fn a_ground_of_any_size_reaches_the_horizon_and_no_further() {
    for side in [1e4, 1e6, 1e9, 1e12] {
        let ground =
            Mesh::grid(1, 1, |uv| Vec3::new(side * (uv.x - 0.5), -1.0, side * (uv.y - 0.5)));
        let counts = face_counts(&Eye::STRAIGHT, &ground, Mat4::IDENTITY);
        for pixel in pixels() {
            assert_eq!(
                counts.pixel(pixel).unwrap().r,
                u8::from(pixel.y >= SIZE.y / 2),
                "{side}: {pixel}"
            );
        }
    }
}
