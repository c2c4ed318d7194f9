//! Text: layout, decoration and clipping.

use roundel::{Align, Color, Font, Image, Point, Sheet, Text};

use crate::harness::{
    Dice, INK, Wide, assert_picture, cases, check_painted, image_of, picture, random_color,
    random_image, wide,
};

const GLYPHS: [&str; 3] = ["#...###.", "##...#..", "#....#.."];

fn tiny_font(paper: Color) -> Font {
    let image = Image::from_rows(&GLYPHS, &[('#', Color::BLUE), ('.', paper)]).unwrap();
    Font::from_sheet(&Sheet::new(image, (4, 3)).unwrap(), "aλ").unwrap()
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
fn text_in_any_font_style_scale_and_place() {
    for seed in 0..cases(2000) {
        let mut dice = Dice::new(seed);
        let (at, huge) = (dice.point(), dice.length().clamp(1, 1 << 23));
        let rng = &mut dice.rng;
        let scale = rng.choice([1, 1, 1, 2, 3, huge]).unwrap();
        let mut side = || rng.choice([1, 3, 4, 7, 8, 9, 16, 21, 63, 64]).unwrap();
        let cell = Point::new(side(), side());
        // Three glyphs, each with its ink between some two columns.
        let inked = [0; 3]
            .map(|_| (rng.i32(0..cell.x), rng.i32(0..cell.x)))
            .map(|(a, b)| a.min(b)..a.max(b) + 1);
        let noise = random_image(rng, 3 * cell.x as u32, cell.y as u32);
        let is_ink = |glyph: usize, x: i32, y: i32| {
            let columns = &inked[glyph];
            let is_end = y == 0 && (x == columns.start || x == columns.end - 1);
            is_end
                || (columns.contains(&x)
                    && noise
                        .pixel((glyph as i32 * cell.x + x, y))
                        .is_some_and(|color| color.r < 60))
        };
        let sheet = image_of(cell * Point::new(4, 1), |x, y| {
            Some(if x < 3 * cell.x && is_ink((x / cell.x) as usize, x % cell.x, y) {
                Color::RED
            } else {
                Color::TRANSPARENT
            })
        });
        let (font, is_proportional) =
            (Font::from_sheet(&Sheet::new(sheet, cell).unwrap(), "aλ字").unwrap(), rng.bool());
        let font = if is_proportional { font.proportional() } else { font };

        // Each line, as the glyph and its column for each column of the line.
        let lines = [0; 2].map(|_| Vec::from_iter((0..rng.usize(1..30)).map(|_| rng.usize(..3))));
        let string = lines
            .each_ref()
            .map(|line| String::from_iter(line.iter().map(|&glyph| ['a', 'λ', '字'][glyph])))
            .join("\n");
        let columns = lines.map(|line| {
            let shown = |glyph: usize| {
                if is_proportional { inked[glyph].start..inked[glyph].end + 1 } else { 0..cell.x }
            };
            Vec::from_iter(line.into_iter().flat_map(|glyph| shown(glyph).map(move |x| (glyph, x))))
        });
        let (halves, align) =
            rng.choice([(0, Align::Left), (1, Align::Center), (2, Align::Right)]).unwrap();
        let (block, gap) = (i128::from(scale), rng.u16(..3));
        let covers = |(x, y): Wide| {
            (0..).zip(&columns).any(|(line, columns)| {
                let left = wide(at).0 - columns.len() as i128 * block * halves / 2;
                let row = (y - wide(at).1 - line * (block * i128::from(cell.y) + i128::from(gap)))
                    .div_euclid(block);
                let column =
                    usize::try_from((x - left).div_euclid(block)).ok().and_then(|x| columns.get(x));
                (0..cell.y.into()).contains(&row)
                    && column.is_some_and(|&(glyph, x)| is_ink(glyph, x, row as i32))
            })
        };
        let [outline, shadow] = [0; 2].map(|_| (rng.u8(..3) == 0).then(|| random_color(rng)));
        let outlined = |(x, y): Wide| {
            let around = [-block, 0, block]
                .into_iter()
                .flat_map(|dy| [-block, 0, block].map(|dx| (x + dx, y + dy)));
            if outline.is_some() { around.into_iter().any(covers) } else { covers((x, y)) }
        };
        let expected = |(x, y): Wide, paint| match () {
            _ if covers((x, y)) => Some(paint),
            _ if outlined((x, y)) => outline,
            _ => shadow.filter(|_| outlined((x - block, y - block))),
        };

        let mut text = Text::new(&string).font(&font).scale(scale).align(align).line_gap(gap);
        text = outline.map_or(text, |color| text.outline(color));
        text = shadow.map_or(text, |color| text.shadow(color));
        let width = columns[0].len().max(columns[1].len()) as i128 * block;
        assert_eq!(i128::from(text.size().x), width.min(i32::MAX.into()));
        let focus = (
            wide(at).0 - width * halves / 2 + rng.i128(0..=width / block) * block,
            wide(at).1 + rng.i128(0..=2 * i128::from(cell.y)) * block,
        );
        check_painted(
            &mut dice,
            focus,
            &format!("seed {seed}"),
            |canvas, paint| canvas.text(at, text, paint),
            expected,
        );
    }
}

#[test]
fn lines_break_at_spaces_and_hyphens_and_inside_words_only_if_they_must() {
    let lines = |text: &str, cells: i32| {
        Vec::from_iter(Text::new(text).scale(2).wrap(16 * cells + 15).lines()).join("|")
    };
    assert_eq!(lines("one two  three   \r\n\n  four", 7), "one two|three||  four");
    assert_eq!(lines("a well-known -5", 7), "a well-|known|-5");
    assert_eq!(lines("to abracadabra!", 5), "to|abrac|adabr|a!");
    assert_eq!(lines("go 10\u{a0}km", 5), "go|10\u{a0}km");
    assert_eq!(lines("e\u{301}te\u{301}", 0), "e\u{301}|t|e\u{301}");
    assert_eq!(lines("a\tb\tc", 6), "a\tb|c");
    assert_eq!(lines(" Hello\n    x y\n\u{feff}a", 5), "Hello|    x|y|\u{feff}a");
    assert_eq!(lines("\u{feff}ab \u{200b}", 0), "\u{feff}a|b");
    assert_eq!(lines("ab\u{200b}cd", 3), "ab|cd");
    let kept: Vec<&str> = Text::new("no limit").wrap(f64::INFINITY).lines().collect();
    assert_eq!(kept, ["no limit"]);
    assert_eq!(lines("gone", -1), "");
}

#[test]
fn wrapped_text_fits_loses_nothing_and_draws_as_its_lines() {
    let font = Font::built_in().proportional();
    for seed in 0..cases(300) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let string = String::from_iter(
            (0..rng.usize(..80))
                .map(|_| rng.choice("iiWWm.é-  \t\n".chars().collect::<Vec<_>>()).unwrap()),
        );
        let width = rng.i32(9..90);
        let text = Text::new(&string).font(&font).align(Align::Center).wrap(width);
        let broken = Vec::from_iter(text.lines()).join("\n");
        assert!(text.size().x <= width, "{string:?} in {width}");
        assert_eq!(
            String::from_iter(broken.split_whitespace()),
            String::from_iter(string.split_whitespace())
        );
        let [wrapped, by_hand] = [text, Text::new(&broken).font(&font).align(Align::Center)]
            .map(|text| picture(100, 99, |canvas| canvas.text((50, 0), text, INK)));
        assert_eq!(wrapped, by_hand);
    }
}

