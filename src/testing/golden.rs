//! Comparing a picture with one that is known to be right.

use std::path::Path;

use crate::draw::{Color, Image};
use crate::error::{Error, ErrorKind, Result};

impl Image {
    /// Fails unless the PNG at `path` has exactly these pixels.
    ///
    /// A failure leaves `NAME.actual.png` beside it, and `NAME.diff.png` with the
    /// differing pixels in magenta. With the environment variable `ROUNDEL_BLESS`
    /// set to `1`, this image becomes the golden picture instead.
    pub fn check_golden(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let [actual_path, diff_path] =
            ["actual.png", "diff.png"].map(|ending| path.with_extension(ending));
        let golden = Self::load_png(path);
        let matches = golden.as_ref().is_ok_and(|golden| golden == self);
        if matches || is_blessing() {
            // These exist only if an earlier check failed.
            let _ = [actual_path, diff_path].map(std::fs::remove_file);
            return if matches { Ok(()) } else { self.save_png(path) };
        }
        let mismatch = |problem: String| {
            Error::new(
                ErrorKind::Mismatch,
                format!("{problem}. If the new picture is right, run again with ROUNDEL_BLESS=1"),
            )
        };
        let golden = golden.map_err(|error| mismatch(error.to_string()))?;
        self.save_png(&actual_path)?;
        if golden.size() != self.size() {
            return Err(mismatch(format!(
                "{} is {golden:?}, but {} is {self:?}",
                path.display(),
                actual_path.display()
            )));
        }
        let mut diff = golden.clone();
        diff.canvas().fill_rect(golden.bounds(), Color::BLACK.with_alpha(190));
        let pairs = diff.pixels_mut().iter_mut().zip(golden.pixels().iter().zip(self.pixels()));
        let wrong = pairs
            .filter(|(_, (a, b))| a != b)
            .map(|(pixel, _)| *pixel = Color::MAGENTA.into())
            .count();
        diff.save_png(&diff_path)?;
        Err(mismatch(format!(
            "{wrong} pixels differ from {}; see {}",
            path.display(),
            diff_path.display()
        )))
    }
}

/// Only a clear yes may overwrite a golden picture.
fn is_blessing() -> bool {
    let value = std::env::var("ROUNDEL_BLESS").unwrap_or_default();
    ["1", "true", "yes", "on"].iter().any(|yes| value.trim().eq_ignore_ascii_case(yes))
}
