//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::destination::Destination;
use super::failure::io_error;
use crate::error::{Error, Result};

/// A file being written beside its destination. Until [`commit`](Self::commit), an older file
/// there is untouched.
#[derive(Debug)]
pub(crate) struct OutputFile {
    file: File,
    /// The name as the user gave it.
    path: PathBuf,
    /// The temporary file and what it replaces. A stream has neither.
    rename: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self> {
        Self::open(path).map_err(|error| io_error("write", path, &error))
    }

    /// Fails now if [`create`](Self::create) would fail later.
    #[cfg(feature = "game")]
    pub fn check(path: &Path) -> Result<()> {
        match Destination::of(path) {
            // Opening a named pipe and closing it again would end its reader.
            Ok(Destination::Stream) if path.exists() => Ok(()),
            _ => Self::create(path).map(drop),
        }
    }

    fn open(path: &Path) -> io::Result<Self> {
        let Destination::File(destination) = Destination::of(path)? else {
            let file = File::options().append(true).open(path)?;
            return Ok(Self { file, path: path.into(), rename: None });
        };
        let existing = fs::metadata(&destination).ok();
        if existing.is_some() {
            // Renaming would succeed even over a read-only file, so ask for the right to write.
            File::options().write(true).open(&destination)?;
        }
        let folder = destination.parent().unwrap_or(&destination);
        // A killed process leaves this behind, so it has a name that says what it is.
        let stem =
            format!("{:.50}.", destination.file_name().unwrap_or_default().to_string_lossy());
        let temporary = tempfile::Builder::new()
            .prefix(&stem)
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?;
        let (file, temporary) = temporary.into_parts();
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { file, path: path.into(), rename: Some((temporary, destination)) })
    }

    fn error(&self, error: &io::Error) -> Error {
        io_error("write", &self.path, error)
    }

    /// Writes `bytes`, and after them a `trailer` that the next write goes over. So the
    /// temporary file is valid even if the process is killed. A stream gets no trailer.
    #[cfg(feature = "game")]
    pub fn write_with_trailer(&mut self, bytes: &[u8], trailer: &[u8]) -> io::Result<()> {
        use std::io::Seek;
        if self.rename.is_none() {
            return self.write_all(bytes);
        }
        self.write_all(&[bytes, trailer].concat())?;
        self.file.seek_relative(-(trailer.len() as i64))
    }

    /// Writes `bytes`, and puts the file in its place. Writing may go on afterwards.
    pub fn commit(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(|error| self.error(&error))?;
        let Some((temporary, destination)) = self.rename.take() else { return Ok(()) };
        let moved = self.file.sync_all().and_then(|()| Ok(temporary.persist(destination)?));
        moved.map_err(|error| self.error(&error))
    }
}

/// Its errors name the file and the way out, so code that knows no paths can pass them on.
impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| io::Error::new(error.kind(), self.error(&error)))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