#[test]
fn revealed_characters_are_where_they_will_stay() {
    let drawn = |text: Text| {
        picture(40, 16, |canvas| canvas.text((40, 0), text.wrap(40).align(Align::Right), INK))
    };
    for (count, same) in
        [(-1, ""), (1, "é\u{a0}"), (3, "éb"), (5, "éb\ncd\u{a0}\u{a0}"), (99, "éb cdef")]
    {
        assert_eq!(drawn(Text::new("éb cdef").revealed(count)), drawn(Text::new(same)), "{count}");
    }
}

#[test]
fn a_picture_of_the_small_font_with_an_outline() {
    assert_picture(
        |canvas| {
            canvas.text(
                (1, 1),
                Text::new("Hi!").font(&Font::small().proportional()).outline(INK),
                Color::TRANSPARENT,
            )
        },
        "#########
         #.#.#.#.#
         #.#.###.#
         #...#.#.#
         #.#.#.###
         #.#.#.#.#
         #########",
    );
}

#[test]
fn a_tab_draws_nothing_even_if_the_space_has_ink() {
    let image = Image::from_rows(&["..#.####"], &[('#', Color::RED)]).unwrap();
    let font = Font::from_sheet(&Sheet::new(image, (4, 1)).unwrap(), " a").unwrap();
    assert_picture(
        |canvas| canvas.text((0, 0), Text::new("a \ta").font(&font), INK),
        "####..#.........####",
    );
}
