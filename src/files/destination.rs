//! Where a write to a path would really go.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// What a path leads to, once its links are followed.
#[derive(Debug)]
pub(crate) enum Destination {
    /// An ordinary file, which need not exist yet.
    File(PathBuf),
    /// A device, a pipe, or a file that is open already, such as `/dev/stdout`. It can be
    /// written to, but must never be replaced.
    Stream,
}

impl Destination {
    /// Unlike `fs::canonicalize`, this follows a link to a file that is not there yet.
    pub fn of(path: &Path) -> io::Result<Self> {
        if fs::metadata(path).is_ok_and(|kind| !kind.is_file() && !kind.is_dir()) {
            return Ok(Self::Stream);
        }
        let mut path = path.to_path_buf();
        for _ in 0..MAX_LINKS {
            let (folder, name) = split(&path)?;
            if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
                return Ok(Self::Stream);
            }
            match fs::read_link(folder.join(name)) {
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Self::File(folder.join(name))),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

/// A file's real folder, and its name there.
fn split(path: &Path) -> io::Result<(PathBuf, &Path)> {
    // `Path` overlooks a last `/` or `/.`, but with one the path names a folder.
    let text = path.as_os_str().as_encoded_bytes();
    let name = path.file_name().filter(|name| text.ends_with(name.as_encoded_bytes()));
    let name = name.ok_or(io::ErrorKind::IsADirectory)?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    Ok((folder.canonicalize()?, Path::new(name)))
}

/// Whether two paths lead to one file, however they are spelled. It need not exist yet.
#[cfg(feature = "game")]
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    // The library opens both, and opening a named pipe would wait for its other end.
    if a.is_file()
        && b.is_file()
        && let Ok(same) = same_file::is_same_file(a, b)
    {
        return same;
    }
    let spelling = |path: &Path| {
        let real = match Destination::of(path) {
            Ok(Destination::File(real)) => real,
            _ => path.canonicalize().unwrap_or(path.into()),
        };
        // These systems usually take `A.png` and `a.png` for one name.
        if cfg!(any(windows, target_vendor = "apple")) {
            real.to_string_lossy().to_lowercase().into()
        } else {
            real
        }
    };
    spelling(a) == spelling(b)
}
