//! What a person would type compiles, and means what they meant.

use roundel::{Canvas, Color, Image, Point, Rect, Sheet, Sprite, Text, TileMap, Vec2};

use crate::harness::{INK, picture};

#[test]
fn numbers_of_any_type_name_the_same_pixels() {
    let drawn = |draw: &dyn Fn(&mut Canvas)| picture(12, 12, draw);
    macro_rules! same_as_i32 {
        ($($three:expr),*) => {$(
            let three = $three;
            let any = drawn(&|canvas| {
                canvas.set_pixel((three, 10), INK);
                canvas.outline_circle([three, three], three, INK);
                canvas.fill_rounded_rect(Rect::new(5, three, 7, three).inset(0), three, INK);
                canvas.thick_line((three, 9.0), (9, three), three, INK);
                canvas.fill_rect(Rect::at(Vec2::ZERO, (three, 1)), INK);
            });
            assert_eq!(any, drawn(&|canvas| {
                canvas.set_pixel((3, 10), INK);
                canvas.outline_circle((3, 3), 3, INK);
                canvas.fill_rounded_rect(Rect { x: 5, y: 3, width: 7, height: 3 }, 3, INK);
                canvas.thick_line((3, 9), (9, 3), 3, INK);
                canvas.fill_rect(Rect { x: 0, y: 0, width: 3, height: 1 }, INK);
            }));
        )*};
    }
    same_as_i32!(3_u8, 3_i16, 3_u32, 3_i64, 3_u64, 3_usize, 2.5_f32, 3.4_f64);
}

#[test]
fn a_number_past_i32_stops_at_its_end() {
    const FAR: Rect = Rect::new(u64::MAX, i64::MIN, 1e10, u32::MAX);
    assert_eq!(FAR, Rect { x: i32::MAX, y: i32::MIN, width: i32::MAX, height: i32::MAX });
    let line = |from: Vec2| picture(12, 12, |canvas| canvas.line(from, (10, 10), INK));
    assert_eq!(line(Vec2::new(-1e10, -5e9)), line(Point::MIN.as_dvec2()));
}

#[test]
fn a_size_that_comes_out_goes_back_in() {
    let image = Image::new(6, 4).unwrap();
    let (Point { x, y }, cells) = (image.size(), vec![0; 2]);
    assert_eq!(Rect::new(0, 0, image.width(), image.height()), image.bounds());
    assert_eq!(Rect::at(Vec2::ZERO, Vec2::new(5.6, 4.0)), image.bounds());
    assert_eq!(Image::new(x, y).unwrap(), image);
    assert_eq!(TileMap::new(cells.len(), y).unwrap().size(), Point::new(2, 4));
    assert_eq!(
        Sprite::new(&image).resized((image.height(), 2.0)).scaled(1.5).size(),
        Point::new(6, 3)
    );
    let sheet = Sheet::new(image.clone(), (image.width() / 3, y)).unwrap();
    assert_eq!(
        [sheet.sprite(cells.len()).size(), sheet.sprite(-1).size()],
        [Point::new(2, 4), Point::ZERO]
    );
    assert!(Image::new(-x, y).unwrap_err().to_string().contains("negative"));
}

#[test]
fn text_is_any_string() {
    let (score, owned) = (7, String::from("S7"));
    let kept = Text::new(owned.clone());
    let draws: [&dyn Fn(&mut Canvas); 5] = [
        &|canvas| canvas.text((0, 0), &kept, INK),
        &|canvas| canvas.text((0, 0), format!("S{score}"), INK),
        &|canvas| canvas.text((0, 0), &owned, INK),
        &|canvas| canvas.text((0, 0), Text::new(format!("S{score}")).scale(1.0), INK),
        &|canvas| canvas.text((0, 0), Text::new(&owned), INK),
    ];
    for draw in draws {
        assert_eq!(picture(16, 8, draw), picture(16, 8, |canvas| canvas.text((0, 0), "S7", INK)));
    }
}

#[test]
fn a_function_needs_no_types() {
    let mut image = Image::new(4, 4).unwrap();
    image.canvas().fill_rect(Rect::new(0, 0, 4, 4), |x, y| {
        if (x + y) % 2 == 0 {
            Color::hsv(f64::from(x * 60), 1.0, 1.0)
        } else {
            Color::BLACK.lerp(Color::WHITE, y as f64 / 2.0)
        }
    });
    assert_eq!(
        [image.pixel((1, 1)), image.pixel((0, 1))],
        [Some(Color::YELLOW), Some(Color::GRAY)]
    );
}
