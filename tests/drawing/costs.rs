//! Drawing allocates nothing once warm, and the largest shapes finish.

use roundel::{
    BlendMode, Camera3, Canvas, Color, Font, Image, Mat4, Mesh, NineSlice, Paint, Palette, Pattern,
    Rect, Sheet, Sprite, Surface, Text, Texture, TileMap, Vec3,
};

fn draw_everything(canvas: &mut Canvas, size: i32, sheet: &Sheet, map: &TileMap, cube: &Mesh) {
    let rect = Rect::new(-size / 2, 5, size, size / 2);
    let points = [(-size, 0), (size, 9), (20, size), (3, 3)];
    let (color, sprite) = (Color::RED.with_alpha(99), sheet.sprite(0));
    let paints: [Paint; 5] = [
        Paint::Function(&|x, y| Color::hex((x ^ y) as u32)),
        Color::RED.into(),
        color.into(),
        Pattern::dither(9, color, color).into(),
        Texture::new(sprite).into(),
    ];
    canvas.clear(Color::BLACK);
    for paint in paints {
        canvas.flood_fill((1, 1), paint);
        canvas.set_pixel((1, 1), paint);
        canvas.fill_circle((9, size), size, paint);
        canvas.outline_circle((9, size), size, paint);
        canvas.fill_ellipse(rect, paint);
        canvas.outline_ellipse(rect, paint);
        canvas.fill_rounded_rect(rect, size / 4, paint);
        canvas.outline_rounded_rect(rect, size / 4, paint);
        canvas.fill_rect(rect, paint);
        canvas.outline_rect(rect, paint);
        canvas.line(points[0], points[1], paint);
        canvas.polyline(&points, size, paint);
        canvas.fill_triangle([points[0], points[1], points[2]], paint);
        canvas.fill_polygon(&points, paint);
        canvas.outline_polygon(&points, paint);
        canvas.fill_pie((9, size), size, 4.0..5.0, paint);
        canvas.arc((9, size), size, 4.0..5.0, paint);
        canvas.cubic_bezier(points, paint);
        canvas.antialiased_line(points[0], points[1], paint);
        let font = Font::small().proportional();
        canvas.text(
            (0, 0),
            Text::new("a speech")
                .font(&font)
                .scale(size / 9)
                .wrap(size)
                .outline(color)
                .shadow(color),
            paint,
        );
        canvas.text((0, 0), "text", paint);
        canvas.text((0, 0), Text::new("text").scale(size), paint);
    }
    canvas.sprite((0, 0), Sprite::new(sheet.image()).scaled(size).rotated(0.1));
    canvas.sprite((0, 0), Sprite::indexed(&[0, 1, 2, 3], 2, &Palette::CGA).scaled(size / 4));
    canvas.nine_slice(rect, NineSlice::new(sprite, 2));
    canvas.layer(color, |dark| {
        dark.blended(BlendMode::Erase).soft_circle((9, 9), size, color);
        dark.bands(2).for_each(|mut band| band.layer(color, |_| {}));
    });
    canvas.tile_map((-size, 0), map, sheet);
    canvas.space(Camera3::new((0.0, 1.0, 1.0), Vec3::ZERO), |space| {
        let (scale, inside) = (Vec3::splat(size.into()), Surface::from(sprite).two_sided(true));
        space.mesh(cube, Mat4::from_scale(scale), inside);
        space.mesh(cube, Mat4::from_scale(scale), inside.wireframe(true));
        space.tile_floor(-scale, size, map, sheet);
        space.sprite(Vec3::ZERO, size, sprite);
    });
    canvas.dither_to_palette(&Palette::CGA);
}

/// If any call's cost followed the shape's size, the last size would take minutes and gigabytes.
#[test]
fn memory_follows_the_visible_part_and_is_reused() {
    let sheet = Sheet::new(Image::new(8, 8).unwrap(), (8, 8)).unwrap();
    let map = TileMap::from_rows(&["###"], &[('#', 0)]).unwrap();
    let (mut image, cube) = (Image::new(100, 80).unwrap(), Mesh::cube());
    for size in [4, 40, 400, i32::MAX] {
        let mut draw = || {
            allocation_counter::measure(|| {
                draw_everything(&mut image.canvas(), size, &sheet, &map, &cube)
            })
        };
        assert!(draw().bytes_max < 4 << 20, "size {size}");
        assert_eq!(draw().count_total, 0, "size {size}");
    }
}

#[test]
fn the_memory_of_one_huge_job_is_given_back() {
    let mut comb = Image::new(2000, 1000).unwrap();
    (0..1000).for_each(|x| comb.canvas().line((2 * x, 1), (2 * x, 999), Color::WHITE));
    let memory = allocation_counter::measure(|| comb.canvas().flood_fill((0, 0), Color::RED));
    assert!(memory.bytes_max > 10 << 20 && memory.bytes_current < 1 << 20, "{memory:?}");
    assert_eq!(comb.pixel((1999, 999)), Some(Color::RED));
}

#[test]
fn the_table_for_one_huge_picture_of_many_colours_is_given_back() {
    let mut picture = Image::new(2000, 1200).unwrap();
    let color = |x: i32, y: i32| Color::rgb(x as u8, (x >> 8 << 5 | y >> 6) as u8, (y << 2) as u8);
    picture.canvas().fill_rect(Rect::new(0, 0, 2000, 1200), color);
    let memory = allocation_counter::measure(|| picture.canvas().map_to_palette(&Palette::CGA));
    assert!(memory.bytes_max > 20 << 20 && memory.bytes_current < 3 << 20, "{memory:?}");
}
