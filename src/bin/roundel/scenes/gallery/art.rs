//! The gallery's colours, sprites, tiles and font.

use std::f64::consts::TAU;

use roundel::{Color, Font, Image, IndexedImage, Palette, Rect, Result, Sheet, TileMap, math};

pub const INK: Color = Color::hex(0x0d0f1e);
pub const DEEP: Color = Color::hex(0x1d2247);
pub const MIST: Color = Color::hex(0x9aa5d6);
pub const PINK: Color = Color::hex(0xff3d6e);
pub const ORANGE: Color = Color::hex(0xff9a3c);
pub const GOLD: Color = Color::hex(0xffe05a);
pub const LEAF: Color = Color::hex(0x45dd7c);
pub const SKY: Color = Color::hex(0x35b4ff);
pub const VIOLET: Color = Color::hex(0xa070ff);
pub const RAINBOW: [Color; 6] = [PINK, ORANGE, GOLD, LEAF, SKY, VIOLET];

const LEGEND: [(char, Color); 10] = [
    ('k', INK),
    ('w', Color::WHITE),
    ('m', MIST),
    ('p', PINK),
    ('o', ORANGE),
    ('y', GOLD),
    ('g', LEAF),
    ('G', Color::hex(0x1f9358)),
    ('b', Color::hex(0xa85c38)),
    ('B', Color::hex(0x6b3630)),
];

/// Two frames of a bird, 12 by 12 each.
const BIRD: [&str; 12] = [
    "....yyyy................",
    "...yyyyyy.......yyyy....",
    "...yyywky......yyyyyy...",
    "...yyywkypp....yyywky...",
    "y..yyyyyypp....yyywkypp.",
    "yyyyyyyyy...y.oyyyyyypp.",
    "yyoooyyyyy..yyooyyyyy...",
    ".yyoooyyyy..yyyoooyyyy..",
    ".yyyyyyyy....yyyyyyyyy..",
    "..yyyyyy......yyyyyyy...",
    "...p..p.........p.p.....",
    "..pp..pp........pppp....",
];

/// Grass, earth, brick and a coin, 8 by 8 each.
const TILES: [&str; 8] = [
    "ggggggggbbbbbbbbooooBooo..yyyy..",
    "ggggggggbbBbbbbbbbbbBbbb.yywyyo.",
    "gGggGggGbbbbbbBbbbbbBbbb.ywyyyo.",
    "GbGGbGGbbbbbbbbbBBBBBBBB.ywyyyo.",
    "bbbbbbbbbBbbbbbbBooooooo.yyyyyo.",
    "bbBbbbbbbbbbbbbbBbbbbbbb.yyyyyo.",
    "bbbbbBbbbbbbBbbbBbbbbbbb..oooo..",
    "bbbbbbbbbbbbbbbbBBBBBBBB........",
];

const LEVEL: [&str; 12] = [
    "",
    "",
    "",
    "      ooo              o o    ",
    "     =====            =====   ",
    "               oo             ",
    " o            ====          o ",
    "",
    "",
    "\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"",
    "##############################",
    "##############################",
];

/// Digits and a colon, 4 by 5 each.
const DIGITS: [&str; 5] = [
    "www..w..www.www.w.w.www.www.www.www.www.....",
    "w.w.ww....w...w.w.w.w...w.....w.w.w.w.w..w..",
    "w.w..w..www..ww.www.www.www...w.www.www.....",
    "w.w..w..w.....w...w...w.w.w..w..w.w...w..w..",
    "www.www.www.www...w.www.www..w..www.www.....",
];

const PANEL: [&str; 9] = [
    "..yyyyy..",
    ".yBBBBBy.",
    "yBokkkoBy",
    "yBkkkkkBy",
    "yBkkkkkBy",
    "yBkkkkkBy",
    "yBokkkoBy",
    ".yBBBBBy.",
    "..yyyyy..",
];

pub struct Art {
    pub bird: Sheet,
    pub tiles: Sheet,
    pub level: TileMap,
    pub digits: Font,
    /// A soft light, for sprites with every level of alpha.
    pub glow: Image,
    pub crate_side: Image,
    pub rainbow: Image,
    pub panel: Image,
    /// The bird on magenta, as old art has it.
    pub keyed_bird: Image,
    /// The bird as indices into the colours of the legend.
    pub indexed_bird: Sheet<IndexedImage>,
    /// A spiral of indices from 0 to 15.
    pub whirlpool: IndexedImage,
}

impl Art {
    pub fn new() -> Result<Self> {
        let mut glow = Image::new(41, 41)?;
        (1..=20).for_each(|radius| {
            glow.canvas().fill_circle(
                (20, 20),
                radius,
                Color::WHITE.with_alpha(34 - radius as u8 * 3 / 2),
            )
        });

        let mut crate_side = Image::new(24, 24)?;
        let mut canvas = crate_side.canvas();
        canvas.clear(GOLD);
        canvas.fill_rect(Rect::new(1, 1, 22, 22), Color::hex(0x2850a8));
        for (inset, color) in [(3, SKY), (6, Color::WHITE), (9, PINK)] {
            canvas.fill_ellipse(canvas.bounds().inset(inset), color);
        }
        let mut keyed_bird = Image::new(12, 12)?;
        keyed_bird.canvas().clear(Color::MAGENTA);
        keyed_bird.canvas().sprite((0, 0), &Image::from_rows(&BIRD, &LEGEND)?);

        let indices = Vec::from_iter(LEGEND.iter().map(|entry| entry.0).zip(0..));
        let indexed_bird =
            IndexedImage::from_rows(&BIRD, &indices, Palette::new(LEGEND.map(|entry| entry.1))?)?;
        Ok(Self {
            panel: Image::from_rows(&PANEL, &LEGEND)?,
            keyed_bird,
            indexed_bird: Sheet::new(indexed_bird, (12, 12))?,
            whirlpool: whirlpool()?,
            bird: Sheet::new(Image::from_rows(&BIRD, &LEGEND)?, (12, 12))?,
            tiles: Sheet::new(Image::from_rows(&TILES, &LEGEND)?, (8, 8))?,
            level: TileMap::from_rows(&LEVEL, &[('"', 0), ('#', 1), ('=', 2), ('o', 3)])?,
            digits: Font::from_sheet(
                &Sheet::new(Image::from_rows(&DIGITS, &LEGEND)?, (4, 5))?,
                "0123456789:",
            )?,
            glow,
            crate_side,
            rainbow: Image::from_rgba(RAINBOW.map(<[u8; 4]>::from).as_flattened(), 1, 6)?,
        })
    }
}

fn whirlpool() -> Result<IndexedImage> {
    let blues = (0..16).map(|index| {
        Color::hex(0x102a78).lerp(Color::hex(0xb8ecff), f64::from(index * index) / 225.0)
    });
    let mut image = IndexedImage::new(120, 96, Palette::new(Vec::from_iter(blues))?)?;
    for (x, y) in (0..96).flat_map(|y| (0..120).map(move |x| (x, y))) {
        let (across, down) = (f64::from(x - 60), f64::from(y - 48));
        let turns = 3.0 * math::atan2(down, across) / TAU + math::hypot(across, down).sqrt() / 2.0;
        image.set_index((x, y), (16.0 * turns).rem_euclid(16.0) as u8);
    }
    Ok(image)
}
