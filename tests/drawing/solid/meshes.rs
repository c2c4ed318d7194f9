//! Making meshes.

use roundel::{Camera3, Color, Image, Mat4, Mesh, Vec3, Vertex};

use super::rays::{ball, render};

#[test]
fn every_side_of_a_cube_faces_out_and_has_its_texture_upright() {
    let (cube, colors) = (Mesh::cube(), [Color::RED, Color::GREEN, Color::BLUE, Color::WHITE]);
    let legend = Vec::from_iter("abcd".chars().zip(colors));
    let texture = Image::from_rows(&["ab", "cd"], &legend).unwrap();
    for side in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::Y] {
        let image = render(Camera3::new(1.5 * side, Vec3::ZERO), |space| {
            space.mesh(&cube, Mat4::IDENTITY, &texture)
        });
        assert_eq!(
            [(20, 12), (40, 12), (20, 32), (40, 32)].map(|at| image.pixel(at).unwrap()),
            colors,
            "{side}"
        );
    }
    assert_eq!(
        (cube.vertices.len(), cube.bounds()),
        (24, Some((Vec3::splat(-0.5), Vec3::splat(0.5))))
    );
    assert!(cube.vertices.iter().all(|vertex| vertex.normal.dot(vertex.position) == 0.5));
}

#[test]
fn a_ball_is_smooth_across_its_seam_and_at_its_poles() {
    let ball = ball(12);
    let used = ball.vertices.iter().filter(|vertex| vertex.normal != Vec3::ZERO);
    assert!(used.clone().count() >= 25 * 13 - 2 && ball.vertices.len() == 25 * 13);
    assert!(
        used.map(|vertex| vertex.normal.angle_between(vertex.position)).all(|angle| angle < 0.02)
    );
}

#[test]
fn smoothing_keeps_an_edge_that_is_sharper_than_the_crease() {
    let corners = [(0.0, 0.0, 0.0), (0.0, 1.0, 0.0), (-1.0, 0.0, 0.0), (0.0, 0.0, -1.0)];
    let fold =
        Mesh { vertices: corners.map(Vertex::new).into(), triangles: vec![[0, 1, 2], [0, 3, 1]] };
    let normals =
        |mesh: Mesh| [0, 1].map(|at| mesh.vertices[mesh.triangles[at][0] as usize].normal);
    assert_eq!(normals(fold.clone().smoothed(1.5)), [Vec3::Z, Vec3::X]);
    let [first, second] = normals(fold.smoothed(1.6));
    assert!(first == second && first.abs_diff_eq(Vec3::new(1.0, 0.0, 1.0).normalize(), 1e-9));
}
