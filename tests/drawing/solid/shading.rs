//! The colours of triangles.

use std::cell::RefCell;

use fastrand::Rng;
use roundel::{
    Color, Fragment, Image, Light, Mat4, Mesh, Point, Rect, Sprite, Surface, Vec2, Vec3, Vertex,
};

use super::rays::*;
use crate::harness::{cases, image_of};

#[test]
fn texture_light_fog_culling_and_depth_match_the_rays() {
    let mut counts = Point::ZERO;
    for seed in 0..cases(400) {
        let rng = &mut Rng::with_seed(seed);
        let distance = 3.0 * rng.f64();
        let (eye, mesh, transform) =
            (Eye::random(rng, distance), random_mesh(rng), random_transform(rng));
        let atlas = cut_out_image(rng, Point::new(13, 9));
        let region = Rect::new(rng.i32(-1..5), rng.i32(0..4), rng.i32(1..9), rng.i32(1..6));
        let sprite = random_pose(rng, Sprite::region(&atlas, region));
        let texture = (rng.u8(..4) > 0).then(|| flattened(sprite));
        let [color, ambient, tint, haze] = [0; 4].map(|_| Color::hex(rng.u32(..)));
        let light = rng.bool().then_some(Light { toward: point(rng, 5.0), color, ambient });
        let (is_flat, is_two_sided, fog) =
            (rng.u8(..3) == 0, rng.bool(), rng.bool().then_some(1.0..4.0));

        let surface = if texture.is_some() { Surface::textured(sprite) } else { Surface::new() };
        let surface = surface.tinted(tint).lit(light).flat(is_flat).two_sided(is_two_sided);
        let camera = fog.clone().map_or(eye.camera(), |fog| eye.camera().fog(haze, fog));
        let image = render(camera, |space| space.mesh(&mesh, transform, surface));

        let see_triangle = |ray: Vec3, index: usize| {
            let vertices = mesh.triangles[index].map(|at| mesh.vertices[at as usize]);
            let corners @ [a, b, c] = vertices.map(|it| transform.transform_point3(it.position));
            let (distance, weights) = eye.hit(ray, corners)?;
            let facing = (b - a).cross(c - a) * transform.determinant();
            let side = -facing.dot(ray).signum();
            let lit = |vertex: Vertex| {
                let own = transform.inverse().transpose().transform_vector3(vertex.normal);
                let normal = side * if is_flat || own == Vec3::ZERO { facing } else { own };
                let brightness = light.map_or(Vec3::splat(255.0), |light| {
                    levels(ambient)
                        .lerp(levels(color), normal.angle_between(light.toward).cos().max(0.0))
                });
                levels(vertex.color) * levels(tint) * brightness / (255.0 * 255.0)
            };
            let shares = if is_flat { Vec3::X } else { weights };
            let mut seen: Vec3 = (0..3).map(|at| shares[at] * lit(vertices[at])).sum();
            let mut place = Point::ZERO;
            if let Some(texture) = &texture {
                let uv: Vec2 = (0..3).map(|at| weights[at] * vertices[at].uv).sum();
                place = (uv * texture.size().as_dvec2()).floor().as_ivec2();
                let texel = texture.pixel(place.rem_euclid(texture.size())).unwrap();
                seen = if texel.a == 0 { Vec3::NAN } else { seen * levels(texel) / 255.0 };
            }
            if let Some(fog) = &fog {
                seen = seen.lerp(
                    levels(haze),
                    ((distance - fog.start) / (fog.end - fog.start)).clamp(0.0, 1.0),
                );
            }
            (side > 0.0 || is_two_sided).then_some((distance, ((index, place), seen)))
        };
        // Each stage rounds to a whole level.
        let tolerance = 0.51 + 0.5 * f64::from(texture.is_some()) + f64::from(fog.is_some());
        counts += check_sights(&image, &eye, tolerance, &format!("seed {seed}"), |ray| {
            let mut hits =
                Vec::from_iter((0..mesh.triangles.len()).filter_map(|at| see_triangle(ray, at)));
            hits.sort_by(|a, b| a.0.total_cmp(&b.0));
            // Rays that pass through different holes do not see the same thing.
            let holes = hits.iter().take_while(|hit| hit.1.1.is_nan());
            let path: Point = holes.map(|hit| 1000 * (hit.1.0.1 + 77)).sum();
            let solid = hits.iter().find(|hit| !hit.1.1.is_nan()).map_or(NOTHING, |hit| hit.1);
            ((solid.0.0, solid.0.1 + path), solid.1)
        });
    }
    assert!(counts.x > 200_000 && counts.y < counts.x / 20, "checked and unchecked: {counts}");
}

fn fragments(eye: &Eye, mesh: &Mesh, surface: Surface) -> Vec<Fragment> {
    let seen = RefCell::new(Vec::new());
    let keep = |fragment: Fragment| {
        seen.borrow_mut().push(fragment);
        Color::hex(fragment.triangle as u32 + 1)
    };
    let image = eye.render(|space| space.mesh(mesh, Mat4::IDENTITY, surface.shaded_by(&keep)));
    let mut painted = eye.render(|_| {});
    for fragment in &*seen.borrow() {
        painted.canvas().set_pixel(fragment.pixel, Color::hex(fragment.triangle as u32 + 1));
    }
    assert_eq!(image, painted, "the function is called for just the pixels that are drawn");
    seen.take()
}

