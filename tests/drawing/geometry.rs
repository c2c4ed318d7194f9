//! Snapping, boxes, views and buffer sizes.

use roundel::{Camera, Canvas, Image, Point, Position, Rect, Vec2};

#[test]
fn floats_snap_by_floor_of_a_half_more() {
    for value in
        (-40..40).map(|quarters| f64::from(quarters) / 4.0).chain([1e300, -1e300, 2147483647.4])
    {
        assert_eq!((value, 0.0).pixel().unwrap().x, (value + 0.5).floor() as i32, "{value}");
    }
}

#[test]
fn the_camera_maps_both_ways() {
    let camera = Camera::new(2.0).looking_from(Vec2::new(-10.0, 6.0));
    assert_eq!(camera.point(Vec2::new(4.0, 4.0)), Some(Point::new(7, -1)));
    assert_eq!(camera.world(Point::new(7, -1)), Vec2::new(4.0, 4.0));
    assert_eq!([0.0, 0.1, 40.0].map(|length| camera.length(length)), [0, 1, 20]);
}

#[test]
fn boxes_are_half_open_even_at_the_ends_of_i32() {
    let last = Rect::new(i32::MAX, i32::MIN, i32::MAX, 2);
    assert!(last.contains((i32::MAX, i32::MIN + 1)) && !last.contains((i32::MAX, i32::MIN + 2)));
    let small = Rect::centered((5.2, 5.0), (4, 3));
    assert_eq!(
        (small.center(), small.right(), small.bottom(), last.right()),
        (Point::splat(5), 7, 7, i32::MAX)
    );
    assert!(!last.overlaps(Rect::new(i32::MIN, i32::MIN, i32::MIN, 9)));
    assert_eq!(Rect::new(8, -1, 3, 3).kept_inside(Rect::new(0, 0, 10, 10)), Rect::new(7, 0, 3, 3));
}

#[test]
fn views_nest() {
    let mut image = Image::new(20, 10).unwrap();
    let mut canvas = image.canvas();
    let mut panel = canvas.clipped(Rect::new(4, 2, 30, 5));
    let mut scrolled = panel.translated((10, 1));
    assert_eq!(scrolled.bounds(), Rect::new(-6, 1, 16, 5));
    assert_eq!(scrolled.clipped(Rect::new(0, 0, 3, 3)).bounds(), Rect::new(0, 1, 3, 2));
    assert_eq!(scrolled.pixel((-7, 1)), None);
}

#[test]
fn wrong_buffer_sizes_are_errors() {
    assert!(Canvas::new(&mut [0; 15], 2, 2).unwrap_err().to_string().contains("16 bytes"));
    assert!(Image::new(8193, 8192).unwrap_err().to_string().contains("64 megapixels"));
    assert!(Image::new(u32::MAX, 0).is_err());
    Canvas::new(&mut [], 0, 5).unwrap().fill_circle((0, 0), 9, roundel::Color::RED);
}
