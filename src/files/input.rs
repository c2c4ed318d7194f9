//! Reading whole files.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::failure::io_error;
use crate::error::{Error, Result};

/// Every file that this process has loaded. A run refuses to write over one of them.
pub(crate) fn loaded_paths() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static LOADED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    LOADED.lock().unwrap_or_else(PoisonError::into_inner)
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
    loaded_paths().extend(std::path::absolute(path));
    Ok(bytes)
}