#[test]
fn a_function_gets_the_weights_in_the_whole_triangle_even_if_that_is_clipped() {
    let mut count = 0;
    for seed in 0..cases(200) {
        let rng = &mut Rng::with_seed(seed);
        let (eye, mesh) = (Eye::random(rng, 1.0), random_mesh(rng));
        for Fragment { pixel, triangle, weights, distance, color, .. } in
            fragments(&eye, &mesh, Surface::new().two_sided(true))
        {
            let vertices = mesh.triangles[triangle].map(|at| mesh.vertices[at as usize]);
            let mixed: Vec3 = (0..3).map(|at| weights[at] * vertices[at].position).sum();
            let seen = eye.unproject(pixel.as_dvec2() + 0.5, distance);
            // The weights are `f32`s, and lose two more digits on a triangle that is seen edge on.
            let rounding = 1e-5 * vertices.iter().map(|it| it.position.distance(seen)).sum::<f64>();
            let pixel_size = seen.distance(eye.unproject(pixel.as_dvec2() + 1.5, distance));
            assert!(
                mixed.distance(seen) < pixel_size / 128.0 + rounding,
                "seed {seed}: {pixel} is {mixed}, not {seen}"
            );
            let mixed: Vec3 = (0..3).map(|at| weights[at] * levels(vertices[at].color)).sum();
            assert!(
                mixed.abs_diff_eq(levels(color), 0.51) && weights.min_element() > -1e-4,
                "seed {seed}"
            );
            count += 1;
        }
    }
    assert!(count > 100_000, "{count}");
}

#[test]
fn affine_weights_are_those_of_the_flat_picture() {
    let points = [Vec2::new(3.0, 2.0), Vec2::new(9.0, 40.0), Vec2::new(58.0, 11.0)];
    let vertices =
        [0, 1, 2].map(|at| Vertex::new(Eye::STRAIGHT.unproject(points[at], [1.0, 9.0, 3.0][at])));
    let mesh = Mesh { vertices: vertices.into(), triangles: vec![[0, 1, 2]] };
    let worst_slip = |is_affine| {
        let slip = |it: Fragment| {
            let mixed: Vec2 = (0..3).map(|at| it.weights[at] * points[at]).sum();
            mixed.distance(it.pixel.as_dvec2() + 0.5)
        };
        let all = fragments(&Eye::STRAIGHT, &mesh, Surface::new().affine(is_affine));
        all.into_iter().map(slip).reduce(f64::max).unwrap()
    };
    assert!(worst_slip(true) < 1e-4 && worst_slip(false) > 10.0);
}

/// The quads' edges pass exactly through pixel centres, where `uv` is 0 or 1 but for rounding.
#[test]
fn a_face_never_shows_its_neighbour_in_an_atlas_or_its_own_far_side() {
    let is_inner = |x, y| (3..7).contains(&x) && (3..7).contains(&y);
    let atlas = image_of(Point::splat(10), |x, y| {
        Some(if is_inner(x, y) { Color::GREEN } else { Color::RED })
    });
    let halves = Image::from_rows(&["go"], &[('g', Color::GREEN), ('o', Color::RED)]).unwrap();
    for seed in 0..cases(200) {
        let rng = &mut Rng::with_seed(seed);
        let size = Vec2::new(rng.i32(-20..20).into(), rng.i32(1..20).into());
        let (near, far) = (1.0 + rng.f64(), 1.0 + 9.0 * rng.f64());
        let quad =
            Mesh::grid(1, 1, |uv| Eye::STRAIGHT.unproject(uv * size + 22.5, near + uv.x * far));
        for (texture, corner, extent) in [(&atlas, 0.3, 0.4), (&halves, 0.0, 0.5)] {
            let mut quad = quad.clone();
            quad.vertices.iter_mut().for_each(|vertex| vertex.uv = corner + extent * vertex.uv);
            let surface = Surface::textured(texture).two_sided(true);
            let image = Eye::STRAIGHT.render(|space| space.mesh(&quad, Mat4::IDENTITY, surface));
            let green = image.colors().filter(|&color| color == Color::GREEN).count();
            assert_eq!(green as f64, (size.x * size.y).abs(), "seed {seed}");
        }
    }
}

#[test]
fn one_uv_for_a_whole_face_at_a_corner_of_the_texture_is_that_corners_texel() {
    let texture =
        Image::from_rows(&["r.", ".g"], &[('r', Color::RED), ('g', Color::GREEN)]).unwrap();
    for (uv, color) in [((0, 0), Color::RED), ((1, 1), Color::GREEN)] {
        let mut cube = Mesh::cube();
        cube.vertices.iter_mut().for_each(|vertex| *vertex = vertex.with_uv(uv));
        let image = Eye::STRAIGHT.render(|space| space.mesh(&cube, (0, 0, -2), &texture));
        assert_eq!(image.pixel(SIZE / 2), Some(color));
    }
}

#[test]
fn a_face_of_any_size_is_lit_alike() {
    for size in [1e-4, 1.0, 1e11] {
        let (cube, light) =
            (Mesh::cube().transformed(Mat4::from_scale(Vec3::splat(size))), Light::new(Vec3::Z));
        let surface = Surface::new().lit(light).flat(true);
        let image = render(Eye::STRAIGHT.camera().near(0), |space| {
            space.mesh(&cube, (0, 0, -2.0 * size), surface)
        });
        assert_eq!(image.pixel(SIZE / 2), Some(Color::WHITE), "{size}");
    }
}
