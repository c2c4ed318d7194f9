//! PNG in and out.

use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};

use crate::draw::Image;
use crate::error::{Error, Result};

/// Room for the largest image at 16 bits a channel, stored without compression.
pub(crate) const MAX_MEGABYTES: u64 = 600;

impl Image {
    /// Decodes any kind of PNG. Samples of 16 bits are rounded to 8, and gamma and colour
    /// profiles are ignored.
    ///
    /// A picture past [`MAX_PIXELS`](Self::MAX_PIXELS) is refused from its header.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let limits = png::Limits { bytes: (MAX_MEGABYTES << 20) as usize };
        let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), limits);
        decoder.set_transformations(Transformations::EXPAND | Transformations::ALPHA);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        let mut image = Self::new(width, height)?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        // The decoder takes any length here, and panics when it comes to use the palette.
        if let Some(palette) = &reader.info().palette
            && reader.info().color_type == ColorType::Indexed
            && (palette.len() % 3 != 0 || palette.len() > 3 * 256)
        {
            return Err(damaged("its palette is not up to 256 colours of three bytes each"));
        }

        let (color_type, depth) = reader.output_color_type();
        let sample_bytes = if depth == BitDepth::Sixteen { 2 } else { 1 };
        let pixel_bytes = color_type.samples() * sample_bytes;
        let mut decoded = vec![0; image.pixels().len() * pixel_bytes];
        if reader.next_frame(&mut decoded).map_err(damaged)?.width != width {
            return Err(Error::invalid(
                "the first frame does not fill the picture; save it as a still PNG",
            ));
        }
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

fn damaged(cause: impl ToString) -> Error {
    let cause = cause.to_string();
    Error::invalid(format!(
        "not a valid PNG ({}); save it again as PNG",
        cause.trim_end_matches('.')
    ))
}
