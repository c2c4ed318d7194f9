//! Pictures in the formats that textures come in.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::draw::Image;
use crate::error::{Error, Result};

impl Image {
    /// Decodes a PNG, JPEG, BMP or TGA picture, whichever the bytes are.
    ///
    /// A picture past [`MAX_PIXELS`](Self::MAX_PIXELS) is refused from its header.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        // TGA alone has no signature.
        let format = image::guess_format(bytes).unwrap_or(ImageFormat::Tga);
        if format == ImageFormat::Png {
            return Self::from_png(bytes);
        }
        let unreadable = |error: image::ImageError| {
            Error::invalid(format!(
                "not a whole PNG, JPEG, BMP or TGA picture ({}); save it again as one of those",
                error.to_string().trim_end_matches(['.', '\n'])
            ))
        };
        let decoder = ImageReader::with_format(Cursor::new(bytes), format)
            .into_decoder()
            .map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        Self::checked_size(width, height)?;
        let mut pixels = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
        // Many programs write 32 bits a pixel, and leave the last 8 unused.
        if pixels.pixels().all(|pixel| pixel[3] == 0) {
            pixels.pixels_mut().for_each(|pixel| pixel[3] = 255);
        }
        Self::from_rgba(&pixels, width, height)
    }
}
