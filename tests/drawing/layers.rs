//! Layers and bands. The harness also splits the canvas of every other oracle into bands.

use fastrand::Rng;
use roundel::{BlendMode, Canvas, Color, Image, Palette, Point, Rect, Text};

use crate::harness::{Dice, cases, check_colors, color_at, random_color, wide};

fn scribble(canvas: &mut Canvas, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let mut point = || Point::new(rng.i32(-40..40), rng.i32(-40..40));
    let [a, b, c] = [point(), point(), point()];
    canvas.fill_triangle([a, b, c], random_color(&mut rng));
    canvas.blended(BlendMode::Erase).soft_circle(a, 30, Color::WHITE);
    canvas.fill_circle(b, 5, random_color(&mut rng));
    canvas
        .blended(BlendMode::Add)
        .layer(Color::TRANSPARENT, |inner| inner.fill_circle(c, 20, Color::BLUE));
    canvas.text(c, Text::new("Layer").outline(Color::BLACK), random_color(&mut rng));
}

#[test]
fn a_layer_is_an_image_that_is_drawn_on_and_then_drawn() {
    for seed in 0..cases(300) {
        let mut dice = Dice::new(seed);
        let background = random_color(&mut dice.rng);
        let mut image = Image::new(240, 240).unwrap();
        image.canvas().clear(background);
        scribble(&mut image.canvas().translated((120, 120)), seed);
        let draw = |canvas: &mut Canvas| canvas.layer(background, |layer| scribble(layer, seed));
        check_colors(&mut dice.rng, wide(Point::ZERO), "layer", draw, |pixel| {
            color_at(&image, Point::splat(-120), pixel)
        });
    }
}

#[test]
fn threads_on_bands_draw_the_same_picture_and_count_the_same_overdraw() {
    let draw = |canvas: &mut Canvas| {
        canvas.clear(Color::hex(0x305070));
        (0..9).for_each(|seed| scribble(&mut canvas.translated(canvas.size() / 2), seed));
        canvas.fill_rect(canvas.bounds(), |x, y| Color::rgba(x as u8, y as u8, 0, 60));
        canvas.dither_to_palette(&Palette::PICO_8);
    };
    let in_bands = |canvas: &mut Canvas, count| {
        std::thread::scope(|threads| {
            canvas.bands(count).for_each(|mut band| drop(threads.spawn(move || draw(&mut band))))
        });
    };
    let pictures = |draw: &dyn Fn(&mut Canvas)| {
        let [mut plain, mut heat] = [0; 2].map(|_| Image::new(97, 61).unwrap());
        draw(&mut plain.canvas().clipped(Rect::new(3, 5, 90, 50)));
        heat.canvas().show_overdraw(draw);
        [plain, heat]
    };
    for count in [0, 2, 7, usize::MAX] {
        assert_eq!(pictures(&|canvas| in_bands(canvas, count)), pictures(&draw), "{count} bands");
    }
}

#[test]
fn bands_are_as_even_as_can_be_and_an_empty_view_has_none() {
    let mut image = Image::new(4, 10).unwrap();
    let mut canvas = image.canvas();
    let rows = Vec::from_iter(canvas.bands(4).map(|band| (band.bounds().y, band.bounds().height)));
    assert_eq!(rows, [(0, 2), (2, 3), (5, 2), (7, 3)]);
    assert_eq!(canvas.clipped(Rect::new(9, 9, 1, 1)).bands(4).len(), 0);
    for (width, height) in [(0, 5), (5, 0)] {
        let mut empty = Image::new(width, height).unwrap();
        empty
            .canvas()
            .bands(3)
            .for_each(|mut band| band.layer(Color::RED, |layer| scribble(layer, 1)));
    }
}
