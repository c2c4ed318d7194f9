//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::io_error;
use crate::error::{Error, Result};

/// A file being written beside its destination. Until [`commit`](Self::commit), an older file
/// there is untouched.
#[derive(Debug)]
pub(crate) struct OutputFile {
    file: File,
    /// The name as the user gave it.
    path: PathBuf,
    /// The temporary file and what it replaces. A device or a pipe is written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self> {
        Self::open(path).map_err(|error| io_error("write", path, &error))
    }

    /// Fails now if [`create`](Self::create) would fail later.
    #[cfg(feature = "game")]
    pub fn check(path: &Path) -> Result<()> {
        // Opening a named pipe and closing it again would end its reader.
        let is_device = fs::metadata(path).is_ok_and(|kind| !kind.is_file() && !kind.is_dir());
        if is_device { Ok(()) } else { Self::create(path).map(drop) }
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.is_some() {
            // Renaming would succeed even over a read-only file, so ask for the right to write.
            let file = File::options().write(true).open(path)?;
            if !file.metadata()?.is_file() {
                return Ok(Self { file, path: path.into(), rename: None });
            }
        }
        // Replace what a link points to, not the link.
        let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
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

    /// An error about writing this file.
    pub fn error(&self, error: &io::Error) -> Error {
        io_error("write", &self.path, error)
    }

    /// Puts the file in its place. Writing may go on afterwards.
    pub fn commit(&mut self) -> Result<()> {
        let Some((temporary, destination)) = self.rename.take() else { return Ok(()) };
        let moved = self.file.sync_all().and_then(|()| Ok(temporary.persist(destination)?));
        moved.map_err(|error| self.error(&error))
    }

    /// Writes `bytes`, and puts the file in its place.
    pub fn commit_with(&mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).map_err(|error| self.error(&error))?;
        self.commit()
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
