//! Colours, and the blending rule that every row writer keeps.

use std::fmt;

/// Red, green, blue and alpha, as they lie in a buffer.
pub(crate) type Pixel = [u8; 4];

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 0 changes nothing, and 255 replaces.
    pub a: u8,
}

impl Color {
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// `#000000`
    pub const BLACK: Self = Self::hex(0x000000);
    /// `#808080`
    pub const GRAY: Self = Self::hex(0x808080);
    /// `#ffffff`
    pub const WHITE: Self = Self::hex(0xffffff);
    /// `#ff0000`
    pub const RED: Self = Self::hex(0xff0000);
    /// `#00ff00`, which CSS and the command line call `lime`.
    pub const GREEN: Self = Self::hex(0x00ff00);
    /// `#0000ff`
    pub const BLUE: Self = Self::hex(0x0000ff);
    /// `#ffff00`
    pub const YELLOW: Self = Self::hex(0xffff00);
    /// `#00ffff`
    pub const CYAN: Self = Self::hex(0x00ffff);
    /// `#ff00ff`
    pub const MAGENTA: Self = Self::hex(0xff00ff);

    /// An opaque colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A colour with alpha.
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour from `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with another alpha.
    #[inline]
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// What drawing this colour on `under` leaves.
    ///
    /// ```
    /// use roundel::Color;
    /// assert_eq!(Color::WHITE.with_alpha(128).over(Color::BLACK), Color::GRAY);
    /// ```
    #[inline]
    pub fn over(self, under: Self) -> Self {
        let own = u32::from(self.a) * 255;
        let through = u32::from(255 - self.a) * u32::from(under.a);
        // Constant divisors are cheap, so an opaque pixel gets its own copy of the mix.
        let mix = |total: u32| {
            let channel = |top: u8, bottom: u8| {
                ((u32::from(top) * own + u32::from(bottom) * through + total / 2) / total) as u8
            };
            let alpha = ((total + 127) / 255) as u8;
            Self::rgba(
                channel(self.r, under.r),
                channel(self.g, under.g),
                channel(self.b, under.b),
                alpha,
            )
        };
        match (own, through) {
            (0, _) => under,
            (_, 0) => self,
            _ if under.a == 255 => mix(255 * 255),
            _ => mix(own + through),
        }
    }

    /// The four bytes as one SIMD lane, red lowest.
    #[inline]
    pub(crate) fn packed(self) -> u32 {
        u32::from_le_bytes(self.into())
    }
}

impl From<[u8; 4]> for Color {
    #[inline]
    fn from([r, g, b, a]: [u8; 4]) -> Self {
        Self { r, g, b, a }
    }
}

impl From<Color> for [u8; 4] {
    #[inline]
    fn from(color: Color) -> Self {
        [color.r, color.g, color.b, color.a]
    }
}

/// `#rrggbb`, or `#rrggbbaa` unless opaque.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a == 255 { Ok(()) } else { write!(f, "{:02x}", self.a) }
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
