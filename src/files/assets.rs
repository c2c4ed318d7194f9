//! Loading and saving pictures and palettes by path.

use std::path::Path;

use super::input::read_limited;
use super::output::OutputFile;
use crate::draw::{Image, IndexedImage, Palette};
use crate::error::Result;
use crate::formats::png::MAX_MEGABYTES;

impl Image {
    /// Reads a PNG file; see [`from_png`](Self::from_png).
    pub fn load_png(path: impl AsRef<Path>) -> Result<Self> {
        load(path.as_ref(), MAX_MEGABYTES, Self::from_png)
    }

    /// Reads a PNG, JPEG, BMP or TGA file; see [`from_bytes`](Self::from_bytes).
    #[cfg(feature = "models")]
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        load(path.as_ref(), MAX_MEGABYTES, Self::from_bytes)
    }

    /// Writes a PNG file. If that fails, an older file of the same name stays whole.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<()> {
        OutputFile::create(path.as_ref())?.commit(&self.to_png()?)
    }
}

impl IndexedImage {
    /// Reads an indexed PNG file; see [`from_png`](Self::from_png).
    pub fn load_png(path: impl AsRef<Path>) -> Result<Self> {
        load(path.as_ref(), MAX_MEGABYTES, Self::from_png)
    }
}

impl Palette {
    /// Reads a palette file of up to 16 MB; see [`from_bytes`](Self::from_bytes).
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        load(path.as_ref(), 16, Self::from_bytes)
    }
}

fn load<T>(path: &Path, megabytes: u64, decode: fn(&[u8]) -> Result<T>) -> Result<T> {
    decode(&read_limited(path, megabytes)?).map_err(|error| error.about(path.display()))
}
