//! A string, and how it is to look.

use alloc::string::String;

use super::Font;
use super::layout::{line_width, lines};
use crate::draw::Color;
use crate::geometry::{Number, Point, Size};

/// Which part of each line lies at the position that text is drawn at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Lines start there.
    #[default]
    Left,
    /// Lines are centred on it.
    Center,
    /// Lines end just before it.
    Right,
}

/// A string with its font, scale, layout and decoration. For the defaults, draw a plain string.
///
/// Lines end at `\n` or `\r\n`, and tabs stop at every fourth cell. A letter and the accents after
/// it are one glyph.
///
/// ```
/// use roundel::{Align, Color, Image, Text};
/// let title = Text::new("GAME OVER").scale(2).wrap(100).align(Align::Center).outline(Color::RED);
/// assert_eq!(title.size(), (64, 32).into());
/// Image::new(160, 120)?.canvas().text((80, 44), title, Color::WHITE);
/// # Ok::<(), roundel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "text does nothing until it is drawn"]
pub struct Text<'a, S = &'a str> {
    pub(super) string: S,
    pub(super) style: Style<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style<'a> {
    pub font: &'a Font,
    pub scale: i64,
    pub align: Align,
    pub line_gap: u16,
    pub width: Option<i32>,
    pub revealed: Option<usize>,
    pub outline: Option<Color>,
    pub shadow: Option<Color>,
}

impl<'a> Text<'a> {
    /// `string` in the built-in font, at scale 1, aligned left.
    #[inline]
    pub fn new<S: TextString>(string: S) -> Text<'a, S::Held> {
        let style = Style {
            font: Font::built_in(),
            scale: 1,
            align: Align::Left,
            line_gap: 0,
            width: None,
            revealed: None,
            outline: None,
            shadow: None,
        };
        Text { string: string.held(), style }
    }
}

impl<'a, S: AsRef<str>> Text<'a, S> {
    /// In another font.
    pub fn font(mut self, font: &'a Font) -> Self {
        self.style.font = font;
        self
    }

    /// With each pixel of a glyph as a block of `scale` by `scale`. Zero or less draws nothing.
    pub fn scale(mut self, scale: impl Number) -> Self {
        self.style.scale = scale.pixels().unwrap_or(0).max(0).into();
        self
    }

    /// With another alignment.
    pub fn align(mut self, align: Align) -> Self {
        self.style.align = align;
        self
    }

    /// With `pixels` of space between lines, whatever the scale. It is from 0 to 65535.
    pub fn line_gap(mut self, pixels: impl Number) -> Self {
        self.style.line_gap = pixels.pixels().unwrap_or(0).clamp(0, u16::MAX.into()) as u16;
        self
    }

    /// With its lines broken to be at most `width` pixels wide: at spaces, after hyphens, and
    /// inside a word only if that is too long by itself. A line holds at least one glyph, but a
    /// width of zero or less draws nothing.
    pub fn wrap(mut self, width: impl Number) -> Self {
        self.style.width = Some(width.as_float() as i32);
        self
    }

    /// With only its first `count` characters drawn, each where it is in the whole text. A count
    /// that grows with the ticks types the text out.
    pub fn revealed(mut self, count: impl Number) -> Self {
        self.style.revealed = Some(count.as_float() as usize);
        self
    }

    /// With a border round its glyphs, as thick as one of their pixels.
    pub fn outline(mut self, color: Color) -> Self {
        self.style.outline = Some(color);
        self
    }

    /// With a shadow, one of its glyphs' pixels down and to the right.
    pub fn shadow(mut self, color: Color) -> Self {
        self.style.shadow = Some(color);
        self
    }

    /// The width of the longest line and the height of all lines, in pixels. An outline or a shadow
    /// lies outside that.
    pub fn size(&self) -> Point {
        let Style { font, scale, line_gap, .. } = self.style;
        let widths = self.as_text().lines().map(|line| line_width(line, font));
        let (count, width) =
            widths.fold((0_i64, 0), |(count, widest), width| (count + 1, width.max(widest)));
        let pitch = i64::from(font.glyph_size().y) * scale + i64::from(line_gap);
        let height = (pitch.saturating_mul(count) - i64::from(line_gap)).max(0);
        (width.saturating_mul(scale), height).whole_size()
    }
}

impl<'a, 's> Text<'a, &'s str> {
    /// Its lines as they are drawn, which helps to cut a speech into pages.
    #[inline]
    pub fn lines(self) -> impl Iterator<Item = &'s str> + use<'a, 's> {
        let Style { font, scale, width, .. } = self.style;
        let string = if width.is_some_and(|width| width <= 0) { "" } else { self.string };
        lines(string, font, width.map(|width| i64::from(width) / scale.max(1)))
    }
}

impl Text<'_, String> {
    /// Its lines as they are drawn.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.as_text().lines()
    }
}

/// What [`Text::new`] takes: a `String`, or a reference to any string.
pub trait TextString {
    /// The form in which a [`Text`] holds it.
    type Held: AsRef<str>;

    /// It, in that form.
    fn held(self) -> Self::Held;
}

impl<'a, S: AsRef<str> + ?Sized> TextString for &'a S {
    type Held = &'a str;

    #[inline]
    fn held(self) -> &'a str {
        self.as_ref()
    }
}

impl TextString for String {
    type Held = Self;

    #[inline]
    fn held(self) -> Self {
        self
    }
}

impl<'a, S: AsRef<str> + ?Sized> From<&'a S> for Text<'a> {
    #[inline]
    fn from(string: &'a S) -> Self {
        Self::new(string)
    }
}

/// What [`Canvas::text`](crate::Canvas::text) takes: a [`Text`], a `String`, or a reference to any
/// string.
pub trait AsText {
    /// This value as a `Text` that borrows its string.
    fn as_text(&self) -> Text<'_>;
}

impl<S: TextString + AsRef<str>> AsText for S {
    #[inline]
    fn as_text(&self) -> Text<'_> {
        Text::new(self.as_ref())
    }
}

impl<S: AsRef<str>> AsText for Text<'_, S> {
    #[inline]
    fn as_text(&self) -> Text<'_> {
        Text { string: self.string.as_ref(), style: self.style }
    }
}

impl<S: AsRef<str>> AsText for &Text<'_, S> {
    #[inline]
    fn as_text(&self) -> Text<'_> {
        (**self).as_text()
    }
}
