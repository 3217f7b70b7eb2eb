//! Who has handed in what. Everyone gets a line, even with nothing that can be judged.
//!
//! Only names can tell whether a file is a student's own hand-in, or a part of another one. Where
//! they leave a doubt, the file gets a line.

use std::path::{Path, PathBuf};

use super::class_folder::{Entry, Sort};
use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::process::LANGUAGES;

/// Files such as `a.out` and `report.pdf` are not named after a student.
const NAMELESS: [&str; 2] = ["a", "report"];

/// One line of the table.
pub struct HandIn {
    pub path: PathBuf,
    /// `None` for a source file.
    pub refusal: Option<CliError>,
}

#[derive(Default)]
pub struct HandedIn {
    pub hand_ins: Vec<HandIn>,
    /// About the files that are taken for a part of another hand-in.
    pub notices: Vec<Notice>,
}

impl HandedIn {
    /// Adds a file or a folder that the user named. It gets at least one line.
    pub fn add_named(&mut self, entry: &Entry) {
        if entry.sort == Sort::Folder && entry.has_source() {
            self.add_class(entry);
        } else {
            self.add_line(entry);
        }
    }

    /// Adds what lies in a folder that the user named.
    pub fn add_class(&mut self, folder: &Entry) {
        let sources = folder.entries.iter().filter(|entry| entry.sort == Sort::Source);
        self.add_folder(folder, sources.count(), true);
    }

    fn add_folder(&mut self, folder: &Entry, own_sources: usize, is_class: bool) {
        let (judged, others): (Vec<&Entry>, Vec<&Entry>) =
            folder.entries.iter().partition(|entry| entry.has_source());
        for entry in &judged {
            if entry.sort == Sort::Source {
                self.add_line(entry);
            } else {
                self.add_folder(entry, count_own_sources(entry), false);
            }
        }
        // Documents come last, so that they can go with any other hand-in.
        let mut others = Vec::from_iter(others.into_iter().filter(|entry| !entry.is_test_data()));
        others.sort_by_key(|entry| entry.sort == Sort::Document);
        let mut owners = judged.clone();
        for entry in others {
            let is_part_of_another = match entry.sort {
                // This is the folder of one student.
                _ if !is_class && own_sources == 1 => true,
                Sort::Readme => true,
                Sort::Header => own_sources > 0,
                Sort::Document if !is_class && own_sources > 0 => true,
                Sort::Document if has_one_owner(entry, &owners) => true,
                Sort::Folder => false,
                _ if own_sources > 0 && NAMELESS.contains(&&*stem(&entry.path)) => true,
                _ => judged.iter().any(|other| stem(&other.path) == stem(&entry.path)),
            };
            if is_part_of_another {
                self.notices.extend(entry.files().into_iter().filter_map(notice));
            } else {
                self.add_line(entry);
                owners.push(entry);
            }
        }
    }

    fn add_line(&mut self, entry: &Entry) {
        let refusal = (entry.sort != Sort::Source).then(|| entry.refusal());
        let path = refusal.as_ref().map_or(&entry.path, |refusal| &refusal.path).clone();
        self.hand_ins.push(HandIn { path, refusal });
    }
}

/// The source files in this folder, in its `src`, or in its only subfolder.
fn count_own_sources(folder: &Entry) -> usize {
    let subfolders = folder.entries.iter().filter(|entry| entry.sort == Sort::Folder).count();
    let mut count = 0;
    for entry in &folder.entries {
        if entry.sort == Sort::Source {
            count += 1;
        } else if subfolders == 1 || entry.path.ends_with("src") {
            count += count_own_sources(entry);
        }
    }
    count
}

/// Whether the name starts more like that of one hand-in than like that of any other. Learning
/// platforms start the names of all a student's files with the same words.
fn has_one_owner(document: &Entry, owners: &[&Entry]) -> bool {
    if let [Entry { sort: Sort::Source, .. }] = owners {
        return true;
    }
    let ours = stem(&document.path);
    let shared_words = |owner: &&Entry| {
        let theirs = stem(&owner.path);
        words(&ours).zip(words(&theirs)).take_while(|(one, other)| one == other).count()
    };
    let counts = Vec::from_iter(owners.iter().map(shared_words));
    let most = counts.iter().copied().max().unwrap_or(0);
    most > 0 && counts.iter().filter(|&&count| count == most).count() == 1
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphanumeric())
}

/// The name without its extension, in small letters. A folder has no extension.
fn stem(path: &Path) -> String {
    let stem = if path.is_dir() { path.file_name() } else { path.file_stem() };
    stem.unwrap_or_default().to_string_lossy().to_lowercase()
}

fn notice(file: &Entry) -> Option<Notice> {
    let topic = match file.sort {
        Sort::TestData => return None,
        Sort::Header | Sort::Document | Sort::Readme => Topic::Document,
        _ => Topic::NotJudged,
    };
    let message = format!("this file is not judged, because checker builds only {LANGUAGES}");
    Some(Notice::new(topic, &file.path, message))
}
