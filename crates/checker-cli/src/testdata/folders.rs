//! Folders, each listed once however many paths lead to it.

use std::cell::Cell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::input::holds;
use super::location::{FolderId, name_of, openable};
use super::sniff::Content;
use crate::testdata::layouts;

#[derive(Default)]
pub(super) struct Folders {
    by_path: HashMap<PathBuf, Rc<Folder>>,
    by_id: HashMap<FolderId, Rc<Listing>>,
}

/// A listing, as one path reaches it.
pub(super) struct Folder {
    pub path: PathBuf,
    pub name: OsString,
    pub listing: Rc<Listing>,
}

#[derive(Default)]
pub(super) struct Listing {
    /// Sorted by skeleton.
    pub entries: Vec<Entry>,
    pub error: Option<io::Error>,
    /// The named folder whose search got here first.
    pub visited_for: Cell<Option<usize>>,
}

pub(super) struct Entry {
    skeleton: u64,
    pub name: OsString,
    /// Of what the entry leads to, if it is a link.
    pub entry_type: EntryType,
    pub is_link: bool,
    pub role: Cell<Role>,
    /// By `--exclude`.
    pub is_excluded: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntryType {
    File,
    Folder,
    /// A pipe, a device or a dangling link.
    Other,
}

/// What an entry has been taken for. A later role outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Leftover,
    RivalAnswer,
    Answer,
    Input,
}

impl Folders {
    pub fn open(&mut self, path: &Path) -> Rc<Folder> {
        if let Some(known) = self.by_path.get(path).filter(|known| known.path.as_os_str() == path) {
            return Rc::clone(known);
        }
        let list = || Rc::new(Listing::read(openable(path)));
        let listing = match FolderId::of(path) {
            Some(id) => Rc::clone(self.by_id.entry(id).or_insert_with(list)),
            None => list(),
        };
        let folder = Folder { path: path.into(), name: name_of(path), listing };
        Rc::clone(self.by_path.entry(path.into()).insert_entry(Rc::new(folder)).get())
    }
}

impl Folder {
    pub fn reads_as_input(&self, entry: &Entry) -> bool {
        entry.entry_type == EntryType::File && holds(&self.path.join(&entry.name), Content::Input)
    }
}

impl Listing {
    fn read(path: &Path) -> Self {
        let mut listing = Self::default();
        let read = fs::read_dir(path).and_then(|mut entries| {
            entries.try_for_each(|entry| entry.map(|entry| listing.entries.push(Entry::new(entry))))
        });
        listing.error = read.err();
        listing.entries.sort_unstable_by(|a, b| (a.skeleton, &a.name).cmp(&(b.skeleton, &b.name)));
        listing
    }

    /// The entries that differ from `name` only in input words, answer words and letter case.
    pub fn like(&self, name: &OsStr) -> &[Entry] {
        let skeleton = layouts::skeleton(name);
        let rest = &self.entries[self.entries.partition_point(|entry| entry.skeleton < skeleton)..];
        &rest[..rest.iter().take_while(|entry| entry.skeleton == skeleton).count()]
    }

    pub fn get(&self, name: impl AsRef<OsStr>) -> Option<&Entry> {
        self.like(name.as_ref()).iter().find(|entry| entry.name == name.as_ref())
    }
}

impl Entry {
    fn new(entry: DirEntry) -> Self {
        let (name, mut file_type) = (entry.file_name(), entry.file_type());
        let is_link = file_type.as_ref().is_ok_and(fs::FileType::is_symlink);
        if is_link {
            file_type = fs::metadata(entry.path()).map(|found| found.file_type());
        }
        let entry_type = match file_type {
            Ok(found) if found.is_file() => EntryType::File,
            Ok(found) if found.is_dir() => EntryType::Folder,
            _ => EntryType::Other,
        };
        Self {
            skeleton: layouts::skeleton(&name),
            name,
            entry_type,
            is_link,
            role: Role::Leftover.into(),
            is_excluded: false.into(),
        }
    }

    pub fn take_for(&self, role: Role) {
        self.role.set(self.role.get().max(role));
    }
}
