//! Where each glyph of a line goes, and where lines break. Distances are in the font's own pixels.

use core::iter::from_fn;
use core::str::CharIndices;

use unicode_normalization::char::{compose, is_combining_mark};

use super::font::{Font, Tile};

/// Cells from one tab stop to the next.
const TAB: i64 = 4;

/// A glyph in its place.
pub(in crate::draw) struct Placed<'a> {
    pub tiles: &'a [Tile],
    /// Where the left of its tiles is, and where the pen is after it.
    pub left: i64,
    pub end: i64,
    character: char,
    /// Where it starts in the line, in bytes.
    offset: usize,
}

#[inline(always)]
pub(super) fn place_glyphs<'a>(line: &'a str, font: &'a Font) -> impl Iterator<Item = Placed<'a>> {
    let (mut characters, mut pen) = (line.char_indices(), 0);
    from_fn(
        #[inline(always)]
        move || {
            let (offset, mut character) = characters.next()?;
            // No accent comes before U+0300, whose first byte is this.
            if characters.as_str().as_bytes().first().is_some_and(|&byte| byte >= 0xcc) {
                (character, characters) = take_accents(character, characters.clone(), font);
            }
            let (tiles, skipped, advance) =
                match font.glyph(character).filter(|_| character != '\t') {
                    Some(glyph) => {
                        let tiles = font.tiles(Some(glyph));
                        let (skipped, advance) = font.spacing(tiles);
                        (tiles, skipped, advance)
                    }
                    None => without_glyph(character, pen, font),
                };
            let left = pen - skipped;
            pen += advance;
            Some(Placed { tiles, left, end: pen, character, offset })
        },
    )
}

/// Joins a letter with the accents that follow it. One that makes no letter of the font is left
/// out.
#[inline(never)]
fn take_accents<'a>(
    mut letter: char,
    mut rest: CharIndices<'a>,
    font: &Font,
) -> (char, CharIndices<'a>) {
    while let Some(accent) = rest.as_str().chars().next()
        && is_combining_mark(accent)
        && font.glyph(accent).is_none()
    {
        letter = compose(letter, accent)
            .filter(|&joined| font.glyph(joined).is_some())
            .unwrap_or(letter);
        rest.next();
    }
    (letter, rest)
}

/// The tiles, skipped columns and advance for a character that the font has no glyph for.
#[inline(never)]
fn without_glyph(character: char, pen: i64, font: &Font) -> (&[Tile], i64, i64) {
    let (space, stop) = (font.tiles(font.glyph(' ')), TAB * i64::from(font.glyph_size().x));
    let tiles = match character {
        '\t' => return (&[], 0, stop - pen % stop),
        _ if is_invisible(character) || is_combining_mark(character) => return (&[], 0, 0),
        _ if character.is_whitespace() && !character.is_control() => space,
        _ => font.tiles(None),
    };
    let (skipped, advance) = font.spacing(tiles);
    (tiles, skipped, advance)
}

/// A soft hyphen, joiners, marks of direction, and a byte order mark.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

#[inline]
pub(super) fn line_width(line: &str, font: &Font) -> i64 {
    place_glyphs(line, font).last().map_or(0, |glyph| glyph.end)
}

/// The lines of `text`, broken where needed to be at most `limit` wide.
#[inline]
pub(super) fn lines<'s>(
    text: &'s str,
    font: &Font,
    limit: Option<i64>,
) -> impl Iterator<Item = &'s str> {
    let (mut paragraphs, mut rest) = (text.lines(), None);
    let is_blank = |character| {
        is_breaking_space(character) || (is_invisible(character) && font.glyph(character).is_none())
    };
    from_fn(move || {
        loop {
            let line = rest.take().or_else(|| paragraphs.next())?;
            let Some(limit) = limit else { return Some(line) };
            let Some(at) = find_break(line, font, limit) else {
                return Some(line.trim_end_matches(is_blank));
            };
            rest = Some(&line[at..]);
            // An indent that leaves no room for the first word is dropped.
            if let Some(first) =
                Some(line[..at].trim_end_matches(is_blank)).filter(|first| !first.is_empty())
            {
                return Some(first);
            }
        }
    })
}

fn is_breaking_space(character: char) -> bool {
    let is_space = character.is_whitespace() || character == '\u{200b}';
    is_space && !matches!(character, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// Where the next line must start, if `line` is too wide: at the last word or part of a hyphenated
/// word that begins in time, or else inside the word.
fn find_break(line: &str, font: &Font, limit: i64) -> Option<usize> {
    let (mut last_chance, mut may_break, mut is_in_word) = (None, false, false);
    for glyph in place_glyphs(line, font) {
        if is_breaking_space(glyph.character) {
            (may_break, is_in_word) = (true, false);
        } else if !glyph.tiles.is_empty() {
            if may_break {
                last_chance = Some(glyph.offset);
            }
            if glyph.end > limit && (may_break || is_in_word) {
                return last_chance.or(Some(glyph.offset));
            }
            // A dash that starts a word is a minus sign.
            may_break = is_in_word && matches!(glyph.character, '-' | '–' | '—');
            is_in_word = true;
        }
    }
    None
}
