//! Folders, each listed once however many paths lead to it.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use file_id::FileId;

use super::input::content_of;
use super::location::{folder_id, name_of, openable};
use super::sniff::Content;
use crate::testdata::layouts;

#[derive(Default)]
pub(super) struct Folders {
    by_path: HashMap<PathBuf, Rc<Folder>>,
    by_id: HashMap<FileId, Rc<Listing>>,
    listed: u32,
}

/// A listing, as one path reaches it.
pub(super) struct Folder {
    pub path: PathBuf,
    pub name: OsString,
    pub listing: Rc<Listing>,
}

pub(super) struct Listing {
    pub number: u32,
    /// Sorted by skeleton.
    pub entries: Vec<Entry>,
    pub error: Option<io::Error>,
}

pub(super) struct Entry {
    pub id: EntryId,
    skeleton: u64,
    pub name: OsString,
    /// Of what the entry leads to, if it is a link.
    pub entry_type: EntryType,
    pub is_link: bool,
}

/// The number of a listing, and of an entry in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct EntryId(u32, u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntryType {
    File,
    Folder,
    /// A pipe, a device or a dangling link.
    Other,
}

impl Folders {
    pub fn open(&mut self, path: &Path) -> Rc<Folder> {
        if let Some(known) = self.by_path.get(path).filter(|known| known.path.as_os_str() == path) {
            return Rc::clone(known);
        }
        self.listed += 1;
        let list = || Rc::new(Listing::read(openable(path), self.listed));
        let listing = match folder_id(path) {
            Some(id) => Rc::clone(self.by_id.entry(id).or_insert_with(list)),
            None => list(),
        };
        let folder = Folder { path: path.into(), name: name_of(path), listing };
        Rc::clone(self.by_path.entry(path.into()).insert_entry(Rc::new(folder)).get())
    }
}

impl Folder {
    /// `None` if it is not a regular file, or cannot be read.
    pub fn content_of(&self, entry: &Entry) -> Option<Content> {
        let path = (entry.entry_type == EntryType::File).then(|| self.path.join(&entry.name))?;
        content_of(&path).ok()
    }
}

impl Listing {
    fn read(path: &Path, number: u32) -> Self {
        let mut entries = Vec::new();
        let read = fs::read_dir(path).and_then(|found| {
            for (index, entry) in (0..).zip(found) {
                entries.push(Entry::new(entry?, EntryId(number, index)));
            }
            Ok(())
        });
        entries.sort_unstable_by(|a, b| (a.skeleton, &a.name).cmp(&(b.skeleton, &b.name)));
        Self { number, entries, error: read.err() }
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
    fn new(entry: DirEntry, id: EntryId) -> Self {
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
        Self { id, skeleton: layouts::skeleton(&name), name, entry_type, is_link }
    }
}
