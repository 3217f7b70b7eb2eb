//! Telling when two paths mean one entry of one folder.

use std::ffi::OsString;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// What tells a folder from all others. A [`Handle`] would too, but it keeps the folder open. So
/// this is a copy of the bytes that the handle gives to a hasher.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct FolderId(Vec<u8>);

impl FolderId {
    pub fn of(folder: &Path) -> Option<Self> {
        let mut id = Self(Vec::new());
        // The dot makes sure that it is a folder: opening a pipe could wait for ever.
        Handle::from_path(folder.join(".")).ok()?.hash(&mut id);
        Some(id)
    }
}

impl Hasher for FolderId {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("only the bytes are used")
    }
}

/// The nearest folder that exists, and the way on from there. Unlike a canonical path, it costs
/// one look-up however deep it lies. Hard links differ, since each can be replaced by itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Location(Option<FolderId>, PathBuf);

impl Location {
    /// Of the entry itself, even if that is a link.
    pub fn of(path: &Path) -> Self {
        let folder = path
            .ancestors()
            .skip(1)
            .find_map(|folder| Some((FolderId::of(folder)?, path.strip_prefix(folder).ok()?)));
        folder.map_or(Self(None, path.into()), |(id, rest)| Self(Some(id), rest.into()))
    }

    /// Of the file that `path` leads to.
    pub fn behind(path: &Path) -> Self {
        Self::of(&followed(path))
    }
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
