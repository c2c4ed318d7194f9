//! Colours: making them, mixing them, and drawing one over another.

use core::fmt;

/// Red, green, blue and alpha, as they lie in a buffer.
pub(crate) type Pixel = [u8; 4];

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(C)]
#[must_use]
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

    /// An opaque colour from its hue in degrees, and its saturation and value from 0 to 1.
    ///
    /// Hue goes round: 0 and 360 are red, 120 is green and 240 is blue. The other two stop at
    /// their ends. If any is not a number, the colour is transparent.
    ///
    /// ```
    /// use roundel::Color;
    /// assert_eq!(Color::hsv(-300.0, 1.0, 1.0), Color::YELLOW);
    /// ```
    #[inline]
    pub fn hsv(hue: f64, saturation: f64, value: f64) -> Self {
        if !hue.is_finite() || saturation.is_nan() || value.is_nan() {
            return Self::TRANSPARENT;
        }
        let (saturation, value) = (saturation.clamp(0.0, 1.0), value.clamp(0.0, 1.0));
        let within_turn = if hue.abs() < 360.0 { hue } else { hue % 360.0 };
        let hue = if within_turn < 0.0 { within_turn + 360.0 } else { within_turn };
        // A channel is full within 60 degrees of its own hue, and gone from 120 degrees away.
        let channel = |own_hue: f64| {
            let distance = 180.0 - (180.0 - (hue - own_hue).abs()).abs();
            let loss = (distance * (1.0 / 60.0) - 1.0).clamp(0.0, 1.0);
            (255.0 * value * (1.0 - saturation * loss) + 0.5) as u8
        };
        Self::rgb(channel(0.0), channel(120.0), channel(240.0))
    }

    /// The colour `amount` of the way from this one (0) to `other` (1). It stops at those ends.
    ///
    /// Each counts by its alpha, so a fade to [`TRANSPARENT`](Self::TRANSPARENT) does not darken.
    ///
    /// ```
    /// use roundel::Color;
    /// assert_eq!(Color::BLACK.lerp(Color::WHITE, 0.5), Color::GRAY);
    /// assert_eq!(Color::RED.lerp(Color::TRANSPARENT, 0.5), Color::RED.with_alpha(128));
    /// ```
    #[inline]
    pub fn lerp(self, other: Self, amount: f64) -> Self {
        let amount = if amount > 0.0 { amount.min(1.0) } else { 0.0 };
        let mix = |from: u8, to: u8, amount: f64| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * amount + 0.5) as u8
        };
        let (own, others) = (f64::from(self.a) * (1.0 - amount), f64::from(other.a) * amount);
        let share =
            if self.a == other.a || own + others == 0.0 { amount } else { others / (own + others) };
        self.map_rgb(other, |from, to| mix(from, to, share))
            .with_alpha(mix(self.a, other.a, amount))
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
            self.weighted(own, under, through, total).with_alpha(((total + 127) / 255) as u8)
        };
        match (own, through) {
            (0, _) => under,
            (_, 0) => self,
            _ if under.a == 255 => mix(255 * 255),
            _ => mix(own + through),
        }
    }

    /// `(self * own + under * through) / total` in red, green and blue, rounded and at most 255.
    #[inline(always)]
    pub(super) fn weighted(self, own: u32, under: Self, through: u32, total: u32) -> Self {
        self.map_rgb(under, |top, under| {
            ((u32::from(top) * own + u32::from(under) * through + total / 2) / total).min(255) as u8
        })
    }

    /// Joins its red, green and blue with those of `other`. Its alpha stays.
    #[inline(always)]
    pub(super) fn map_rgb(self, other: Self, join: impl Fn(u8, u8) -> u8) -> Self {
        Self::rgba(join(self.r, other.r), join(self.g, other.g), join(self.b, other.b), self.a)
    }

    /// Each channel times the same channel of `other`, alpha included.
    #[inline]
    pub(super) fn times(self, other: Self) -> Self {
        self.map_rgb(other, product).with_alpha(product(self.a, other.a))
    }

    /// The four bytes as one SIMD lane, red lowest.
    #[inline]
    pub(crate) fn packed(self) -> u32 {
        u32::from_le_bytes(self.into())
    }
}

/// The product of two levels, with 255 as one, rounded.
#[inline]
pub(super) fn product(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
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
