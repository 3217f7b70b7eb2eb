//! What the folders hold, as plain data.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::rc::Rc;

use super::name;
use crate::error::CliError;

#[derive(Default)]
pub struct Listing {
    pub visits: Vec<Visit>,
    /// The entries of all folders have the ids from 0 up to this number.
    pub entry_count: usize,
    /// The ids of the entries that `--exclude` matches.
    pub excluded: HashSet<usize>,
    /// Each folder that the user named, with the indices of the visits that it leads to.
    pub roots: Vec<(PathBuf, HashSet<usize>)>,
}

/// A folder that may hold inputs.
pub struct Visit {
    pub folder: Folder,
    pub answer_folders: Vec<AnswerFolder>,
    /// How far it lies below the folder that the user named. It is `None` if only files in it were
    /// named, so that it is not searched.
    pub depth: Option<usize>,
    /// Its files that the user named.
    pub named: Vec<PathBuf>,
}

/// A folder that may hold the answers to another: `out` for `in`, or `out/small` for `in/small`.
pub struct AnswerFolder {
    pub folder: Folder,
    /// It is 1 for `out`, and 2 for `out/small`.
    pub levels: usize,
    pub is_doubtful: bool,
    pub takes_new_answers: bool,
}

/// A folder, as one path reaches it.
#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    pub name: OsString,
    /// All paths that lead to the folder share them.
    pub contents: Rc<Contents>,
}

pub struct Contents {
    pub real_path: PathBuf,
    /// They are sorted by their keys.
    pub entries: Vec<Entry>,
    pub error: Option<CliError>,
}

pub struct Entry {
    pub key: u64,
    pub name: OsString,
    pub id: usize,
    pub is_folder: bool,
    /// Whether it is a regular file or a folder itself, and not a link, a pipe or a device.
    pub is_plain: bool,
}

impl Listing {
    pub fn searched(&self) -> impl Iterator<Item = (usize, &Visit)> {
        self.visits.iter().enumerate().filter(|(_, visit)| visit.depth.is_some())
    }

    /// Litter is skipped anyway, and a file that the user named is never skipped.
    pub fn excluded_count(&self) -> usize {
        let mut skipped = self.excluded.clone();
        for Visit { folder, named, .. } in &self.visits {
            let named = named.iter().filter_map(|path| folder.get(path.file_name()?));
            let litter = folder.contents.entries.iter().filter(|it| name::is_litter(&it.name));
            for entry in named.chain(litter) {
                skipped.remove(&entry.id);
            }
        }
        skipped.len()
    }
}

impl Folder {
    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.contents, &other.contents)
    }

    pub fn files(&self) -> impl Iterator<Item = &Entry> {
        self.contents
            .entries
            .iter()
            .filter(|entry| !entry.is_folder && !name::is_litter(&entry.name))
    }

    /// The entries that differ from `name` only in input words, answer words and letter case.
    pub fn like(&self, name: &OsStr) -> impl Iterator<Item = &Entry> + use<'_> {
        let key = name::key(name);
        let entries = &self.contents.entries;
        let start = entries.partition_point(|entry| entry.key < key);
        entries[start..].iter().take_while(move |entry| entry.key == key)
    }

    pub fn get(&self, name: &OsStr) -> Option<&Entry> {
        self.like(name).find(|entry| entry.name == name)
    }
}
