//! Names for the files of F10 and F12.

use std::path::PathBuf;

use crate::files::destination::is_same_file;
use crate::host::config::Outputs;

/// The first of `stem-1.extension`, `stem-2.extension` and so on that the working folder lacks,
/// and that the run will not write at its end.
pub(super) fn unused_name(stem: &str, extension: &str, outputs: &Outputs) -> PathBuf {
    let stem = stem.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
    // Another run may be writing one of these names, and have only its temporary file so far.
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let taken: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().to_lowercase()).collect();
    let is_free = |name: &String| {
        let path = PathBuf::from(name);
        path.symlink_metadata().is_err()
            && !taken.iter().any(|other| other.starts_with(name))
            && !outputs.screenshot.iter().any(|screenshot| is_same_file(screenshot, &path))
    };
    let mut names = (1_u64..).map(|number| format!("{stem}-{number}.{extension}"));
    let name = PathBuf::from(names.find(is_free).unwrap_or_default());
    std::path::absolute(&name).unwrap_or(name)
}
