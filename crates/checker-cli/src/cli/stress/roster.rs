//! Who gets a line. The place of a file says whose it is, and its name never does.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::PathBuf;

use super::class_folder::{Entry, Sort};
use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::process::{LANGUAGES, read_source};
use crate::testdata::{Content, content_of, name, natural_key};

pub struct TableLine {
    pub path: PathBuf,
    /// It is read before any solution runs, so that none can change another one's source.
    pub text: Result<Vec<u8>, CliError>,
    /// What we take to belong to this line, and do not judge. It may be another student's.
    pub also_here: Vec<PathBuf>,
}

/// All lines of the table.
#[derive(Default)]
pub struct Roster<'a> {
    /// In natural order.
    pub lines: Vec<TableLine>,
    /// About the entries that get no line.
    pub notices: Vec<Notice>,
    /// Those that lie in no student's folder.
    unpacked_zips: Vec<&'a Entry>,
}

impl<'a> Roster<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        let mut found = Self::default();
        found.add_all(entries);
        // If two words lead to one file, the line with the longer list is kept.
        let order = |line: &TableLine| (natural_key(&line.path), Reverse(line.also_here.len()));
        found.lines.sort_by_cached_key(order);
        found.lines.dedup_by(|one, other| one.path == other.path);
        for zip in std::mem::take(&mut found.unpacked_zips) {
            found.add_unpacked(zip);
        }
        found
    }

    /// Each of these entries is a hand-in, or a folder of several.
    fn add_all(&mut self, entries: &'a [Entry]) {
        let programs = programs_of(entries);
        for entry in entries {
            if entry.sources > 1 {
                self.add_all(&entry.entries);
            } else if is_no_hand_in(entry, &programs) {
                self.notices.push(skipped(entry));
            } else if entry.sort == Sort::UnpackedZip {
                self.unpacked_zips.push(entry);
            } else {
                self.add_line(entry);
            }
        }
    }

    /// A zip of one source is listed with that source, so the table shows if two zips share it.
    fn add_unpacked(&mut self, zip: &Entry) {
        let key = |line: &TableLine| natural_key(&line.path);
        if let [source] = &zip.unpacked[..]
            && let Ok(index) = self.lines.binary_search_by_key(&natural_key(source), key)
        {
            self.lines[index].also_here.push(zip.path.clone());
        } else {
            self.notices.push(skipped(zip));
        }
    }

    /// The `entry` is a file, or a folder with at most one source file below it.
    fn add_line(&mut self, entry: &Entry) {
        let (path, text) = if entry.sources == 1 {
            let source = &entry.likeliest().path;
            (source.clone(), read_source(source))
        } else {
            let refusal = entry.refusal();
            (refusal.path.clone(), Err(refusal))
        };
        let mut line = TableLine { path, text, also_here: Vec::new() };
        self.add_rest(entry, &mut line);
        self.lines.push(line);
    }

    /// Lists the rest of the `folder` with the `line`. What may be another solution gets its own.
    fn add_rest(&mut self, folder: &Entry, line: &mut TableLine) {
        if folder.path == line.path {
            return;
        }
        let programs = programs_of(&folder.entries);
        for entry in folder.entries.iter().filter(|entry| !is_no_hand_in(entry, &programs)) {
            if line.path.starts_with(&entry.path) {
                self.add_rest(entry, line);
            } else if entry.may_hold_a_solution() {
                self.add_line(entry);
            } else {
                line.also_here.push(entry.path.clone());
            }
        }
    }
}

/// Where a compiler would put the programs of these entries' sources, without an extension.
fn programs_of(entries: &[Entry]) -> HashSet<PathBuf> {
    let sources = entries.iter().filter(|entry| entry.sort == Sort::Source).map(|it| &it.path);
    sources.flat_map(|path| [path.with_extension(""), path.with_file_name("a")]).collect()
}

/// The table need not name these.
fn is_no_hand_in(Entry { path, sort, .. }: &Entry, programs: &HashSet<PathBuf>) -> bool {
    let has_suffix = name::has_extension(path.as_os_str(), &["class", "exe", "o", "out"]);
    let program = if has_suffix { path.with_extension("") } else { path.clone() };
    matches!(sort, Sort::Litter | Sort::ReadmeOrHeader)
        || programs.contains(&program) && matches!(content_of(path), Ok(Content::Binary))
}

fn skipped(entry: &Entry) -> Notice {
    // A folder could be a student's, so its notice is never left out.
    let topic = if entry.path.is_dir() { Topic::NotJudged } else { Topic::SkippedFile };
    let message = match entry.sort {
        Sort::Litter => "this is not judged, because it is hidden, or a tool made it".into(),
        Sort::UnpackedZip => "this archive is already unpacked".into(),
        _ => format!("this is not judged, because it is not a source file in {LANGUAGES}"),
    };
    Notice::new(topic, &entry.path, message)
}
