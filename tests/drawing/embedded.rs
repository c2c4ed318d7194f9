//! The canvas as an embedded-graphics target.

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_4X6};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use embedded_graphics::text::Text;

use crate::harness::assert_picture;

#[test]
fn its_fonts_and_shapes_draw_in_a_view() {
    let gray = Rgb888::new(128, 128, 128);
    assert_picture(
        |canvas| {
            let mut view = canvas.translated((1, 0));
            assert_eq!(view.bounding_box(), Rectangle::new(Point::new(-1, 0), Size::new(8, 5)));
            let Ok(_) = Text::new("H", Point::new(0, 4), MonoTextStyle::new(&FONT_4X6, gray))
                .draw(&mut view);
            let bar = Rectangle::new(Point::new(5, 1), Size::new(900, 2));
            let Ok(()) = bar.into_styled(PrimitiveStyle::with_fill(gray)).draw(&mut view);
        },
        ".#.#....
         .#.#..##
         .###..##
         .#.#....
         .#.#....",
    );
}
