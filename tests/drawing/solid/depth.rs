//! What hides what.

use roundel::{BlendMode, Camera3, Canvas, Color, Image, Mat4, Mesh, Space, Surface, Vec3};

use super::rays::{Eye, SIZE, ball, pixels, render};

/// Draws a wall that fills the straight camera's picture.
fn wall<'a>(space: &mut Space, distance: f64, surface: impl Into<Surface<'a>>) {
    let wall =
        Mesh::grid(1, 1, |uv| Vec3::new(4.0 * uv.x - 2.0, 2.0 - 4.0 * uv.y, -1.0) * distance);
    space.mesh(&wall, Mat4::IDENTITY, surface);
}

#[track_caller]
fn assert_all(color: Color, draw: impl FnOnce(&mut Space)) {
    let image = Eye::STRAIGHT.render(draw);
    assert_eq!(image.colors().find(|&drawn| drawn != color), None);
}

#[test]
fn the_nearer_wins_in_any_order_and_in_a_tie_the_later() {
    for distance in [0.2, 7.0, 1e9] {
        for (first, second, winner) in
            [(1.0, 1.00001, Color::RED), (1.00001, 1.0, Color::BLUE), (1.0, 1.0, Color::BLUE)]
        {
            assert_all(winner, |space| {
                wall(space, first * distance, Color::RED);
                wall(space, second * distance, Color::BLUE);
            });
        }
    }
}

#[test]
fn what_is_faint_or_added_or_untested_hides_nothing() {
    let behind = |front: Surface<'static>, mode| {
        move |space: &mut Space| {
            wall(&mut space.blended(mode), 1.0, front);
            wall(space, 2.0, Color::BLUE);
        }
    };
    let red = |alpha| Surface::from(Color::RED.with_alpha(alpha));
    assert_all(Color::rgb(128, 0, 0), behind(red(128), BlendMode::Normal));
    assert_all(Color::BLUE, behind(red(127), BlendMode::Normal));
    assert_all(Color::BLUE, behind(red(255), BlendMode::Add));
    assert_all(Color::BLUE, behind(red(255).depth_tested(false), BlendMode::Normal));
    for (surface, mode, color) in [
        (red(255), BlendMode::Add, Color::BLUE),
        (red(255).depth_tested(false), BlendMode::Normal, Color::RED),
    ] {
        assert_all(color, |space| {
            wall(space, 1.0, Color::BLUE);
            wall(&mut space.blended(mode), 2.0, surface);
        });
    }
}

#[test]
fn floors_and_sprites_share_the_depths_of_meshes() {
    let dot = |color| Image::from_rows(&["#"], &[('#', color)]).unwrap();
    let image = Eye::STRAIGHT.render(|space| {
        space.sprite((-1.0, -2.0, -3.0), 2, &dot(Color::RED));
        space.sprite((3.0, -1.0, -6.0), 4, &dot(Color::YELLOW));
        wall(space, 5.0, Color::BLUE);
        space.floor((0.0, -1.0, 0.0), 1, &dot(Color::GREEN));
        assert_eq!(
            [space.distance((25, 25)), space.distance((-1, 0))].map(|it| it.map(f64::round)),
            [Some(3.0), None]
        );
    });
    // The floor meets the wall in row 26, and cuts the red sprite off in row 29.
    let column = |x| [20, 25, 26, 28, 29].map(|y| image.pixel((x, y)).unwrap());
    assert_eq!(column(25), [Color::BLUE, Color::RED, Color::RED, Color::RED, Color::GREEN]);
    assert_eq!(column(40), [Color::BLUE, Color::BLUE, Color::GREEN, Color::GREEN, Color::GREEN]);
}

#[test]
fn a_wireframe_over_its_own_mesh_shows_the_front_lines_and_no_others() {
    let (camera, mesh) = (Camera3::new((0.9, 1.1, 1.6), Vec3::ZERO), ball(4));
    let wires = Surface::from(Color::RED).wireframe(true);
    let fronts = render(camera, |space| space.mesh(&mesh, Mat4::IDENTITY, wires));
    let hidden = render(camera, |space| {
        space.mesh(&mesh, Mat4::IDENTITY, Color::BLACK);
        space.mesh(&mesh, Mat4::IDENTITY, wires.two_sided(true));
    });
    let red =
        |image: &Image| Vec::from_iter(pixels().filter(|&at| image.pixel(at) == Some(Color::RED)));
    let (fronts, hidden) = (red(&fronts), red(&hidden));
    let kept = fronts.iter().filter(|pixel| hidden.contains(pixel)).count();
    assert!(
        100 * kept >= 99 * fronts.len() && 10 * hidden.len() < 11 * fronts.len(),
        "{kept} of {} in {}",
        fronts.len(),
        hidden.len()
    );
}

#[test]
fn each_space_starts_empty_and_shows_its_depths() {
    assert_all(Color::GRAY, |space| {
        wall(space, 1.99, Color::RED);
        space.show_depth(1.0..2.99);
    });
    assert_all(Color::BLACK, |space| {
        assert!(pixels().all(|pixel| space.distance(pixel).is_none()));
        space.show_depth(1.0..3.0);
    });
}

#[test]
fn overdraw_counts_the_pixels_that_pass_the_depth_test() {
    let mut image = Image::new(SIZE.x, SIZE.y).unwrap();
    for (distances, writes) in [([3.0, 2.0, 1.0], 3), ([2.0, 3.0, 1.0], 2), ([1.0, 2.0, 3.0], 1)] {
        image.canvas().show_overdraw(|canvas| {
            canvas.space(Eye::STRAIGHT.camera(), |space| {
                distances.map(|at| wall(space, at, Color::RED))
            });
        });
        assert!(image.colors().all(|color| color == Canvas::HEAT[writes]));
    }
}

#[test]
fn glows_and_shadows_fade_away_in_fog() {
    for mode in [BlendMode::Add, BlendMode::Subtract, BlendMode::Multiply] {
        let image = render(Eye::STRAIGHT.camera().fog(Color::GRAY, 1..2), |space| {
            wall(space, 4.0, Color::RED);
            wall(&mut space.blended(mode), 3.0, Color::GREEN);
        });
        assert!(image.colors().all(|color| color == Color::GRAY), "{mode:?}");
    }
}

#[test]
fn depths_show_in_a_view_that_is_far_from_its_origin() {
    let mut image = Image::new(4, 4).unwrap();
    image
        .canvas()
        .translated((i32::MIN, 0))
        .space(Eye::STRAIGHT.camera(), |space| space.show_depth(0..1));
    assert!(image.colors().all(|color| color == Color::BLACK));
}
