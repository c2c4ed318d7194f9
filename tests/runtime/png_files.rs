//! PNG in and out.

use png::{BitDepth, ColorType};
use roundel::{Color, Image, IndexedImage};

fn encode(
    size: (u32, u32),
    kind: (ColorType, BitDepth),
    palette: &[u8],
    transparency: &[u8],
    data: &[u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    if !transparency.is_empty() {
        encoder.set_trns(transparency);
    }
    let mut writer = encoder.write_header().unwrap();
    if !data.is_empty() {
        writer.write_image_data(data).unwrap();
    }
    drop(writer);
    bytes
}

#[test]
fn every_kind_of_pixel_becomes_rgba() {
    let colors = |kind, palette: &[u8], transparency: &[u8], data: &[u8]| {
        Vec::from_iter(
            Image::from_png(&encode((2, 1), kind, palette, transparency, data)).unwrap().colors(),
        )
    };
    assert_eq!(
        colors((ColorType::Grayscale, BitDepth::One), &[], &[], &[0x40]),
        [Color::BLACK, Color::WHITE]
    );
    assert_eq!(
        colors((ColorType::Grayscale, BitDepth::Sixteen), &[], &[0, 0], &[0, 0, 0, 255]),
        [Color::TRANSPARENT, Color::rgb(1, 1, 1)]
    );
    assert_eq!(
        colors((ColorType::Indexed, BitDepth::Four), &[1, 2, 3, 4, 5, 6], &[9], &[0x10]),
        [Color::rgb(4, 5, 6), Color::rgba(1, 2, 3, 9)]
    );
    assert_eq!(
        colors((ColorType::Rgb, BitDepth::Eight), &[], &[], &[1, 2, 3, 4, 5, 6]),
        [Color::rgb(1, 2, 3), Color::rgb(4, 5, 6)]
    );
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let header = encode((100_000, 100_000), (ColorType::Rgba, BitDepth::Eight), &[], &[], &[]);
    let allocated = allocation_counter::measure(|| {
        assert!(Image::from_png(&header).unwrap_err().to_string().contains("64 megapixels"))
    });
    assert!(allocated.bytes_max < 1 << 20);
}

#[test]
fn saving_keeps_every_byte_and_a_cut_file_is_an_error() {
    let image = Image::from_rgba(&Vec::from_iter(0..=255), 8, 8).unwrap();
    let bytes = image.to_png().unwrap();
    assert_eq!(Image::from_png(&bytes), Ok(image));
    // The last 20 bytes are checksums and the end marker.
    (0..bytes.len() - 20)
        .for_each(|length| assert!(Image::from_png(&bytes[..length]).is_err(), "cut at {length}"));
    assert!(Image::new(0, 4).unwrap().to_png().is_err());
}

#[test]
#[cfg(unix)]
fn saving_goes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("real.png"), folder.path().join("link.png"));
    std::fs::write(&file, "older").unwrap();
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    Image::new(3, 2).unwrap().save_png(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(Image::load_png(&file), Image::new(3, 2));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_palette_of_any_length_opens_or_is_an_error() {
    for length in (1..20).chain(760..780) {
        let indexed = encode(
            (2, 1),
            (ColorType::Indexed, BitDepth::Eight),
            &vec![9; length],
            &[1],
            &[0, 200],
        );
        assert_eq!(
            Image::from_png(&indexed).is_ok(),
            length % 3 == 0 && length <= 768,
            "{length} bytes"
        );
    }
}

#[test]
fn a_damaged_file_with_good_checksums_opens_or_is_an_error() {
    let kinds = [(ColorType::Indexed, BitDepth::Four), (ColorType::Grayscale, BitDepth::Four)];
    let mut outcomes = [0, 0];
    for kind in kinds {
        let sample = encode((4, 2), kind, &[1, 2, 3, 4, 5, 6], &[0, 1], &[0x10, 1, 0, 0x11]);
        // Each chunk as its type and data, which is what a checksum covers.
        let (mut chunks, mut rest) = (Vec::new(), &sample[8..]);
        while let Some((length, after)) = rest.split_first_chunk() {
            let (chunk, after) = after.split_at(4 + u32::from_be_bytes(*length) as usize);
            (chunks, rest) = ([chunks, vec![chunk]].concat(), &after[4..]);
        }
        for (place, chunk) in chunks.iter().enumerate().filter(|(_, chunk)| chunk.len() > 4) {
            crate::fuzz(&chunk[4..], |data| {
                let (changed, mut bytes) = ([&chunk[..4], data].concat(), sample[..8].to_vec());
                for (index, &chunk) in chunks.iter().enumerate() {
                    let chunk = if index == place { &changed } else { chunk };
                    bytes.extend((chunk.len() as u32 - 4).to_be_bytes());
                    bytes.extend([chunk, &crc32fast::hash(chunk).to_be_bytes()].concat());
                }
                outcomes[usize::from(Image::from_png(&bytes).is_ok())] += 1;
            });
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn an_indexed_png_keeps_its_indices_its_twin_colours_and_its_alphas() {
    let rows: [(BitDepth, &[u8]); 4] = [
        (BitDepth::One, &[0b1010_0000, 0b0110_0000]),
        (BitDepth::Two, &[0b0100_0100, 0b0001_0100]),
        (BitDepth::Four, &[0x10, 0x10, 0x01, 0x10]),
        (BitDepth::Eight, &[1, 0, 1, 0, 1, 1]),
    ];
    for (depth, data) in rows {
        let bytes = encode((3, 2), (ColorType::Indexed, depth), &[1, 2, 3, 1, 2, 3], &[9], data);
        let image = IndexedImage::from_png(&bytes).unwrap();
        assert_eq!(image.indices(), [1, 0, 1, 0, 1, 1]);
        assert_eq!(image.palette().colors(), [Color::rgba(1, 2, 3, 9), Color::rgb(1, 2, 3)]);
    }
    let colours = Image::new(1, 1).unwrap().to_png().unwrap();
    assert!(IndexedImage::from_png(&colours).unwrap_err().to_string().contains("indexed mode"));
    let torn = encode((1, 1), (ColorType::Indexed, BitDepth::Eight), &[0; 7], &[], &[0]);
    assert!(IndexedImage::from_png(&torn).unwrap_err().to_string().contains("its palette"));
}
