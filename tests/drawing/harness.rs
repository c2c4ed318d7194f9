//! Compares a drawing call with a rule that decides each pixel on its own.

use fastrand::Rng;
use roundel::{BlendMode, Canvas, Color, Image, Paint, Pattern, Point, Rect, SimdLevel, Texture};

/// A pixel in a shape's own coordinates, wide enough for any product of two.
pub type Wide = (i128, i128);

pub fn wide(point: Point) -> Wide {
    (point.x.into(), point.y.into())
}

/// How many random cases a property gets. `ROUNDEL_CASES` multiplies it, for a long search.
pub fn cases(usual: u64) -> u64 {
    usual * std::env::var("ROUNDEL_CASES").map_or(1, |factor| factor.parse().unwrap())
}

/// Random numbers on one scale, from a few pixels up to the ends of `i32`.
pub struct Dice {
    pub rng: Rng,
    scale: i32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let scale = rng.choice([3, 12, 12, 40, 40, 200, 5000, 1 << 20, i32::MAX]).unwrap();
        Self { rng, scale }
    }

    pub fn coordinate(&mut self) -> i32 {
        match self.rng.u8(..12) {
            0 => -self.scale - 1,
            1 => self.scale,
            2 => self.rng.i32(-2..3),
            _ => self.rng.i32(-self.scale..=self.scale),
        }
    }

    /// Mostly positive.
    pub fn length(&mut self) -> i32 {
        if self.rng.u8(..16) == 0 { self.coordinate() } else { self.coordinate().saturating_abs() }
    }

    pub fn point(&mut self) -> Point {
        Point::new(self.coordinate(), self.coordinate())
    }

    pub fn rect(&mut self) -> Rect {
        Rect::at(self.point(), (self.length(), self.length()))
    }

    /// A pixel near the segment from `a` to `b`, often at one end.
    pub fn along(&mut self, a: Wide, b: Wide) -> Wide {
        let part = self.rng.i128(-300_000..1_300_000).clamp(0, 1_000_000);
        (a.0 + (b.0 - a.0) * part / 1_000_000, a.1 + (b.1 - a.1) * part / 1_000_000)
    }

    /// A pixel where `covers` changes, on some ray from `inside`.
    pub fn on_rim(&mut self, mut inside: Wide, covers: impl Fn(Wide) -> bool) -> Wide {
        let mut far = || self.rng.i128(-(1 << 34)..1 << 34) * i128::from(self.rng.u8(..5) > 0);
        let mut outside = (inside.0 + far(), inside.1 + far());
        for _ in 0..40 {
            let middle = ((inside.0 + outside.0) / 2, (inside.1 + outside.1) / 2);
            *(if covers(middle) { &mut inside } else { &mut outside }) = middle;
        }
        inside
    }
}

pub fn random_color(rng: &mut Rng) -> Color {
    let translucent = rng.u8(..);
    let alpha = rng.choice([0, 255, 255, translucent, translucent]).unwrap();
    Color::hex(rng.u32(..)).with_alpha(alpha)
}

pub fn random_image(rng: &mut Rng, width: u32, height: u32) -> Image {
    let bytes: Vec<u8> =
        (0..width * height).flat_map(|_| <[u8; 4]>::from(random_color(rng))).collect();
    Image::from_rgba(&bytes, width, height).unwrap()
}

pub const MODES: [BlendMode; 6] = [
    BlendMode::Normal,
    BlendMode::Add,
    BlendMode::Subtract,
    BlendMode::Multiply,
    BlendMode::Erase,
    BlendMode::Replace,
];

/// The image whose pixel (x, y) is `color(x, y)`.
pub fn image_of(size: Point, color: impl Fn(i32, i32) -> Option<Color>) -> Image {
    let pixel = |index| <[u8; 4]>::from(color(index % size.x, index / size.x).unwrap());
    let bytes: Vec<u8> = (0..size.element_product()).flat_map(pixel).collect();
    Image::from_rgba(&bytes, size.x, size.y).unwrap()
}

/// The colour of a pixel, if `image` covers it when its top left is at `corner`.
pub fn color_at(image: &Image, corner: Point, (x, y): Wide) -> Option<Color> {
    image.pixel(i32::try_from(x - wide(corner).0).ok().zip(i32::try_from(y - wide(corner).1).ok()))
}

