//! Palette files: `.hex`, GIMP `.gpl`, JASC `.pal` and PNG. The content tells which, not the name.

use std::collections::HashSet;

use super::text::decode_text;
use crate::draw::{Color, Image, Palette};
use crate::error::{Error, Result};
use crate::geometry::Point;

/// A line's number from 1, and its trimmed text.
type Line<'a> = (usize, &'a str);

impl Palette {
    /// Reads a list of hex colours, a GIMP palette, a JASC palette or a PNG of swatches.
    ///
    /// A line that cannot be read is an error with its number. No colour is dropped or changed.
    ///
    /// ```
    /// use roundel::{Color, Palette};
    /// let palette = Palette::from_bytes(b"1a1c2c\r\n#F4F4F4\r\n")?;
    /// assert_eq!(palette.colors(), [Color::hex(0x1a1c2c), Color::hex(0xf4f4f4)]);
    /// # Ok::<(), roundel::Error>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(b"\x89PNG") {
            let colors = swatches(&Image::from_png(bytes)?);
            if let Some((number, color)) = (1..).zip(&colors).find(|(_, color)| color.a != 255) {
                return Err(Error::invalid(format!(
                    "colour {number} ({color}) is not opaque; remove it or its alpha"
                )));
            }
            return Self::new(colors);
        }
        let text = decode_text(bytes).replace("\r\n", "\n");
        if text.contains('\0') {
            return Err(Error::invalid(
                "this is a binary file; save the palette as .hex, .gpl, JASC .pal or PNG",
            ));
        }
        let lines: Vec<Line> = (1..)
            .zip(text.split(['\n', '\r']).map(str::trim))
            .filter(|line| !is_comment(line.1))
            .collect();
        let titles =
            lines.iter().take_while(|line| is_title(line.1) && header(line.1).is_none()).count();
        let read = lines.get(titles).and_then(|line| header(line.1));
        Self::new(match read {
            Some(read) => read(&lines[titles + 1..])?,
            None => hex(&lines[titles..])?,
        })
    }
}

type Reader = fn(&[Line]) -> Result<Vec<Color>>;

/// The reader for the format that starts with this line.
fn header(line: &str) -> Option<Reader> {
    match words(&line.to_lowercase()).collect::<Vec<_>>()[..] {
        ["gimp", "palette"] => Some(gimp),
        ["jasc-pal"] => Some(jasc),
        _ => None,
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

fn is_comment(line: &str) -> bool {
    let mut words = words(line);
    match words.next() {
        // "# ff8800" may be a colour with a stray space, so it must not vanish.
        Some("#") => words.next().and_then(hex_color).is_none(),
        first => first.is_none_or(|word| word.starts_with(';') || word.starts_with("//")),
    }
}

/// Several words that cannot be a mistyped colour.
fn is_title(line: &str) -> bool {
    let hex_digits = |word: &str| word.chars().filter(char::is_ascii_hexdigit).count();
    let starts_like_a_colour =
        |word: &str| word.starts_with('#') || 5 * hex_digits(word) >= 4 * word.len();
    let all_colours = words(line).all(|word| word.parse::<Color>().is_ok());
    let mut words = words(line);
    !all_colours
        && words.next().is_some_and(|first| !starts_like_a_colour(first))
        && words
            .map(|word| {
                !word.starts_with('#') && (hex_digits(word) < 5 || !starts_like_a_colour(word))
            })
            .reduce(|a, b| a && b)
            == Some(true)
}

fn bad_line((number, text): Line, problem: &str) -> Error {
    let shown: String = text.chars().take(40).collect();
    Error::invalid(format!("line {number}: {shown:?} {problem}"))
}

fn hex_color(word: &str) -> Option<Color> {
    let digits = word
        .strip_prefix('#')
        .or_else(|| word.strip_prefix("0x"))
        .or_else(|| word.strip_prefix("0X"));
    // Three bare digits may be six that were cut short, and eight may have their alpha at
    // either end.
    let (short, digits) = (word.starts_with('#') && word.len() == 4, digits.unwrap_or(word));
    ((short || digits.len() == 6) && digits.chars().all(|c| c.is_ascii_hexdigit()))
        .then(|| digits.parse().ok())?
}

fn hex(lines: &[Line]) -> Result<Vec<Color>> {
    let problem =
        "is not a colour; write six hex digits such as ff8800, or put ; before a title or comment";
    let mut colors = Vec::new();
    for &line in lines {
        for word in words(line.1).take_while(|&word| word == "#" || !is_comment(word)) {
            colors.push(hex_color(word).ok_or_else(|| bad_line(line, problem))?);
        }
    }
    Ok(colors)
}

/// The colour that starts a line as three numbers, or four with alpha. Also gives the words
/// left over.
fn decimal_color(line: Line, has_alpha: bool) -> Result<(Color, usize)> {
    let mut words = words(line.1);
    let mut channel = || {
        let value = words.next().and_then(|word| word.parse::<u8>().ok());
        value.ok_or_else(|| {
            bad_line(line, "is not a colour; write red, green and blue, each from 0 to 255")
        })
    };
    let color = Color::rgb(channel()?, channel()?, channel()?);
    if has_alpha && channel()? != 255 {
        return Err(bad_line(line, "is not opaque; remove it, or make its fourth number 255"));
    }
    Ok((color, words.count()))
}

fn gimp(lines: &[Line]) -> Result<Vec<Color>> {
    let (mut colors, mut has_alpha) = (Vec::new(), false);
    for &line in lines.iter().filter(|line| !line.1.starts_with('#')) {
        match line.1.to_lowercase().split_once(':').map(|(key, value)| (key.trim(), value.trim())) {
            Some(("name" | "columns", _)) => {}
            Some(("channels", channels)) => has_alpha = channels == "rgba",
            _ => colors.push(decimal_color(line, has_alpha)?.0),
        }
    }
    Ok(colors)
}

fn jasc(lines: &[Line]) -> Result<Vec<Color>> {
    let [version, count, entries @ ..] = lines else {
        return Err(Error::invalid(
            "the file ends early; JASC-PAL is followed by 0100, a count and the colours",
        ));
    };
    if version.1.parse() != Ok(100) {
        return Err(bad_line(*version, "is not the JASC version; write 0100"));
    }
    let read = |&line: &Line| match decimal_color(line, words(line.1).count() == 4)? {
        (color, 0) => Ok(color),
        _ => Err(bad_line(line, "has more than a colour; write one colour to a line")),
    };
    let colors = entries.iter().map(read).collect::<Result<Vec<_>>>()?;
    if count.1.parse() != Ok(colors.len()) {
        return Err(bad_line(
            *count,
            &format!("is not the number of colours, {}; correct one or the other", colors.len()),
        ));
    }
    Ok(colors)
}

/// One colour for each square of a strip. Any other picture gives its distinct colours, in
/// reading order.
fn swatches(image: &Image) -> Vec<Color> {
    let (side, length) = (image.size().min_element(), image.size().max_element());
    let along = if image.width() >= image.height() { Point::X } else { Point::Y };
    let width = image.width() as i32;
    let in_square = |(index, color): (i32, Color)| {
        image.pixel(Point::new(index % width, index / width) / side * side) == Some(color)
    };
    if length % side == 0 && (0..).zip(image.colors()).all(in_square) {
        return (0..length / side).filter_map(|index| image.pixel(along * index * side)).collect();
    }
    let mut seen = HashSet::new();
    image.colors().filter(|&color| seen.insert(color)).collect()
}
