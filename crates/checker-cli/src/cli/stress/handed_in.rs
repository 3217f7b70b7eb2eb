//! Who gets a line. The place of a file says whose it is, and its name never does.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::class_folder::{Entry, Sort};
use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::process::{LANGUAGES, read_source};
use crate::testdata::{Content, content_of, name, natural_key};

/// One line of the table.
pub struct HandIn {
    pub path: PathBuf,
    /// It is read before any solution runs, so that none can change another one's source.
    pub text: Result<Vec<u8>, CliError>,
    /// What we take to belong to this line, and do not judge. It may be another student's.
    pub also_here: Vec<PathBuf>,
}

#[derive(Default)]
pub struct HandedIn<'a> {
    /// In natural order.
    pub hand_ins: Vec<HandIn>,
    /// About the entries that get no line.
    pub notices: Vec<Notice>,
    /// Those that lie in no student's folder.
    unpacked_zips: Vec<&'a Entry>,
}

impl<'a> HandedIn<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        let mut found = Self::default();
        found.add_all(entries);
        // If two words lead to one file, the line with the longer list is kept.
        let order = |line: &HandIn| (natural_key(&line.path), Reverse(line.also_here.len()));
        found.hand_ins.sort_by_cached_key(order);
        found.hand_ins.dedup_by(|one, other| one.path == other.path);
        for zip in std::mem::take(&mut found.unpacked_zips) {
            found.add_unpacked(zip);
        }
        found
    }

    /// Each of these entries is a hand-in, or a folder of several.
    fn add_all(&mut self, entries: &'a [Entry]) {
        let programs = Programs::among(entries);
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
        let key = |line: &HandIn| natural_key(&line.path);
        if let [source] = &zip.unpacked[..]
            && let Ok(index) = self.hand_ins.binary_search_by_key(&natural_key(source), key)
        {
            self.hand_ins[index].also_here.push(zip.path.clone());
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
        let mut line = HandIn { path, text, also_here: Vec::new() };
        self.add_rest(entry, &mut line);
        self.hand_ins.push(line);
    }

    /// Lists the rest of the `folder` with the `line`. What may be another solution gets its own.
    fn add_rest(&mut self, folder: &Entry, line: &mut HandIn) {
        if folder.path == line.path {
            return;
        }
        let programs = Programs::among(&folder.entries);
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

/// Where a compiler would put the programs of the sources in one folder, without an extension.
struct Programs(HashSet<PathBuf>);

impl Programs {
    fn among(entries: &[Entry]) -> Self {
        let sources = entries.iter().filter(|entry| entry.sort == Sort::Source);
        let places =
            |Entry { path, .. }: &Entry| [path.with_extension(""), path.with_file_name("a")];
        Self(sources.flat_map(places).collect())
    }

    fn contains(&self, file: &Path) -> bool {
        let has_suffix = name::has_extension(file.as_os_str(), &["class", "exe", "o", "out"]);
        let program = if has_suffix { file.with_extension("") } else { file.to_owned() };
        self.0.contains(&program) && matches!(content_of(file), Ok(Content::Binary))
    }
}

/// The table need not name these.
fn is_no_hand_in(entry: &Entry, programs: &Programs) -> bool {
    matches!(entry.sort, Sort::Litter | Sort::ReadmeOrHeader) || programs.contains(&entry.path)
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