/// Checks that `draw` blends `expected(pixel)` onto each pixel that has one, once, in some blend
/// mode: on every SIMD level, with and without short cuts.
///
/// The canvas is small, unaligned, clipped, and translated so that it shows `focus`. It may be
/// split into bands.
pub fn check_colors(
    rng: &mut Rng,
    focus: Wide,
    what: &str,
    draw: impl Fn(&mut Canvas),
    expected: impl Fn(Wide) -> Option<Color>,
) {
    let (width, height) = (rng.i32(1..90), rng.i32(1..30));
    let mut before = random_image(rng, width as u32, height as u32);
    let (opaque, cleared) = (rng.u8(..4) > 0, rng.bool());
    if opaque {
        before.bytes_mut().iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = 255);
    }
    let mode = if rng.bool() { BlendMode::Normal } else { rng.choice(MODES).unwrap() };
    let bands = rng.choice([1, 1, 1, 2, 7]).unwrap();
    let cut = Rect::new(rng.i32(-2..width), rng.i32(-2..height), rng.i32(1..90), rng.i32(1..30));
    let clip = if rng.u8(..3) == 0 { cut } else { before.bounds() };
    let origin =
        (i128::from(rng.i32(0..width)) - focus.0, i128::from(rng.i32(0..height)) - focus.1);
    // Sixteen nested views reach further than one `i32` can.
    let part = Point::new((origin.0 / 16) as i32, (origin.1 / 16) as i32);
    let rest = Point::new((origin.0 % 16) as i32, (origin.1 % 16) as i32);
    fn nest(canvas: &mut Canvas, offset: Point, depth: u32, draw: &dyn Fn(&mut Canvas)) {
        if depth == 0 {
            draw(canvas)
        } else {
            nest(&mut canvas.translated(offset), offset, depth - 1, draw)
        }
    }

    let wanted: Vec<Color> = (0..)
        .zip(before.colors())
        .map(|(index, under)| {
            let (x, y) = (index % width, index / width);
            let own = (i128::from(x) - origin.0, i128::from(y) - origin.1);
            let top = clip.contains((x, y)).then(|| expected(own)).flatten();
            top.map_or(under, |top| mode.apply(top, under))
        })
        .collect();
    for (level, is_plain) in
        SimdLevel::available().into_iter().flat_map(|level| [(level, false), (level, true)])
    {
        let skew = rng.usize(..64);
        let mut bytes = [&vec![0; skew], before.bytes()].concat();
        let mut canvas = Canvas::new(&mut bytes[skew..], width as u32, height as u32)
            .unwrap()
            .with_simd_level(level);
        if is_plain {
            canvas = canvas.without_short_cuts();
        }
        if opaque && cleared {
            // A canvas that was cleared knows that it is opaque, and takes other short cuts.
            canvas.clear(Color::BLACK);
            canvas.sprite((0, 0), &before);
        }
        for mut band in canvas.clipped(clip).blended(mode).translated(rest).bands(bands) {
            nest(&mut band, part, 16, &draw);
        }
        for (index, (&pixel, &wanted)) in
            (0..).zip(bytes[skew..].as_chunks::<4>().0.iter().zip(&wanted))
        {
            let own = (i128::from(index % width) - origin.0, i128::from(index / width) - origin.1);
            assert_eq!(
                Color::from(pixel),
                wanted,
                "{what}: pixel {own:?}, {mode:?}, {level}, plain: {is_plain}"
            );
        }
    }
}

/// [`check_colors`] for a shape, in a paint of any kind.
pub fn check_shape(
    dice: &mut Dice,
    focus: Wide,
    what: &str,
    draw: impl Fn(&mut Canvas, Paint),
    covers: impl Fn(Wide) -> bool,
) {
    check_painted(dice, focus, what, draw, |pixel, paint| covers(pixel).then_some(paint));
}

/// The same, where `expected` is told the paint's colour at the pixel.
pub fn check_painted(
    dice: &mut Dice,
    focus: Wide,
    what: &str,
    draw: impl Fn(&mut Canvas, Paint),
    expected: impl Fn(Wide, Color) -> Option<Color>,
) {
    let rng = &mut dice.rng;
    let (on, off, rows) = (random_color(rng), random_color(rng), rng.u64(..).to_le_bytes());
    let tile = random_image(rng, 5, 3);
    let function =
        |x: i32, y: i32| Color::rgba(x as u8, y as u8, (x >> 24) as u8, (x ^ y) as u8 | on.a);
    let paint: Paint = match rng.u8(..7) {
        0 | 1 => on.with_alpha(255).into(),
        2 | 3 => on.with_alpha(rng.u8(40..200)).into(),
        4 => Pattern::new(rows, on, off).into(),
        5 => Texture::new(&tile).into(),
        _ => Paint::Function(&function),
    };
    let color_at = |(x, y): Wide| match paint {
        Paint::Color(color) => color,
        Paint::Pattern(_) if rows[y.rem_euclid(8) as usize] << x.rem_euclid(8) >= 0x80 => on,
        Paint::Pattern(_) => off,
        Paint::Texture(_) => tile.pixel((x.rem_euclid(5) as i32, y.rem_euclid(3) as i32)).unwrap(),
        _ => function(x as i32, y as i32),
    };
    check_colors(
        rng,
        focus,
        what,
        |canvas| draw(canvas, paint),
        |pixel| expected(pixel, color_at(pixel)),
    );
}

/// The paint for [`picture`]: translucent, so that a pixel written twice shows.
pub const INK: Color = Color::WHITE.with_alpha(128);

/// What `draw` leaves on black, a line to a row: `#` for [`INK`] once, `!` for anything else.
pub fn picture(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> Vec<String> {
    let mut image = Image::new(width, height).unwrap();
    let mut canvas = image.canvas();
    canvas.clear(Color::BLACK);
    draw(&mut canvas);
    let symbol = |color| match color {
        Color::BLACK => '.',
        Color::GRAY => '#',
        _ => '!',
    };
    let symbols: Vec<char> = image.colors().map(symbol).collect();
    symbols.chunks(width as usize).map(String::from_iter).collect()
}

#[track_caller]
pub fn assert_picture(draw: impl FnOnce(&mut Canvas), expected: &str) {
    let expected: Vec<&str> = expected.split_whitespace().collect();
    let drawn = picture(expected[0].len() as u32, expected.len() as u32, draw);
    assert!(drawn == expected, "drew\n{}\nexpected\n{}", drawn.join("\n"), expected.join("\n"));
}
