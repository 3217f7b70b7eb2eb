//! From the paths that the user named to a [`Listing`] of all folders that matter.

mod exclusions;
mod packages;

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use super::listing::{AnswerFolder, Contents, Entry, Folder, Listing, Visit};
use super::location::{name_of, parent_of, real_path};
use super::name;
use super::order::natural_key;
use crate::error::CliError;
pub use exclusions::{Exclusions, pattern_for_extension, pattern_for_place};

#[derive(Default)]
pub struct Lister {
    listing: Listing,
    /// The real path of `--out-dir`.
    out_dir: Option<PathBuf>,
    /// The folders that were read, and the indices of the visits to them, by their real paths.
    known: HashMap<PathBuf, Rc<Contents>>,
    visits_to: HashMap<PathBuf, Vec<usize>>,
}

impl Lister {
    pub fn list(
        folders: &[PathBuf],
        files: &[PathBuf],
        exclusions: &Exclusions,
        out_dir: Option<&Path>,
    ) -> Listing {
        let mut lister = Self { out_dir: out_dir.map(real_path), ..Self::default() };
        for folder in folders {
            lister.add_folder(folder, exclusions);
        }
        for neighbours in files.chunk_by(|one, other| one.parent() == other.parent()) {
            let folder = lister.open(neighbours[0].parent().unwrap_or(Path::new("")));
            let (index, _) = lister.visit(&folder, None);
            lister.listing.visits[index].named.extend_from_slice(neighbours);
        }
        lister.listing
    }

    fn add_folder(&mut self, root: &Path, exclusions: &Exclusions) {
        let mut reached = HashSet::new();
        let mut waiting = VecDeque::from([(root.to_owned(), 0)]);
        while let Some((path, depth)) = waiting.pop_front() {
            let folder = self.open(&path);
            if depth > 0 && self.out_dir.as_ref() == Some(&folder.contents.real_path) {
                continue;
            }
            let (index, is_new) = self.visit(&folder, Some(depth));
            if !reached.insert(index) && !is_new {
                continue;
            }
            let below_root = path.strip_prefix(root).unwrap_or(&path);
            let mut subfolders: Vec<&Entry> = Vec::new();
            for entry in &folder.contents.entries {
                if exclusions.matches_in(below_root, &entry.name, entry.is_folder) {
                    self.listing.excluded.insert(entry.id);
                } else if entry.is_folder
                    && !name::is_litter(&entry.name)
                    && !packages::holds_no_tests(&folder.contents.real_path, &entry.name)
                {
                    subfolders.push(entry);
                }
            }
            subfolders.sort_by_cached_key(|entry| natural_key(entry.name.as_ref()));
            for entry in subfolders {
                // Links wait until last, so that a folder is shown under its own name.
                let turn = if entry.is_plain { 0 } else { waiting.len() };
                waiting.insert(turn, (path.join(&entry.name), depth + 1));
            }
        }
        self.listing.roots.push((root.into(), reached));
    }

    /// Each folder is read once, however many paths lead to it.
    pub fn open(&mut self, path: &Path) -> Folder {
        let contents = self.known.entry(real_path(path)).or_insert_with_key(|real_path| {
            let mut entries = Vec::new();
            let error = read(real_path, self.listing.entry_count, &mut entries).err();
            self.listing.entry_count += entries.len();
            entries.sort_unstable_by(|a, b| (a.key, &a.name).cmp(&(b.key, &b.name)));
            let error = error.map(|error| CliError::io(path, "read", &error));
            Rc::new(Contents { real_path: real_path.clone(), entries, error })
        });
        Folder { path: path.into(), name: name_of(path), contents: Rc::clone(contents) }
    }

    /// Returns the index of the folder's visit, and whether that is new. A second path to a folder
    /// counts only if it leads to other answers, as `b/in` does when it is a link to `a/in`.
    fn visit(&mut self, folder: &Folder, depth: Option<usize>) -> (usize, bool) {
        let answer_folders = self.answer_folders(folder, depth.unwrap_or(0));
        let visit = Visit { folder: folder.clone(), answer_folders, depth, named: Vec::new() };
        let visits = &mut self.listing.visits;
        let earlier_visits = self.visits_to.entry(folder.contents.real_path.clone()).or_default();
        for &index in earlier_visits.iter() {
            let known = &visits[index].answer_folders;
            let is_known = |new: &AnswerFolder| known.iter().any(|old| old.folder.is(&new.folder));
            if visit.answer_folders.iter().all(is_known) {
                return (index, false);
            }
            // The earlier path knew of no answers, so this one takes its place.
            if known.is_empty() && depth.is_some() {
                visits[index] = visit;
                return (index, true);
            }
        }
        earlier_visits.push(visits.len());
        visits.push(visit);
        (visits.len() - 1, true)
    }

    fn answer_folders(&mut self, folder: &Folder, depth: usize) -> Vec<AnswerFolder> {
        let mut found = Vec::new();
        let above = folder.path.ancestors().skip(1).take_while(|path| path.file_name().is_some());
        for (inputs, levels) in [&*folder.path].into_iter().chain(above).zip(1..) {
            let name = name_of(inputs);
            // Above the named folder, only a whole word counts. So tests may lie in `check-in`.
            let is_one_word = name.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
            if !name::is_input_folder(&name) || levels > depth + 1 && !is_one_word {
                continue;
            }
            let parent = self.open(&parent_of(inputs));
            for sibling in parent.like(&name) {
                let answers = parent.path.join(&sibling.name);
                let mut path = answers.clone();
                path.extend(folder.path.strip_prefix(inputs).into_iter().flatten());
                if let Some(distance) = name::distance(&name, &sibling.name)
                    && distance.swaps > 0
                    && path.is_dir()
                {
                    // What `--out-dir` makes must not change where the next run writes.
                    let real = real_path(&answers);
                    let may_be_output = self
                        .out_dir
                        .iter()
                        .any(|out| out.starts_with(&real) || real.starts_with(out));
                    let is_usual =
                        sibling.name.eq_ignore_ascii_case(name::counterpart(&name, None));
                    found.push(AnswerFolder {
                        folder: self.open(&path),
                        levels,
                        is_doubtful: distance.is_doubtful,
                        takes_new_answers: is_usual && !may_be_output,
                    });
                }
            }
        }
        found
    }
}

fn read(folder: &Path, first_id: usize, entries: &mut Vec<Entry>) -> io::Result<()> {
    for (found, id) in fs::read_dir(folder)?.zip(first_id..) {
        let found = found?;
        let name = found.file_name();
        let file_type = found.file_type()?;
        let is_folder = file_type.is_dir() || file_type.is_symlink() && found.path().is_dir();
        let is_plain = file_type.is_file() || file_type.is_dir();
        entries.push(Entry { key: name::key(&name), name, id, is_folder, is_plain });
    }
    Ok(())
}
