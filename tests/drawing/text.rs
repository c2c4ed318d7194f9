//! Text: layout, fonts and clipping.

use roundel::{Align, Color, Font, Image, Point, Sheet, Text};

use crate::harness::{Dice, INK, Wide, assert_picture, cases, check_shape, picture, wide};

const GLYPHS: [&str; 3] = ["#...###.", "##...#..", "#....#.."];

fn tiny_font(paper: Color) -> Font {
    let image = Image::from_rows(&GLYPHS, &[('#', Color::BLUE), ('.', paper)]).unwrap();
    Font::from_sheet(&Sheet::new(image, (4, 3)).unwrap(), "aλ").unwrap()
}

#[test]
fn the_built_in_font_and_its_missing_glyph() {
    assert_picture(
        |canvas| canvas.text((0, 0), "F☃", INK),
        "#######.#######.
         .##...#.#.....#.
         .##.#...#.....#.
         .####...#.....#.
         .##.#...#.....#.
         .##.....#.....#.
         ####....#######.
         ................",
    );
    let glyph = |text: &str| picture(8, 8, |canvas| canvas.text((0, 0), text, INK));
    for known in ["é", "ß", "Ω", "╬", "▀"] {
        assert!(glyph(known) != glyph("☃") && glyph(known) != glyph(" "), "{known}");
    }
    assert_eq!(glyph("\u{7}"), glyph("☃"));
}

#[test]
fn lines_tabs_and_alignment() {
    let font = tiny_font(Color::TRANSPARENT);
    assert_eq!(font, tiny_font(Color::WHITE));
    let text = Text::new("a\tλ\r\nλ").font(&font).line_gap(1).align(Align::Right);
    assert_eq!(text.size(), Point::new(20, 7));
    assert_eq!(text.scale(3).size(), Point::new(60, 19));
    assert_picture(
        |canvas| canvas.text((20, 0), text, INK),
        "#...............###.
         ##...............#..
         #................#..
         ....................
         ................###.
         .................#..
         .................#..",
    );
}

#[test]
fn text_at_any_scale_and_place() {
    let font = tiny_font(Color::TRANSPARENT);
    for seed in 0..cases(1500) {
        let mut dice = Dice::new(seed);
        let (at, scale) =
            (dice.point(), if dice.rng.bool() { dice.rng.i32(1..4) } else { dice.length().max(1) });
        let line: Vec<usize> = (0..dice.rng.usize(1..40)).map(|_| dice.rng.usize(..2)).collect();
        let string: String = line.iter().map(|&glyph| ['a', 'λ'][glyph]).collect();
        let (halves, align) =
            dice.rng.choice([(0, Align::Left), (1, Align::Center), (2, Align::Right)]).unwrap();
        let (block, width) = (i128::from(scale), 4 * line.len() as i128);
        let corner = (wide(at).0 - width * block * halves / 2, wide(at).1);
        let covers = |(x, y): Wide| {
            let (x, y) = ((x - corner.0).div_euclid(block), (y - corner.1).div_euclid(block));
            (0..width).contains(&x)
                && (0..3).contains(&y)
                && GLYPHS[y as usize].as_bytes()[4 * line[x as usize / 4] + x as usize % 4] == b'#'
        };
        let focus =
            (wide(at).0 + dice.rng.i128(-4..5) * block, corner.1 + dice.rng.i128(0..4) * block);
        let text = Text::new(&string).font(&font).scale(scale).align(align);
        check_shape(
            &mut dice,
            focus,
            &format!("{string} at {at} times {scale}"),
            |canvas, paint| canvas.text(at, text, paint),
            covers,
        );
    }
}

#[test]
fn a_sheet_with_too_few_cells_is_refused() {
    let sheet = Sheet::new(Image::new(8, 8).unwrap(), (4, 8)).unwrap();
    assert!(Font::from_sheet(&sheet, "abc").unwrap_err().to_string().contains("2 cells"));
    assert!(Sheet::new(Image::new(8, 8).unwrap(), (0, 8)).is_err());
}
