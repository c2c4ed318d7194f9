//! Loading a model, and finding the files that it names.

use std::path::{Path, PathBuf};

use super::input::read_limited;
use crate::error::Result;
use crate::formats::obj::Model;

/// Of the model, and of each file that it names.
const MAX_MEGABYTES: u64 = 512;

impl Model {
    /// Reads an OBJ file of up to 512 MB, with its materials and textures; see
    /// [`from_obj`](Self::from_obj).
    ///
    /// Models travel between systems, so a file that one names may differ in letter case, or be in
    /// the model's own folder and not in the one that is named.
    pub fn load_obj(path: impl AsRef<Path>) -> Result<Self> {
        load(path.as_ref())
    }
}

fn load(path: &Path) -> Result<Model> {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let read =
        |name: &str| find(&folder, name).map(|file| read_limited(&file, MAX_MEGABYTES)).transpose();
    Model::from_obj(&read_limited(path, MAX_MEGABYTES)?, read)
        .map_err(|error| error.about(path.display()))
}

/// Tries the whole name, and then less and less of its start. Only a plain file counts, since a
/// pipe or a device might never end.
fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let parts = Vec::from_iter(name.rsplit('/').take(8));
    let in_any_case = |count: usize| parts[..count].iter().rev().try_fold(folder.into(), entry);
    let others = (1..=parts.len()).rev().filter_map(in_any_case);
    std::iter::once(folder.join(name)).chain(others).find(|path| path.is_file())
}

/// The entry of a folder that has a name, in any letter case.
fn entry(folder: PathBuf, name: &&str) -> Option<PathBuf> {
    Some(folder.join(name)).filter(|exact| exact.exists()).or_else(|| {
        let paths = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
        let name = name.to_lowercase();
        paths
            .filter(|path| {
                path.file_name().is_some_and(|own| own.to_string_lossy().to_lowercase() == name)
            })
            .min()
    })
}
