//! Who gets a line. The place of a file says whose it is, and its name never does.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::class_folder::{Entry, Sort};
use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::process::{LANGUAGES, read_source};
use crate::testdata::{Content, content_of, name};

/// One line of the table.
pub struct HandIn {
    pub path: PathBuf,
    /// It is read before any solution runs, so that none can change another one's source.
    pub text: Result<Vec<u8>, CliError>,
    /// What we take to belong to this line, and do not judge. It may be another student's.
    pub also_here: Vec<PathBuf>,
}

#[derive(Default)]
pub struct HandedIn {
    pub hand_ins: Vec<HandIn>,
    /// About the entries that get no line.
    pub notices: Vec<Notice>,
}

impl HandedIn {
    /// Each of these entries is a hand-in, or a folder of several.
    pub fn add_all(&mut self, entries: &[Entry]) {
        let neighbours = Neighbours::among(entries);
        for entry in entries {
            if entry.sources > 1 {
                self.add_all(&entry.entries);
            } else if neighbours.is_no_hand_in(entry) {
                self.notices.push(skipped(entry));
            } else if neighbours.is_unpacked(entry) {
                self.notices.push(unopened(entry));
            } else {
                self.add_line(entry);
            }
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
        let neighbours = Neighbours::among(&folder.entries);
        for entry in folder.entries.iter().filter(|entry| !neighbours.is_no_hand_in(entry)) {
            // Its folder holds the source, so it is probably where that source came from.
            let is_copy =
                folder.sources == 1 && matches!(entry.sort, Sort::Archive | Sort::Misnamed);
            if line.path.starts_with(&entry.path) {
                self.add_rest(entry, line);
            } else if entry.may_hold_a_solution() && !is_copy {
                self.add_line(entry);
            } else {
                line.also_here.push(entry.path.clone());
                self.notices.extend(neighbours.is_unpacked(entry).then(|| unopened(entry)));
            }
        }
    }
}

/// What the entries of one folder tell about each other.
#[derive(Default)]
struct Neighbours {
    folders: HashSet<PathBuf>,
    /// Where a compiler would put the programs of the sources, without an extension.
    programs: HashSet<PathBuf>,
}

impl Neighbours {
    fn among(entries: &[Entry]) -> Self {
        let mut neighbours = Self::default();
        for Entry { path, sort, .. } in entries {
            if *sort == Sort::Folder {
                neighbours.folders.insert(path.clone());
            } else if *sort == Sort::Source {
                neighbours.programs.extend([path.with_extension(""), path.with_file_name("a")]);
            }
        }
        neighbours
    }

    /// The table need not name these.
    fn is_no_hand_in(&self, entry: &Entry) -> bool {
        matches!(entry.sort, Sort::Litter | Sort::ReadmeOrHeader) || self.is_compiled(&entry.path)
    }

    fn is_compiled(&self, file: &Path) -> bool {
        let has_suffix = name::has_extension(file.as_os_str(), &["class", "exe", "o", "out"]);
        let program = if has_suffix { file.with_extension("") } else { file.to_owned() };
        self.programs.contains(&program) && matches!(content_of(file), Ok(Content::Binary))
    }

    /// Whether it is an archive such as `hw.zip` or `hw.tar.gz`, beside a folder `hw`.
    fn is_unpacked(&self, entry: &Entry) -> bool {
        let mut folder = entry.path.with_extension("");
        if name::has_extension(folder.as_os_str(), &["tar"]) {
            folder.set_extension("");
        }
        entry.sort == Sort::Archive && self.folders.contains(&folder)
    }
}

fn skipped(entry: &Entry) -> Notice {
    // A folder could be a student's, so its notice is never left out.
    let topic = if entry.path.is_dir() { Topic::NotJudged } else { Topic::SkippedFile };
    let message = match entry.sort {
        Sort::Litter => "this is not judged, because it is hidden, or a tool made it".into(),
        _ => format!("this is not judged, because it is not a source file in {LANGUAGES}"),
    };
    Notice::new(topic, &entry.path, message)
}

fn unopened(archive: &Entry) -> Notice {
    let message = "this archive was not opened, because a folder has its name; \
                   if the archive is newer, unpack it again";
    Notice::new(Topic::NotJudged, &archive.path, message)
}
