//! Finding the answer files of one input, or the place for a new one.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::rc::Rc;

use super::content_of;
use super::folders::{Entry, Folder, Folders, Form, Mirror};
use super::location::parent_of;
use crate::content::Content;
use crate::naming::{self, Fit, Kind};

#[derive(Clone)]
pub(super) struct AnswerPath {
    pub path: PathBuf,
    /// As in [`Mirror::levels`]; 0 beside the input.
    pub levels: usize,
    pub exists: bool,
}

/// The folders where the answers to one folder's inputs may be.
pub(super) struct Pairing<'a> {
    folder: &'a Folder,
    mirrors: Rc<[Mirror]>,
}

impl<'a> Pairing<'a> {
    pub fn new(folders: &mut Folders, folder: &'a Folder) -> Self {
        Self { folder, mirrors: folders.mirrors(folder) }
    }

    /// Every file that answers the input `name`, best first.
    pub fn existing(&self, name: &OsStr, is_named: bool) -> Vec<(AnswerPath, &Entry)> {
        let mirrors = self.mirrors.iter().map(|mirror| (&*mirror.folder, mirror.levels));
        let mut found = Vec::new();
        for (folder, levels) in [(self.folder, 0)].into_iter().chain(mirrors) {
            let is_second_choice = (levels == 0) != naming::is_answered_beside(name);
            for (entry, fit) in self.answers_in(folder, levels > 0, name, is_named) {
                let path = AnswerPath { path: folder.path.join(&entry.name), levels, exists: true };
                found.push((is_second_choice, fit, path, entry));
            }
        }
        found.sort_by_cached_key(|(is_second_choice, fit, path, entry)| {
            let usual = match path.levels {
                0 => naming::usual_beside(name),
                _ => naming::usual_in_counterpart(&self.folder.name, name),
            };
            let is_unusual = !entry.name.eq_ignore_ascii_case(&usual);
            (*is_second_choice, is_unusual, *fit, entry.name != usual)
        });
        found.into_iter().map(|(.., path, entry)| (path, entry)).collect()
    }

    /// The entries of `folder` that answer `name`. Only in a mirror may the two be called the same.
    pub fn answers_in<'f>(
        &self,
        folder: &'f Folder,
        is_mirror: bool,
        name: &OsStr,
        is_named: bool,
    ) -> Vec<(&'f Entry, (usize, Fit))> {
        let mut found = Vec::new();
        for (index, form) in naming::forms(name, is_named).enumerate() {
            for entry in folder.listing.like(&form) {
                let Some(fit) = naming::fit(&form, &entry.name) else { continue };
                let is_answer = entry.form != Form::Folder
                    && (is_mirror || fit.swaps > 0 && entry.name != name)
                    && !self.has_closer_input(name, (index, fit), entry, is_mirror)
                    && !is_named_so_by_chance(folder, entry, is_mirror);
                found.extend(is_answer.then_some((entry, (index, fit))));
            }
        }
        found
    }

    /// `a.ans` answers `A.in` and `a.txt` only while there is no `a.in`.
    fn has_closer_input(
        &self,
        name: &OsStr,
        fit: (usize, Fit),
        answer: &Entry,
        is_mirror: bool,
    ) -> bool {
        let listing = &self.folder.listing;
        let is_closer = |other: &Entry| {
            other.form != Form::Folder
                && other.name != name
                && naming::fit(&other.name, &answer.name)
                    .is_some_and(|other| (is_mirror || other.swaps > 0) && (0, other) < fit)
                && !naming::has_answer_extension(&other.name)
        };
        // Some systems open `a.in` as `A.in`, which is then not in the listing and no other input.
        listing.like(&answer.name).iter().any(is_closer) && listing.get(name).is_some()
    }

    /// Where a new answer file goes.
    pub fn usual(&self, name: &OsStr) -> AnswerPath {
        let Folder { path, name: folder_name, .. } = self.folder;
        let existing = self.mirrors.iter().find(|mirror| mirror.is_counterpart);
        let to_be_made = || {
            let is_split =
                ["in", "input"].iter().any(|word| folder_name.eq_ignore_ascii_case(word))
                    && !naming::is_answered_beside(name);
            let counterpart = naming::counterpart(folder_name).filter(|_| is_split)?;
            Some((parent_of(path).join(counterpart), 1))
        };
        let mirror = existing.map(|mirror| (mirror.folder.path.clone(), mirror.levels));
        let (path, levels) = match mirror.or_else(to_be_made) {
            Some((mirror, levels)) if !naming::has_answer_extension(name) => {
                (mirror.join(naming::usual_in_counterpart(folder_name, name)), levels)
            }
            _ => (path.join(naming::usual_beside(name)), 0),
        };
        AnswerPath { path, levels, exists: false }
    }
}

/// A compiler's `a.out` does not answer `a.in`, nor the input `in/o1.txt` its neighbour `i1.txt`.
fn is_named_so_by_chance(folder: &Folder, entry: &Entry, is_mirror: bool) -> bool {
    let holds = |content| {
        entry.form == Form::File
            && content_of(&folder.path.join(&entry.name)).is_ok_and(|found| found == content)
    };
    let may_be_input = !is_mirror && naming::kind(&folder.name, &entry.name) == Kind::Input;
    entry.name == "a.out" && holds(Content::Binary) || may_be_input && holds(Content::Input)
}
