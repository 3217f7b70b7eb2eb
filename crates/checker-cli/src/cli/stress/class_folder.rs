//! What a folder of solutions holds, as a tree.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{CliError, Code};
use crate::process::{LANGUAGES, has_source_name};
use crate::testdata::name::{self, Kind};
use crate::testdata::{
    Content, Exclusions, content_of, is_input_file, is_our_report, natural_key, real_path,
};

const DOCUMENTS: &[&str] = &[
    "csv", "doc", "docx", "htm", "html", "jpeg", "jpg", "log", "odt", "pdf", "png", "ppt", "pptx",
    "rtf", "svg", "txt", "xls", "xlsx",
];

/// The earlier of two sorts is more likely to be a student's solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Source,
    /// A source file with one extension too many, such as `main.cpp.txt`.
    Misnamed,
    Archive,
    /// A program, a source file in another language, or anything unknown.
    Other,
    Header,
    Document,
    /// A README, a licence or a makefile.
    Readme,
    /// An input, an answer file, or a report of ours.
    TestData,
    Folder,
}

pub struct Entry {
    pub path: PathBuf,
    pub sort: Sort,
    /// What a folder holds, in natural order.
    pub entries: Vec<Entry>,
    /// Why a folder cannot be read.
    error: Option<CliError>,
}

impl Entry {
    /// Reads a file's sort, or a folder with all that is below it.
    pub fn read(root: &Path, exclusions: &Exclusions) -> Self {
        let is_wanted = |path: &Path| {
            let below = path.strip_prefix(root).unwrap_or(path);
            let is_litter = below.file_name().is_some_and(name::is_litter);
            !is_litter && !exclusions.matches("".as_ref(), below, path.is_dir())
        };
        Self::read_below(root, &[], &is_wanted)
    }

    /// `above` has the real paths of the folders on the way, so that a link to one is left out.
    fn read_below(path: &Path, above: &[PathBuf], is_wanted: &dyn Fn(&Path) -> bool) -> Self {
        let mut entry =
            Self { path: path.into(), sort: sort_of(path), entries: Vec::new(), error: None };
        if entry.sort != Sort::Folder {
            return entry;
        }
        let listing = fs::read_dir(path).and_then(|all| all.map(|one| Ok(one?.path())).collect());
        let mut paths: Vec<PathBuf> = listing.unwrap_or_else(|error| {
            entry.error = Some(CliError::io(path, "read", &error));
            Vec::new()
        });
        paths.sort_by_cached_key(|path| natural_key(path));
        let above = [above, &Vec::from_iter(path.canonicalize())].concat();
        for path in paths {
            let leads_back = path.canonicalize().is_ok_and(|real| above.contains(&real));
            if is_wanted(&path) && !leads_back {
                entry.entries.push(Self::read_below(&path, &above, is_wanted));
            }
        }
        entry
    }

    /// Leaves out the subfolder with this real path, unless it has a source file.
    pub fn leave_out(&mut self, folder: &Path) {
        self.entries.retain(|entry| entry.has_source() || real_path(&entry.path) != folder);
        self.entries.iter_mut().for_each(|entry| entry.leave_out(folder));
    }

    /// The file itself, or all files below the folder.
    pub fn files(&self) -> Vec<&Self> {
        match self.sort {
            Sort::Folder => self.entries.iter().flat_map(Self::files).collect(),
            _ => vec![self],
        }
    }

    pub fn has_source(&self) -> bool {
        self.sort == Sort::Source || self.entries.iter().any(Self::has_source)
    }

    /// Whether it is or holds test data, and nothing that a student may have handed in.
    pub fn is_test_data(&self) -> bool {
        let files = self.files();
        match &files[..] {
            // One file of numbers in a folder may be the output of a student's program.
            [file] if self.sort == Sort::Folder => {
                is_input_file(&file.path) || is_our_report(&file.path)
            }
            _ => {
                files.iter().any(|file| file.sort == Sort::TestData)
                    && files.iter().all(|file| matches!(file.sort, Sort::TestData | Sort::Readme))
            }
        }
    }

    /// Why there is nothing to judge here, and what to do. A folder is known by its likeliest file.
    pub fn refusal(&self) -> CliError {
        if let Some(error) = &self.error {
            return error.clone();
        }
        let Some(file) = self.files().into_iter().min_by_key(|file| file.sort) else {
            let message = "this folder has no files; ask for the source file";
            return CliError::new(&self.path, Code::Usage, message);
        };
        let message = match file.sort {
            _ if !file.path.is_file() => return CliError::not_a_file(&file.path),
            Sort::Misnamed => "this name ends in .txt; rename it without that ending".to_owned(),
            Sort::Archive => "this is an archive; unpack it first".to_owned(),
            Sort::Other => {
                format!("checker builds only {LANGUAGES}; judge this alone, as a command")
            }
            _ => "this is not a source file; ask for one, or skip this with --exclude".to_owned(),
        };
        CliError::new(&file.path, Code::Usage, message)
    }
}

fn sort_of(path: &Path) -> Sort {
    let name = path.file_name().unwrap_or_default();
    let kind = name::kind("".as_ref(), name);
    let is_document = name::has_extension(name, DOCUMENTS);
    if path.is_dir() {
        Sort::Folder
    } else if has_source_name(path) {
        Sort::Source
    } else if kind == Kind::Archive {
        Sort::Archive
    } else if name::has_extension(name, &["txt"]) && has_source_name(&path.with_extension("")) {
        Sort::Misnamed
    } else if name::has_extension(name, &["h", "hpp"]) {
        Sort::Header
    } else if name::is_source(name) {
        Sort::Other
    } else if name::is_readme(name) {
        Sort::Readme
    } else if is_test_data(path) {
        Sort::TestData
    } else if is_document || kind == Kind::NotData {
        Sort::Document
    } else {
        Sort::Other
    }
}

fn is_test_data(file: &Path) -> bool {
    let has_numbers = matches!(content_of(file), Ok(Content::Numbers { count: 1.., .. }));
    has_numbers || is_input_file(file) || is_our_report(file)
}
