//! Messages for file operations that fail.

use std::io;
use std::path::Path;

use crate::error::Error;

/// A failed file operation, with the way out where there is an obvious one.
pub(super) fn io_error(verb: &str, path: &Path, error: &io::Error) -> Error {
    let advice = match error.kind() {
        io::ErrorKind::NotFound if verb == "read" => "check the file's name",
        io::ErrorKind::NotFound => "create the folder, or choose another path",
        io::ErrorKind::StorageFull => "free some space, or choose another disk",
        _ => "choose another path",
    };
    // The system's own words, without the number or the temporary name that may follow them.
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or_default().to_lowercase();
    Error::system(format!("cannot {verb} {}: {cause}; {advice}", path.display()))
}
