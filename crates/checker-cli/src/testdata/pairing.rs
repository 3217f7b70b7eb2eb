//! Finding the files that are named as one input's answer, or the place for a new one.

use std::ffi::OsStr;

use super::answer_folders::AnswerFolder;
use super::folders::{Entry, EntryType, Folder};
use super::input::AnswerPath;
use super::layouts::{self, Distance, NameKind};
use super::location::parent_of;

/// The folders where the answers to one folder's inputs may be.
pub(super) struct Pairing<'a> {
    pub folder: &'a Folder,
    pub answer_folders: Vec<AnswerFolder>,
}

impl Pairing<'_> {
    /// Every file that is named as the answer to the input `name`, best first.
    pub fn existing(&self, name: &OsStr, is_named: bool) -> Vec<(AnswerPath, &Entry)> {
        let answer_folders = self
            .answer_folders
            .iter()
            .map(|answer_folder| (&*answer_folder.folder, answer_folder.levels));
        let mut found = Vec::new();
        for (folder, levels) in [(self.folder, 0)].into_iter().chain(answer_folders) {
            let is_second_choice = (levels == 0) != layouts::is_answered_beside(name);
            for (entry, distance) in self.answers_in(folder, levels > 0, name, is_named) {
                let path = AnswerPath { path: folder.path.join(&entry.name), levels, exists: true };
                found.push((is_second_choice, distance, path, entry));
            }
        }
        found.sort_by_cached_key(|(is_second_choice, distance, path, entry)| {
            let usual = match path.levels {
                0 => layouts::usual_beside(name),
                _ => layouts::usual_in_counterpart(&self.folder.name, name),
            };
            let is_unusual = !entry.name.eq_ignore_ascii_case(&usual);
            (*is_second_choice, is_unusual, *distance, entry.name != usual)
        });
        found.into_iter().map(|(.., path, entry)| (path, entry)).collect()
    }

    /// The entries of `folder` that answer `name`. Only in an answer folder may the two have the
    /// same name.
    pub fn answers_in<'f>(
        &self,
        folder: &'f Folder,
        is_answer_folder: bool,
        name: &OsStr,
        is_named: bool,
    ) -> Vec<(&'f Entry, (usize, Distance))> {
        let mut found = Vec::new();
        for (index, form) in layouts::forms(name, is_named).enumerate() {
            for entry in folder.listing.like(&form) {
                let Some(distance) = layouts::distance(&form, &entry.name) else { continue };
                let is_answer = entry.entry_type != EntryType::Folder
                    && (is_answer_folder || distance.swaps > 0 && entry.name != name)
                    && !self.has_closer_input(name, (index, distance), entry, is_answer_folder)
                    && (is_answer_folder || !is_another_input(folder, entry));
                found.extend(is_answer.then_some((entry, (index, distance))));
            }
        }
        found
    }

    /// `a.ans` answers `A.in` and `a.txt` only while there is no `a.in`.
    fn has_closer_input(
        &self,
        name: &OsStr,
        distance: (usize, Distance),
        answer: &Entry,
        is_answer_folder: bool,
    ) -> bool {
        let listing = &self.folder.listing;
        let is_closer = |other: &Entry| {
            other.entry_type != EntryType::Folder
                && other.name != name
                && layouts::distance(&other.name, &answer.name).is_some_and(|other| {
                    (is_answer_folder || other.swaps > 0) && (0, other) < distance
                })
                && !layouts::has_answer_extension(&other.name)
        };
        // Some systems open `a.in` as `A.in`, which is then not in the listing and no other input.
        listing.like(&answer.name).iter().any(is_closer) && listing.get(name).is_some()
    }

    /// Where a new answer file goes.
    pub fn usual(&self, name: &OsStr) -> AnswerPath {
        let Folder { path, name: folder_name, .. } = self.folder;
        let existing =
            self.answer_folders.iter().find(|answer_folder| answer_folder.takes_new_answers);
        let to_be_made = || {
            let is_split =
                ["in", "input"].iter().any(|word| folder_name.eq_ignore_ascii_case(word))
                    && !layouts::is_answered_beside(name);
            let counterpart = layouts::counterpart(folder_name).filter(|_| is_split)?;
            Some((parent_of(path).join(counterpart), 1))
        };
        let answer_folder =
            existing.map(|answer_folder| (answer_folder.folder.path.clone(), answer_folder.levels));
        let (path, levels) = match answer_folder.or_else(to_be_made) {
            Some((answer_folder, levels)) if !layouts::has_answer_extension(name) => {
                (answer_folder.join(layouts::usual_in_counterpart(folder_name, name)), levels)
            }
            _ => (path.join(layouts::usual_beside(name)), 0),
        };
        AnswerPath { path, levels, exists: false }
    }
}

/// The input `in/out1.txt` does not answer its neighbour `in/in1.txt`.
fn is_another_input(folder: &Folder, entry: &Entry) -> bool {
    layouts::kind(&folder.name, &entry.name) == NameKind::Input && folder.reads_as_input(entry)
}
