//! Telling when two paths mean one entry of one folder.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use file_id::{FileId, get_file_id};

/// The nearest folder that exists, and the way on from there. The entry itself need not exist.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Location(Option<FileId>, PathBuf);

/// It asks the system about each folder only once.
#[derive(Default)]
pub(super) struct Locator(HashMap<OsString, Option<FileId>>);

impl Locator {
    /// Where the entry itself is, even if that is a link.
    pub fn locate(&mut self, path: &Path) -> Location {
        for folder in path.ancestors().skip(1) {
            let id = self.0.entry(folder.into()).or_insert_with(|| folder_id(folder));
            if let (Some(_), Ok(rest)) = (&id, path.strip_prefix(folder)) {
                return Location(*id, rest.into());
            }
        }
        Location(None, path.into())
    }
}

pub(super) fn folder_id(folder: &Path) -> Option<FileId> {
    get_file_id(openable(folder)).ok()
}

/// The file that a link leads to, or else `path` itself.
pub(super) fn followed(path: &Path) -> PathBuf {
    path.is_symlink().then(|| path.canonicalize().ok()).flatten().unwrap_or_else(|| path.into())
}

/// The folder of a bare file name is empty, which the system does not take for `.`.
pub(super) fn openable(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

pub(super) fn parent_of(folder: &Path) -> PathBuf {
    folder.file_name().and(folder.parent()).map_or_else(|| folder.join(".."), Path::to_owned)
}

/// A folder such as `.` has its name elsewhere.
pub(super) fn name_of(folder: &Path) -> OsString {
    let real_name = || Some(openable(folder).canonicalize().ok()?.file_name()?.to_owned());
    folder.file_name().map(OsString::from).or_else(real_name).unwrap_or_default()
}
