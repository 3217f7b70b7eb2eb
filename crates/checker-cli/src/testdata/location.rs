//! Telling when two paths mean the same thing.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// It asks the system about each folder only once.
#[derive(Default)]
pub struct Locator(HashMap<OsString, PathBuf>);

impl Locator {
    /// The real path of a file's folder, and its name. The file may be missing, or be a link.
    pub fn locate(&mut self, file: &Path) -> PathBuf {
        let folder = folder_of(file);
        let real = self.0.entry(folder.into()).or_insert_with(|| real_path(folder));
        real.join(file.file_name().unwrap_or_default())
    }
}

/// The whole path without links. The folder need not exist yet.
pub fn real_path(folder: &Path) -> PathBuf {
    let openable = Path::new(".").join(folder);
    openable.canonicalize().unwrap_or_else(|_| match folder.file_name() {
        Some(name) => real_path(folder_of(folder)).join(name),
        None => openable,
    })
}

/// Where a chain of links ends, even if nothing is there yet. Any other path stays as it is.
pub fn followed(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    // Linux gives up on a loop after as many links.
    for _ in 0..40 {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// The folder of a bare file name is `.`, because the system refuses an empty path.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn parent_of(folder: &Path) -> PathBuf {
    folder.file_name().and(folder.parent()).map_or_else(|| folder.join(".."), Path::to_owned)
}

/// It also finds the name of a folder such as `.`.
pub fn name_of(path: &Path) -> OsString {
    match path.file_name() {
        Some(name) => name.to_owned(),
        None => real_path(path).file_name().unwrap_or_default().to_owned(),
    }
}
