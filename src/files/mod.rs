//! Reading and writing files: PNG, GIF and palettes.

#[cfg(feature = "game")]
mod gif;
mod output;
mod palette;
mod png;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

#[cfg(feature = "game")]
pub(crate) use self::gif::GifWriter;
pub(crate) use output::OutputFile;

use crate::draw::Color;
use crate::error::{Error, ErrorKind, Result};

/// A failed file operation, with the way out where there is an obvious one.
pub(crate) fn io_error(verb: &str, path: &Path, error: &io::Error) -> Error {
    let advice = match error.kind() {
        io::ErrorKind::NotFound if verb == "read" => "check the file's name",
        io::ErrorKind::NotFound => "create the folder, or choose another path",
        io::ErrorKind::StorageFull => "free some space, or choose another disk",
        _ => "choose another path",
    };
    // The system's own words, without the number or the temporary name that may follow them.
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or_default().to_lowercase();
    Error::new(ErrorKind::System, format!("cannot {verb} {}: {cause}; {advice}", path.display()))
}

/// A whole file, unless it is longer than `megabytes`.
pub(crate) fn read_limited(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let (limit, mut bytes) = (megabytes << 20, Vec::new());
    let read = File::open(path).and_then(|file| match file.metadata()?.len() {
        stated if stated > limit => Ok(stated),
        _ => Ok(file.take(limit + 1).read_to_end(&mut bytes)? as u64),
    });
    if read.map_err(|error| io_error("read", path, &error))? > limit {
        let message =
            format!("the file is past the limit of {megabytes} MB; check that it is the right one");
        return Err(Error::invalid(message).about(path.display()));
    }
    Ok(bytes)
}

/// Bytes as text: UTF-8, or whatever a byte order mark says.
pub(crate) fn decode_text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Reads a CSS colour: a name such as `orange`, or hex such as `#ff8800`, `f80` or `ff880080`.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match csscolorparser::parse(text.trim().trim_start_matches("0x")) {
            Ok(color) => Ok(color.to_rgba8().into()),
            Err(_) => Err(Error::invalid(
                "not a colour; give a name such as orange, or hex such as ff8800",
            )),
        }
    }
}
