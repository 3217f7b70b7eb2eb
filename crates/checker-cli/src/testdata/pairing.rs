//! Finding the files that are named as one input's answer, or the place for a new one.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::answer_folders::AnswerFolder;
use super::answers::is_other_text;
use super::folders::{Entry, EntryType, Folder, Folders};
use super::input::AnswerFile;
use super::layouts::{self, Distance, NameKind};
use super::location::parent_of;
use super::sniff::Content;

/// The folders where the answers to one folder's inputs may be.
pub(super) struct Pairing<'a> {
    pub folder: &'a Folder,
    pub answer_folders: Vec<AnswerFolder>,
}

/// A file that is named as an input's answer.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    folder: &'a Folder,
    pub entry: &'a Entry,
    /// How many folders at the end of its path differ from the input's; 0 beside the input.
    levels: usize,
    /// Whether only a look inside can tell that it holds answers.
    is_doubtful: bool,
    /// Which form of the input's name it answers, and how closely.
    distance: (usize, Distance),
}

impl Candidate<'_> {
    pub fn path(&self) -> PathBuf {
        self.folder.path.join(&self.entry.name)
    }

    pub fn content(&self) -> Option<Content> {
        self.folder.content_of(self.entry)
    }

    pub fn file(&self) -> AnswerFile {
        let is_plain = self.entry.entry_type == EntryType::File && !self.entry.is_link;
        AnswerFile { path: self.path(), is_plain }
    }

    /// Whether its name is doubtful, and it holds text that is not only numbers.
    pub fn is_other_text(&self) -> bool {
        self.is_doubtful && self.entry.entry_type == EntryType::File && is_other_text(&self.path())
    }
}

impl Pairing<'_> {
    /// Every file that is named as the answer to the input `name`, best first.
    pub fn existing(&self, name: &OsStr, is_named: bool) -> Vec<Candidate<'_>> {
        let mut found = self.answers_in(self.folder, 0, name, is_named);
        for other in &self.answer_folders {
            for mut candidate in self.answers_in(&other.folder, other.levels, name, is_named) {
                candidate.is_doubtful |= other.is_doubtful;
                found.push(candidate);
            }
        }
        found.sort_by_cached_key(|&Candidate { entry, levels, distance, .. }| {
            let is_second_choice = (levels == 0) != layouts::is_answered_beside(name);
            let usual = match levels {
                0 => layouts::usual_beside(name),
                _ => layouts::usual_in_counterpart(&self.folder.name, name),
            };
            let is_unusual = !entry.name.eq_ignore_ascii_case(&usual);
            (is_second_choice, is_unusual, distance, entry.name != usual)
        });
        found
    }

    /// The entries of `folder` that answer `name`. Only in an answer folder, where `levels` is not
    /// 0, may the two have the same name.
    fn answers_in<'f>(
        &self,
        folder: &'f Folder,
        levels: usize,
        name: &OsStr,
        is_named: bool,
    ) -> Vec<Candidate<'f>> {
        let (mut found, is_answer_folder) = (Vec::<Candidate<'f>>::new(), levels > 0);
        for (index, form) in layouts::forms(name, is_named).enumerate() {
            for entry in folder.listing.like(&form) {
                if entry.entry_type != EntryType::Folder
                    && (is_answer_folder || entry.name != name)
                    && found.iter().all(|earlier| earlier.entry.id != entry.id)
                    && let Some(distance) = layouts::distance(&form, &entry.name)
                    && (is_answer_folder || distance.swaps > 0 && !is_another_input(folder, entry))
                    && !self.has_closer_input(name, (index, distance), entry, is_answer_folder)
                {
                    let (is_doubtful, distance) = (distance.is_doubtful, (index, distance));
                    found.push(Candidate { folder, entry, levels, is_doubtful, distance });
                }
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

    /// Where a new answer file goes, and its [`levels`](Candidate::levels).
    pub fn usual(&self, name: &OsStr) -> (PathBuf, usize) {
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
        match answer_folder.or_else(to_be_made) {
            Some((answer_folder, levels)) if !layouts::has_answer_extension(name) => {
                (answer_folder.join(layouts::usual_in_counterpart(folder_name, name)), levels)
            }
            _ => (path.join(layouts::usual_beside(name)), 0),
        }
    }

    /// The place for a new answer file below `out_dir`, and the answer files that are there. It is
    /// named like the one that the input has `at_home`, if any.
    pub fn below(
        &self,
        out_dir: &Path,
        folders: &mut Folders,
        name: &OsStr,
        depth: usize,
        at_home: &[Candidate<'_>],
    ) -> (PathBuf, Vec<AnswerFile>) {
        let model = at_home.iter().find(|answer| answer.content() != Some(Content::Binary));
        let (model, levels) = model.map_or_else(|| self.usual(name), |it| (it.path(), it.levels));
        // What lies below the named folder, and at least what tells the answer from the input.
        let above = model.iter().count().saturating_sub(depth.max(levels + 1));
        let place: PathBuf = out_dir.iter().chain(model.iter().skip(above)).collect();
        let folder = folders.open(place.parent().unwrap_or(out_dir));
        let mut found = self.answers_in(&folder, levels, name, depth == 0);
        found.retain(|answer| !answer.is_other_text());
        found.sort_by_key(|answer| (answer.path() != place, answer.distance));
        (place, found.iter().map(Candidate::file).collect())
    }

    /// The file that an earlier run with `--answer-ext` wrote beside the input. It stays the
    /// answer file, although that run may also have made the folder `out`.
    pub fn written_beside(&self, name: &OsStr, extension: &str) -> Option<PathBuf> {
        let written = Path::new(&layouts::usual_beside(name)).with_extension(extension);
        let entry = self.folder.listing.get(written).filter(|entry| {
            layouts::is_answered_beside(name)
                && layouts::kind(&self.folder.name, &entry.name) != NameKind::Input
        })?;
        Some(self.folder.path.join(&entry.name))
    }
}

/// The input `in/out1.txt` does not answer its neighbour `in/in1.txt`.
fn is_another_input(folder: &Folder, entry: &Entry) -> bool {
    layouts::kind(&folder.name, &entry.name) == NameKind::Input
        && folder.content_of(entry) == Some(Content::Input)
}
