//! Who gets a line. The place of a file says whose it is, and its name never does.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::class_entry::{ClassEntry, Sort};
use crate::notice::{Notice, Topic};
use crate::process::LANGUAGES;
use crate::testdata::natural_key;

/// One line of the table.
pub struct HandIn<'a> {
    pub entry: &'a ClassEntry,
    /// What we take to belong to this line, and do not judge. It may be another student's.
    pub also_here: Vec<PathBuf>,
}

/// All lines of the table.
#[derive(Default)]
pub struct Roster<'a> {
    /// In natural order.
    pub hand_ins: Vec<HandIn<'a>>,
    /// About the entries that get no line.
    pub notices: Vec<Notice>,
    /// Those that lie in no student's folder.
    unpacked_zips: Vec<&'a ClassEntry>,
}

impl<'a> Roster<'a> {
    pub fn of(entries: &'a [ClassEntry]) -> Self {
        let mut roster = Self::default();
        roster.add_all(entries);
        // If two words lead to one file, the line with the longer list is kept.
        roster.hand_ins.sort_by_cached_key(|hand_in| {
            (natural_key(&hand_in.entry.path), Reverse(hand_in.also_here.len()))
        });
        roster.hand_ins.dedup_by(|one, other| one.entry.path == other.entry.path);
        for zip in std::mem::take(&mut roster.unpacked_zips) {
            roster.add_unpacked(zip);
        }
        roster
    }

    /// Each of these entries is a hand-in, or a folder of several.
    fn add_all(&mut self, entries: &'a [ClassEntry]) {
        for entry in entries {
            match entry.sort {
                Sort::Companion | Sort::Litter => self.notices.push(skipped(entry)),
                Sort::UnpackedZip(_) => self.unpacked_zips.push(entry),
                _ if entry.source_count() > 1 => self.add_all(&entry.entries),
                _ => self.add_one(entry),
            }
        }
    }

    /// A zip of one source is listed with that source, so the table shows if two zips share it.
    fn add_unpacked(&mut self, zip: &ClassEntry) {
        let key = |hand_in: &HandIn<'_>| natural_key(&hand_in.entry.path);
        if let Sort::UnpackedZip(copies) = &zip.sort
            && let [source] = &copies[..]
            && let Ok(index) = self.hand_ins.binary_search_by_key(&natural_key(source), key)
        {
            self.hand_ins[index].also_here.push(zip.path.clone());
        } else {
            self.notices.push(skipped(zip));
        }
    }

    /// The `entry` is a file, or a folder with at most one source below it that we can build.
    fn add_one(&mut self, entry: &'a ClassEntry) {
        let solution = entry.first(Sort::is_source).or_else(|| entry.first(Sort::needs_a_line));
        let mut hand_in = HandIn { entry: solution.unwrap_or(entry), also_here: Vec::new() };
        self.add_rest(entry, &mut hand_in);
        self.hand_ins.push(hand_in);
    }

    /// Lists the rest of the `folder` with the `hand_in`. Another solution gets its own line.
    fn add_rest(&mut self, folder: &'a ClassEntry, hand_in: &mut HandIn<'a>) {
        if folder.path == hand_in.entry.path {
            return;
        }
        for entry in &folder.entries {
            if hand_in.entry.path.starts_with(&entry.path) {
                self.add_rest(entry, hand_in);
            } else if entry.first(Sort::needs_a_line).is_some() {
                self.add_one(entry);
            } else if !matches!(entry.sort, Sort::Companion | Sort::Litter) {
                hand_in.also_here.push(entry.path.clone());
            }
        }
    }
}

fn skipped(entry: &ClassEntry) -> Notice {
    let message = match entry.sort {
        Sort::Litter => "this is not judged, because it is hidden, or a tool made it".into(),
        Sort::UnpackedZip(_) => "this archive is already unpacked".into(),
        _ => format!("this is not judged, because it is not a source file in {LANGUAGES}"),
    };
    // A folder of litter could be a student's, so its notice is never left out.
    let may_be_a_student = entry.is_folder && matches!(entry.sort, Sort::Litter);
    let topic = if may_be_a_student { Topic::NotJudged } else { Topic::SkippedFile };
    Notice::new(topic, &entry.path, message)
}
