//! Folders, each listed once however many paths lead to it.

use std::cell::Cell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::location::{FolderId, name_of, openable, parent_of};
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
    answer_folders: Cell<Option<Rc<[AnswerFolder]>>>,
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

/// A folder that may hold the answers to another: `out` for `in`, or `out/small` for `in/small`.
pub(super) struct AnswerFolder {
    pub folder: Rc<Folder>,
    /// How many folders at the end of its path differ from the other's, or lie below one that does.
    pub levels: usize,
    /// Whether it is named with the usual word, so that new answers belong in it.
    pub is_counterpart: bool,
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
        let folder = Folder {
            path: path.into(),
            name: name_of(path),
            listing,
            answer_folders: Cell::default(),
        };
        Rc::clone(self.by_path.entry(path.into()).insert_entry(Rc::new(folder)).get())
    }

    pub fn answer_folders(&mut self, folder: &Folder) -> Rc<[AnswerFolder]> {
        let answer_folders =
            folder.answer_folders.take().unwrap_or_else(|| self.find_answer_folders(&folder.path));
        folder.answer_folders.set(Some(Rc::clone(&answer_folders)));
        answer_folders
    }

    /// Looks at each folder that `path` spells out, and at the real name of one such as `.`.
    fn find_answer_folders(&mut self, path: &Path) -> Rc<[AnswerFolder]> {
        let mut answer_folders = Vec::new();
        let spelled = path.ancestors().skip(1).take_while(|above| above.file_name().is_some());
        for (above, levels) in [path].into_iter().chain(spelled).zip(1..) {
            let name = name_of(above);
            let Some(usual) = layouts::counterpart(&name) else { continue };
            let (parent, below) = (self.open(&parent_of(above)), path.strip_prefix(above));
            for sibling in parent.listing.like(&name) {
                let mut answer_folder = parent.path.join(&sibling.name);
                answer_folder.extend(below.iter().copied().flatten());
                if layouts::distance(&name, &sibling.name)
                    .is_some_and(|distance| distance.swaps > 0)
                    && answer_folder.is_dir()
                {
                    let is_counterpart = sibling.name.eq_ignore_ascii_case(&usual);
                    answer_folders.push(AnswerFolder {
                        folder: self.open(&answer_folder),
                        levels,
                        is_counterpart,
                    });
                }
            }
        }
        answer_folders.into()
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
        }
    }

    pub fn take_for(&self, role: Role) {
        self.role.set(self.role.get().max(role));
    }
}
