//! What the user is told about an entry that gets no line.

use super::class_entry::{ClassEntry, Reason, Sort};
use crate::notice::{Notice, Topic};
use crate::process::LANGUAGES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It stands where a hand-in would.
    Alone,
    /// We take it to belong to the student of some line.
    WithALine,
}

pub enum Mention {
    Nothing,
    /// It is part of the number that `--exclude` has skipped.
    Counted,
    /// It is listed with its line.
    AlsoHere,
    Notice(Notice),
}

pub fn mention(entry: &ClassEntry, standing: Standing) -> Mention {
    let Sort::LeftOut(reason) = &entry.sort else { return Mention::AlsoHere };
    let notice = |topic, message: &str| Mention::Notice(Notice::new(topic, &entry.path, message));
    let is_litter = "this is not judged, because it is hidden, or a tool made it";
    match reason {
        Reason::Excluded => Mention::Counted,
        Reason::ExcludedLitter | Reason::Tests | Reason::SavedReports => Mention::Nothing,
        Reason::Litter if entry.is_word => notice(Topic::SkippedFile, is_litter),
        Reason::Litter => Mention::Nothing,
        Reason::DoubtfulLitter | Reason::Companion if standing == Standing::WithALine => {
            Mention::Nothing
        }
        Reason::TestsAndOtherFiles | Reason::Unpacked(_) if standing == Standing::WithALine => {
            Mention::AlsoHere
        }
        Reason::DoubtfulLitter => notice(Topic::NotJudged, is_litter),
        Reason::Companion => notice(
            Topic::SkippedFile,
            &format!("this is not judged, because it is not a source file in {LANGUAGES}"),
        ),
        Reason::TestsAndOtherFiles => notice(
            Topic::NotJudged,
            "this is not judged, because it has tests of --data, and its other files are no sources",
        ),
        Reason::Unpacked(_) => notice(Topic::SkippedFile, "this archive is already unpacked"),
    }
}

/// How many files or folders `--exclude` has skipped, wherever they lie.
pub fn excluded_count(class: &[ClassEntry]) -> usize {
    let entries = class.iter().flat_map(ClassEntry::walk);
    entries.filter(|entry| matches!(mention(entry, Standing::WithALine), Mention::Counted)).count()
}
