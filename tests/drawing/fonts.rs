//! The built-in fonts' glyphs, and fonts from sheets.

use std::collections::HashMap;

use roundel::{Color, Font, Image, Point, Sheet, Text};

use crate::harness::{INK, assert_picture, image_of, picture};

fn drawn(font: &Font, text: &str) -> Vec<String> {
    picture(24, 8, |canvas| canvas.text((0, 0), Text::new(text).font(font), INK))
}

#[test]
fn a_missing_glyph_is_a_box() {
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
    for missing in ["\u{7}", "\u{3a2}", "\u{fffd}"] {
        assert_eq!(drawn(Font::built_in(), missing), drawn(Font::built_in(), "☃"));
    }
}

/// Every character of `alphabet` has a glyph, and no two share one.
fn assert_has(font: &Font, alphabet: impl IntoIterator<Item = char>) {
    let mut seen = HashMap::from([" ", "☃"].map(|text| (drawn(font, text), ' ')));
    for character in alphabet {
        let twin = seen.insert(drawn(font, &character.to_string()), character);
        assert_eq!(twin, None, "{character}");
    }
}

#[test]
fn every_character_of_each_alphabet_has_a_glyph_of_its_own() {
    let font = Font::built_in();
    let latin_1 = ('¡'..='ÿ').filter(|&character| !"¦\u{ad}".contains(character));
    assert_has(font, ('!'..='~').chain(latin_1).chain('Ā'..='ſ').chain("ȘșȚțẞẀẁẂẃẄẅỲỳ".chars()));
    assert_has(font, "ΆΈΉΊΌ".chars().chain('Ύ'..='Ρ').chain('Σ'..='ώ'));
    assert_has(font, ('Ѐ'..='џ').chain(['Ґ', 'ґ']));
    assert_has(font, ('ぁ'..='ゖ').chain("、。「」ー".chars()));
    assert_has(font, '─'..='▟');
    assert_has(font, "‘’‚“”„–—…•‹›€№™←↑→↓↔↕↖↗↘↙↵∞≠≤≥■□▲△▶▼◀◆◇○●★☆☠☺♠♡♣♥♦♪♫✓✗".chars());

    assert_has(
        Font::small(),
        ('!'..='~').chain('À'..='ÿ').chain("£«°·»¿‘’“”—…•€←↑→↓■□▲▶▼◀★♥♦♪✓".chars()),
    );
    assert_eq!(Font::small().glyph_size(), Point::new(4, 6));
}

#[test]
fn the_glyphs_that_font8x8_mixes_up_are_right() {
    assert_picture(
        |canvas| canvas.text((0, 0), "²³´╇╉", INK),
        "..###.....###......##......##......##...
         ....##......##....##.......##......##...
         ...##......##..............##......##...
         ..##........##..........#############...
         ..####....###...........################
         ...........................#.......##...
         ...........................#.......##...
         ...........................#.......##...",
    );
}

#[test]
fn a_letter_and_its_accents_are_one_glyph_and_invisible_characters_take_no_room() {
    let same = [
        ("e\u{301}x", "éx"),
        ("и\u{306}か\u{3099}", "йが"),
        ("a\u{323}e\u{302}\u{301}", "aê"),
        ("q\u{301}\u{308}x", "qx"),
        ("\u{feff}a\u{ad}b\u{200b}♥\u{fe0f}", "ab♥"),
        ("\u{301}a\u{a0}b", "a b"),
    ];
    for (typed, plain) in same {
        assert_eq!(drawn(Font::built_in(), typed), drawn(Font::built_in(), plain), "{plain}");
        assert_eq!(Text::new(typed).size(), Text::new(plain).size(), "{plain}");
    }
}

#[test]
fn specks_faint_edges_and_the_sheets_colours_make_no_difference() {
    let font = |paper: Color, speck: Color, edge: Color, inks: [Color; 2]| {
        let legend = [('.', paper), (',', speck), (':', edge), ('#', inks[0]), ('+', inks[1])];
        let image =
            Image::from_rows(&["#:,.###.", "#+:.,+:,", "#:.,.+..", "..,...,."], &legend).unwrap();
        Font::from_sheet(&Sheet::new(image, (4, 4)).unwrap(), "ab").unwrap()
    };
    let (none, black, white) = (Color::TRANSPARENT, Color::BLACK, Color::WHITE);
    let clean = font(none, none, none, [white; 2]);
    assert_eq!(drawn(&clean, "ab")[1][..8], *"##...#..");
    assert_eq!(
        font(black, Color::hex(0x010101), Color::hex(0x606060), [white, Color::hex(0xb0b0b0)]),
        clean
    );
    assert_eq!(font(white, Color::hex(0xfefefe), Color::hex(0xd0d0d0), [black, Color::RED]), clean);
    assert_eq!(font(Color::MAGENTA, Color::MAGENTA, Color::MAGENTA, [white, black]), clean);
    assert_eq!(
        font(none, white.with_alpha(1), white.with_alpha(100), [black, white.with_alpha(200)]),
        clean
    );
    assert_eq!(font(black, black.with_alpha(254), black, [Color::hex(0x000020); 2]), clean);
}

#[test]
fn a_sheet_with_too_few_or_too_large_cells_is_refused() {
    let sheet = |side, cell| Sheet::new(image_of(Point::splat(side), |_, _| Some(INK)), cell);
    assert!(
        Font::from_sheet(&sheet(8, (4, 8)).unwrap(), "abc")
            .unwrap_err()
            .to_string()
            .contains("2 cells")
    );
    assert!(
        Font::from_sheet(&sheet(65, (65, 8)).unwrap(), "a")
            .unwrap_err()
            .to_string()
            .contains("64 by 64")
    );
    assert!(sheet(8, (0, 8)).is_err());
}
