//! Palette files, as they are downloaded and as they are typed.

use roundel::{Color, Image, Palette, Sprite};

use crate::fuzz;

const COLORS: [Color; 3] = [Color::hex(0x1a1c2c), Color::hex(0xff8800), Color::hex(0x1a1c2c)];
const SAMPLES: [&str; 6] = [
    "1a1c2c\nff8800\n1a1c2c\n",
    "# mine\n#1a1c2c, #f80 ; warm\n0x1a1c2c // again\n",
    "GIMP Palette\nName: 3 of mine\nColumns: 0\n#Colors: 3\n 26  28  44\t1a1c2c\n255 136   0 Warm 2\n26 28 44\n",
    "GIMP Palette\nChannels: RGBA\n#\n26 28 44 255 a\n255 136 0 255 b\n26 28 44 255 c\n",
    "JASC-PAL\n0100\n3\n26 28 44\n255 136 0\n26 28 44\n",
    "JASC-PAL\n0100\n3\n26 28 44 255\n255 136 0 255\n26 28 44 255\n",
];

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for clean in SAMPLES {
        let texts = [
            clean.into(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n\n").replace(' ', "\t"),
            clean.to_uppercase(),
            clean.to_lowercase(),
            format!("\u{feff}{}", clean.trim_end()),
            format!("My favourite palette\n\n{clean}"),
        ];
        let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(
                Palette::from_bytes(&bytes),
                Palette::new(COLORS),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn no_colour_is_dropped_or_changed_in_silence() {
    let cases = [
        ("ff00zz\n000000", "line 1"),
        ("ff00 zz\n000000", "line 1"),
        ("000000\n\nfff00", "line 3"),
        ("000000\n# ff8800", "line 2"),
        ("pink ff8080\n000000", "line 1"),
        ("000000\nff880080", "line 2"),
        ("red, green\n0000ff", "line 1"),
        ("000000\nsome words", "line 2"),
        ("255 0 0\n000000", "line 1"),
        ("GIMP Palette\n0 0 256", "line 2"),
        ("GIMP Palette\n0 0 0\n0 0", "line 3"),
        ("GIMP Palette\nChannels: RGBA\n0 0 0 9", "line 3"),
        ("JASC-PAL\n0100\n2\n0 0 0", "line 3"),
        ("JASC-PAL\n0100\n1\n0 0 0 1 1 1", "line 4"),
        ("JASC-PAL\n", "ends early"),
        ("RIFF\0\0\0\0PAL data", "binary"),
        ("\n", "1 to 4096"),
    ];
    for (text, expected) in cases {
        let error = Palette::from_bytes(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(expected), "{text:?} gave {error}");
    }
}

#[test]
fn strips_of_any_scale_and_direction() {
    let strip = Image::from_rgba(COLORS.map(<[u8; 4]>::from).as_flattened(), 3, 1).unwrap();
    let read = |sprite: Sprite| {
        let mut image = Image::new(sprite.size().x as u32, sprite.size().y as u32).unwrap();
        image.canvas().sprite((0, 0), sprite);
        Palette::from_bytes(&image.to_png().unwrap())
    };
    for (scale, quarters) in [(1, 0), (8, 0), (1, 1), (32, 1)] {
        assert_eq!(read(Sprite::new(&strip).scaled(scale).turned(quarters)), Palette::new(COLORS));
    }
    assert_eq!(read(Sprite::new(&strip).resized((6, 5))), Palette::new(&COLORS[..2]));
    assert!(
        read(Sprite::new(&strip).with_opacity(9)).unwrap_err().to_string().contains("not opaque")
    );
}

#[test]
fn a_damaged_file_gives_opaque_colours_or_an_error() {
    for sample in SAMPLES {
        fuzz(sample.as_bytes(), |bytes| {
            assert!(
                Palette::from_bytes(bytes)
                    .iter()
                    .flat_map(Palette::colors)
                    .all(|color| color.a == 255)
            );
        });
    }
}
