//! Who gets a line. The place of a file says whose it is, and its name never does.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::class_entry::{ClassEntry, Reason, Sort};
use super::mention::{Mention, Standing, mention};
use crate::notice::Notice;
use crate::testdata::natural_key;

/// The entry that gets a line of the table. Its `TableLine` adds the text to judge, or the advice.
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
    /// The entries that are left out, and that lie in no student's folder.
    left_out: Vec<&'a ClassEntry>,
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
        for entry in std::mem::take(&mut roster.left_out) {
            let line = roster.line_of_only_copy(entry);
            roster.add_mention(entry, line);
        }
        roster
    }

    /// Each of these entries is a hand-in, or a folder of several.
    fn add_all(&mut self, entries: &'a [ClassEntry]) {
        for entry in entries {
            match entry.sort {
                Sort::LeftOut(_) => self.left_out.push(entry),
                _ if entry.source_count() > 1 => self.add_all(&entry.entries),
                _ => self.add_one(entry),
            }
        }
    }

    /// The `entry` is a file, or a folder with at most one source below it that we can build.
    fn add_one(&mut self, entry: &'a ClassEntry) {
        let solution = entry.first(Sort::is_source).or_else(|| entry.first(Sort::needs_a_line));
        self.hand_ins.push(HandIn { entry: solution.unwrap_or(entry), also_here: Vec::new() });
        self.add_rest(entry, self.hand_ins.len() - 1);
    }

    /// The rest of the `folder` belongs to this `line`. Another solution gets its own line.
    fn add_rest(&mut self, folder: &'a ClassEntry, line: usize) {
        let solution = &self.hand_ins[line].entry.path;
        if folder.path == *solution {
            return;
        }
        for entry in &folder.entries {
            if solution.starts_with(&entry.path) {
                self.add_rest(entry, line);
            } else if entry.first(Sort::needs_a_line).is_some() {
                self.add_one(entry);
            } else {
                self.add_mention(entry, Some(line));
            }
        }
    }

    /// The `entry` gets no line of its own. It belongs to this `line`, if there is one.
    fn add_mention(&mut self, entry: &ClassEntry, line: Option<usize>) {
        let standing = if line.is_some() { Standing::WithALine } else { Standing::Alone };
        match (mention(entry, standing), line) {
            (Mention::AlsoHere, Some(line)) => {
                self.hand_ins[line].also_here.push(entry.path.clone())
            }
            (Mention::Notice(notice), _) => self.notices.push(notice),
            _ => {}
        }
    }

    /// An unpacked zip of one source belongs to its copy, so the table shows if two zips share it.
    fn line_of_only_copy(&self, entry: &ClassEntry) -> Option<usize> {
        let Sort::LeftOut(Reason::Unpacked(copies)) = &entry.sort else { return None };
        let [copy] = &copies[..] else { return None };
        let key = |hand_in: &HandIn<'_>| natural_key(&hand_in.entry.path);
        self.hand_ins.binary_search_by_key(&natural_key(copy), key).ok()
    }
}
