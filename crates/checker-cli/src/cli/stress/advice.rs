//! What to do about a line that has nothing to judge. Following it never drops a source.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::class_entry::{ClassEntry, Sort, SourceText};
use super::roster::HandIn;
use super::safe_patterns::SafePatterns;
use super::skipping::SkipRules;
use super::unpacked::namesake;
use crate::error::{CliError, Code};
use crate::file_tree::{Node, Shape, archive_around};
use crate::process::LANGUAGES;
use crate::text::shell;

pub struct Adviser<'a> {
    rules: &'a SkipRules,
    patterns: SafePatterns,
    /// The archives that the words of the command are, or lead into.
    named_archives: HashSet<&'a Path>,
    has_one_word: bool,
    /// The new folder that we have named for each archive on the disk.
    new_folders: HashMap<PathBuf, PathBuf>,
    /// The same folders. Two archives must never be unpacked into one.
    taken_folders: HashSet<PathBuf>,
}

impl<'a> Adviser<'a> {
    pub fn new(
        hand_ins: &[HandIn<'_>],
        class: &[ClassEntry],
        words: &'a [OsString],
        rules: &'a SkipRules,
    ) -> Self {
        let entries = hand_ins.iter().map(|hand_in| hand_in.entry);
        Self {
            rules,
            patterns: SafePatterns::find(entries.filter(|it| !it.sort.needs_a_line()), class),
            named_archives: words.iter().filter_map(|word| archive_around(word.as_ref())).collect(),
            has_one_word: words.len() == 1,
            new_folders: HashMap::new(),
            taken_folders: HashSet::new(),
        }
    }

    /// The text to judge, or why there is none and what to do.
    pub fn text_or_advice(&mut self, entry: &ClassEntry) -> SourceText {
        let message = match &entry.sort {
            Sort::Source(text) => return text.clone(),
            Sort::Unreadable(error) | Sort::OtherLanguage(Err(error)) => return Err(error.clone()),
            Sort::ClosedArchive(cause) => format!("{cause}; {}", self.how_to_unpack(entry)),
            Sort::OtherLanguage(_) | Sort::Program => {
                let unpack =
                    if entry.is_packed { "unpack this file, and judge it" } else { "judge this" };
                format!("checker builds only {LANGUAGES}; {unpack} alone, as a command")
            }
            _ => {
                let other_way = self.how_to_skip(entry).map(|step| format!(", or {step}"));
                format!(
                    "there is no source file here; ask for one{}",
                    other_way.unwrap_or_default()
                )
            }
        };
        Err(CliError::new(&entry.path, Code::Usage, message))
    }

    /// `None` if no pattern is safe, and the entry cannot be moved because it lies in a zip.
    fn how_to_skip(&self, entry: &ClassEntry) -> Option<String> {
        if entry.holds_a_test() && entry.first(Sort::must_not_be_skipped).is_none() {
            return Some("use it as test data with --data".to_owned());
        }
        Some(match self.patterns.for_entry(entry) {
            Some(pattern) if pattern.starts_with('*') => format!(
                "skip all such files with --exclude {} \
                 (a student with only such files then has no line)",
                shell::join(&[pattern.into()])
            ),
            Some(pattern) => format!("skip it with --exclude {}", shell::join(&[pattern.into()])),
            None if entry.is_packed => return None,
            None => "move it out of the class".to_owned(),
        })
    }

    /// For an archive on the disk, or for an `entry` in one. We never advise `--exclude` for that
    /// archive, because it would stay in the command, and skip the student's next hand-in.
    fn how_to_unpack(&mut self, entry: &ClassEntry) -> String {
        let archive = archive_around(&entry.path).unwrap_or(&entry.path);
        let folder = shell::join(&[self.new_folder(archive, entry).into()]);
        let unpack = if entry.is_packed {
            format!("first unpack {}", shell::join(&[archive.into()]))
        } else {
            "unpack it".to_owned()
        };
        let then = match self.named_archives.contains(archive) {
            true if self.has_one_word => "and judge that folder",
            true => {
                "and then move the archive out of the class, and name the folder in the command"
            }
            false => "and then move the archive out of the class",
        };
        format!("{unpack} into the new folder {folder}, {then}")
    }

    /// A folder that is not there yet, so that unpacking replaces no file.
    fn new_folder(&mut self, archive: &Path, entry: &ClassEntry) -> PathBuf {
        if let Some(folder) = self.new_folders.get(archive) {
            return folder.clone();
        }
        let mut number = if self.would_skip_namesake(archive, entry) { 2 } else { 1 };
        let mut folder = numbered_namesake(archive, number);
        while folder.symlink_metadata().is_ok() || self.taken_folders.contains(&folder) {
            number += 1;
            folder = numbered_namesake(archive, number);
        }
        self.taken_folders.insert(folder.clone());
        self.new_folders.insert(archive.into(), folder.clone());
        folder
    }

    /// Whether a folder with the name of the `archive` would get no line. The `entry` is that
    /// archive, or lies in it.
    fn would_skip_namesake(&self, archive: &Path, entry: &ClassEntry) -> bool {
        let names_in_archive = entry.path.iter().count() - archive.iter().count();
        let archive_place = entry.place.ancestors().nth(names_in_archive).unwrap_or("".as_ref());
        let place = namesake(archive_place);
        let folder = Node::on_disk(&namesake(archive));
        self.rules.reason_to_skip(&folder, Shape::Folder, &place).is_some()
            || self.patterns.would_skip_folder(&place)
    }
}

/// For `hw.rar`, these are `hw`, `hw-2`, `hw-3` and so on.
fn numbered_namesake(archive: &Path, number: usize) -> PathBuf {
    let mut folder = namesake(archive);
    if number > 1 {
        folder.as_mut_os_string().push(format!("-{number}"));
    }
    folder
}
