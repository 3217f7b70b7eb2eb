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
        let (mut folders, mut programs) = (HashSet::new(), HashSet::new());
        for Entry { path, sort, .. } in entries {
            if *sort == Sort::Folder {
                folders.insert(path.clone());
            } else if *sort == Sort::Source {
                programs.extend([path.with_extension(""), path.with_file_name("a")]);
            }
        }
        for entry in entries {
            match entry.sort {
                _ if entry.sources > 1 => self.add_all(&entry.entries),
                _ if entry.sources == 1 => self.add_student(entry),
                Sort::Litter | Sort::ReadmeOrHeader => self.add_notice(entry),
                Sort::Archive if folders.contains(&unpacked(&entry.path)) => self.add_notice(entry),
                _ if is_compiled(&entry.path, &programs) => self.add_notice(entry),
                _ => self.add_line(entry),
            }
        }
    }

    /// All of this belongs to one source file.
    fn add_student(&mut self, entry: &Entry) {
        match entry.sort {
            Sort::Source => self.add_line(entry),
            Sort::Litter => {}
            _ if entry.sources == 1 => entry.entries.iter().for_each(|one| self.add_student(one)),
            // A folder that cannot be read may hold other students.
            _ if entry.likeliest().sort == Sort::Unreadable => self.add_line(entry),
            _ => self.add_notice(entry),
        }
    }

    fn add_line(&mut self, entry: &Entry) {
        let text = if entry.sources == 1 { read_source(&entry.path) } else { Err(entry.refusal()) };
        let path = text.as_ref().err().map_or(&entry.path, |refusal| &refusal.path).clone();
        self.hand_ins.push(HandIn { path, text });
    }

    fn add_notice(&mut self, entry: &Entry) {
        let topic = match entry.sort {
            Sort::Test | Sort::ReadmeOrHeader | Sort::Document => Topic::Document,
            _ => Topic::NotJudged,
        };
        let message = match entry.sort {
            Sort::Litter => "this is not judged, because it is hidden, or a tool made it".into(),
            _ => format!("this is not judged, because it is not a source file in {LANGUAGES}"),
        };
        self.notices.push(Notice::new(topic, &entry.path, message));
    }
}

/// `hw.zip` and `hw.tar.gz` give `hw`.
fn unpacked(archive: &Path) -> PathBuf {
    let path = archive.with_extension("");
    if name::has_extension(path.as_os_str(), &["tar"]) { path.with_extension("") } else { path }
}

/// Whether a compiler made this file. The `programs` are the possible paths, without an extension.
fn is_compiled(file: &Path, programs: &HashSet<PathBuf>) -> bool {
    let has_suffix = name::has_extension(file.as_os_str(), &["class", "exe", "o", "out"]);
    let program = if has_suffix { file.with_extension("") } else { file.to_owned() };
    programs.contains(&program) && matches!(content_of(file), Ok(Content::Binary))
}
