//! PNG in and out.

use std::io::Cursor;

use png::{BitDepth, ColorType, Reader, Transformations};

use crate::draw::{Color, Image, IndexedImage, Palette};
use crate::error::{Error, Result};

/// Room for the largest image at 16 bits a channel, stored without compression.
pub(crate) const MAX_MEGABYTES: u64 = 600;

impl Image {
    /// Decodes any kind of PNG. Samples of 16 bits are rounded to 8, and gamma and colour
    /// profiles are ignored.
    ///
    /// A picture past [`MAX_PIXELS`](Self::MAX_PIXELS) is refused from its header.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut reader = open(bytes, Transformations::EXPAND | Transformations::ALPHA)?;
        let mut image = Self::new(reader.info().width, reader.info().height)?;
        let (color_type, depth) = reader.output_color_type();
        let sample_bytes = if depth == BitDepth::Sixteen { 2 } else { 1 };
        let pixel_bytes = color_type.samples() * sample_bytes;
        let decoded = first_frame(&mut reader)?;
        let channels =
            if color_type == ColorType::GrayscaleAlpha { [0, 0, 0, 1] } else { [0, 1, 2, 3] };
        for (pixel, samples) in image.pixels_mut().iter_mut().zip(decoded.chunks_exact(pixel_bytes))
        {
            *pixel = channels.map(|channel| match depth {
                BitDepth::Sixteen => {
                    let sample =
                        u16::from_be_bytes([samples[2 * channel], samples[2 * channel + 1]]);
                    ((u32::from(sample) + 128) / 257) as u8
                }
                _ => samples[channel],
            });
        }
        Ok(image)
    }

    /// Encodes the image as PNG. It fails if the image has no pixels.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width(), self.height());
        encoder.set_color(ColorType::Rgba);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(self.bytes()));
        written
            .map_err(|error| Error::invalid(format!("cannot make a PNG of {self:?}: {error}")))?;
        Ok(bytes)
    }
}

impl IndexedImage {
    /// Decodes an indexed PNG, and keeps its indices and its palette, with each colour's alpha.
    ///
    /// Any other kind of PNG has no indices, and is an error.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut reader = open(bytes, Transformations::IDENTITY)?;
        let info = reader.info();
        let (Some(entries), ColorType::Indexed) = (&info.palette, info.color_type) else {
            return Err(Error::invalid(
                "this PNG has colours and no indices; save it in indexed mode, or load it as an `Image`",
            ));
        };
        let alphas = info
            .trns
            .iter()
            .flat_map(|alphas| alphas.iter().copied())
            .chain(std::iter::repeat(255));
        let colors =
            entries.as_chunks().0.iter().zip(alphas).map(|(&[r, g, b], a)| Color::rgba(r, g, b, a));
        let mut image = Self::new(info.width, info.height, Palette::new(Vec::from_iter(colors))?)?;

        // An index has 1, 2, 4 or 8 bits, the leftmost highest, and each row starts a new byte.
        let (width, bits) = (info.width as usize, info.bit_depth as usize);
        let packed = first_frame(&mut reader)?;
        for (row, packed) in
            image.indices_mut().chunks_mut(width).zip(packed.chunks((width * bits).div_ceil(8)))
        {
            for (index, bit) in row.iter_mut().zip((0..).step_by(bits)) {
                *index = packed[bit / 8] << (bit % 8) >> (8 - bits);
            }
        }
        Ok(image)
    }
}

/// Reads all that comes before the pixels, and checks their number.
fn open(bytes: &[u8], transformations: Transformations) -> Result<Reader<Cursor<&[u8]>>> {
    let limits = png::Limits { bytes: (MAX_MEGABYTES << 20) as usize };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), limits);
    decoder.set_transformations(transformations);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    Image::checked_size(width, height)?;
    let reader = decoder.read_info().map_err(damaged)?;
    // The decoder takes any length here, and panics when it comes to use the palette.
    let length = reader.info().palette.as_ref().map_or(0, |palette| palette.len());
    if reader.info().color_type == ColorType::Indexed
        && (length % 3 != 0 || !(3..=3 * 256).contains(&length))
    {
        return Err(damaged("its palette is not up to 256 colours of three bytes each"));
    }
    Ok(reader)
}

fn first_frame(reader: &mut Reader<Cursor<&[u8]>>) -> Result<Vec<u8>> {
    let mut decoded = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut decoded).map_err(damaged)?;
    if (frame.width, frame.height) != reader.info().size() {
        return Err(Error::invalid(
            "the first frame does not fill the picture; save it as a still PNG",
        ));
    }
    Ok(decoded)
}

fn damaged(cause: impl ToString) -> Error {
    let cause = cause.to_string();
    Error::invalid(format!(
        "not a valid PNG ({}); save it again as PNG",
        cause.trim_end_matches('.')
    ))
}
