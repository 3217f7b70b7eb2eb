//! What a folder of solutions holds, as a tree.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::litter::is_litter;
use crate::error::{CliError, Code};
use crate::process::{LANGUAGES, has_source_name, is_program};
use crate::testdata::name::{self, Kind};
use crate::testdata::{Exclusions, folder_of, is_input_file, natural_key, real_path};
use crate::text::{shell, shown};

/// A folder without a source file gets the advice for the earliest sort that it holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Source,
    /// A folder that cannot be read.
    Unreadable,
    /// A source file with one extension too many, such as `main.cpp.txt`.
    Misnamed,
    Archive,
    Test,
    /// A program, or a source file in another language.
    Runnable,
    ReadmeOrHeader,
    /// Any other file.
    Document,
    UnpackedZip,
    Litter,
    Folder,
}

pub struct Entry {
    pub path: PathBuf,
    pub sort: Sort,
    /// What a folder holds, in natural order.
    pub entries: Vec<Entry>,
    /// The number of source files in it and below it.
    pub sources: usize,
    /// Why a folder cannot be read, or why an archive is not judged.
    pub error: Option<CliError>,
    /// For an unpacked zip, where its sources, misnamed sources and archives now lie.
    pub unpacked: Vec<PathBuf>,
}

/// Reads entries, and leaves out what the options name.
pub struct Reader<'a> {
    exclusions: Exclusions,
    /// The real paths of the tests and of the saved reports.
    left_out: &'a HashSet<PathBuf>,
    /// The real paths of the files so far, and of the folders that were not opened.
    pub reached: HashSet<PathBuf>,
    /// How many entries the `exclusions` have skipped so far. Litter does not count.
    pub excluded: usize,
}

impl<'a> Reader<'a> {
    pub fn new(exclusions: Exclusions, left_out: &'a HashSet<PathBuf>) -> Self {
        Self { exclusions, left_out, reached: HashSet::new(), excluded: 0 }
    }

    /// The entries of the folder that the user named.
    pub fn open(&mut self, folder: &Path) -> Result<Vec<Entry>, CliError> {
        self.entries(folder, Path::new(""), &[])
    }

    /// Reads each word as an entry of its own folder, so that `class/*` means the same as `class`.
    pub fn words(&mut self, words: &[OsString]) -> Vec<Entry> {
        let read = |path: &Path| {
            let above = Vec::from_iter(path.is_symlink().then(|| real_path(folder_of(path))));
            self.entry(path, Path::new(""), &above)
        };
        words.iter().map(Path::new).filter_map(read).collect()
    }

    /// The `folder` lies at `below` in the class. `above` has the real paths of those on the way.
    fn entries(
        &mut self,
        folder: &Path,
        below: &Path,
        above: &[PathBuf],
    ) -> Result<Vec<Entry>, CliError> {
        let real = real_path(folder);
        if above.contains(&real) {
            return Err(CliError::new(folder, Code::Io, "this link leads in a circle; remove it"));
        }
        let listing = fs::read_dir(folder).and_then(|all| all.map(|one| Ok(one?.path())).collect());
        let mut paths: Vec<PathBuf> =
            listing.map_err(|error| CliError::io(folder, "read", &error))?;
        paths.retain(|path| !path.file_name().is_some_and(name::is_litter));
        paths.sort_by_cached_key(|path| natural_key(path));
        let above = [above, &[real]].concat();
        Ok(paths.iter().filter_map(|path| self.entry(path, below, &above)).collect())
    }

    fn entry(&mut self, path: &Path, below: &Path, above: &[PathBuf]) -> Option<Entry> {
        let (name, real) = (path.file_name().unwrap_or_default(), real_path(path));
        let is_left_out = self.left_out.contains(&real);
        if is_left_out || self.exclusions.matches(below, name, path.is_dir()) {
            self.excluded += usize::from(!is_left_out && !name::is_litter(name));
            self.reached.insert(real);
            return None;
        }
        let mut entry = Entry::unopened(path);
        if entry.sort != Sort::Folder {
            self.reached.insert(real);
            return Some(entry);
        }
        match self.entries(path, &below.join(name), above) {
            Ok(entries) => entry.entries = entries,
            Err(error) => (entry.sort, entry.error) = (Sort::Unreadable, Some(error)),
        }
        entry.sources = entry.entries.iter().map(|inner| inner.sources).sum();
        Some(entry)
    }
}

impl Entry {
    pub fn unopened(path: &Path) -> Self {
        let sort = sort_of(path);
        let sources = usize::from(sort == Sort::Source);
        let (entries, error, unpacked) = Default::default();
        Self { path: path.into(), sort, entries, sources, error, unpacked }
    }

    /// The file itself, or the file of the earliest sort below the folder.
    pub fn likeliest(&self) -> &Self {
        self.entries.iter().map(Self::likeliest).min_by_key(|file| file.sort).unwrap_or(self)
    }

    /// Whether it is or holds a source file, or something that may hide one.
    pub fn may_hold_a_solution(&self) -> bool {
        let sort = self.likeliest().sort;
        matches!(sort, Sort::Source | Sort::Unreadable | Sort::Misnamed | Sort::Archive)
    }

    /// Why there is nothing to judge here, and what to do.
    pub fn refusal(&self) -> CliError {
        let file = self.likeliest();
        if let Some(error) = if self.may_hold_a_solution() { &file.error } else { &self.error } {
            return error.clone();
        }
        let advice = match (file.sort, self.path.extension()) {
            (Sort::Test, _) => "use it as test data with --data".to_owned(),
            (_, Some(extension)) if self.sort != Sort::Folder => {
                let pattern = shell::join(&[Path::new("*").with_extension(extension).into()]);
                format!(
                    "skip all such files with --exclude {pattern} \
                     (a student with only such files then has no line)"
                )
            }
            _ => "skip it with --exclude".to_owned(),
        };
        let (entry, message) = match file.sort {
            _ if !self.path.exists() => return CliError::not_a_file(&self.path),
            Sort::Misnamed => (file, advice_for_misnamed(&file.path)),
            Sort::Runnable => {
                (file, format!("checker builds only {LANGUAGES}; judge this alone, as a command"))
            }
            _ => (self, format!("there is no source file here; ask for one, or {advice}")),
        };
        CliError::new(&entry.path, Code::Usage, message)
    }
}

fn advice_for_misnamed(file: &Path) -> String {
    let source = file.with_extension("");
    if !source.exists() {
        return "this name ends in .txt; remove that ending".to_owned();
    }
    format!(
        "this name ends in .txt, and {} is another file; \
         give this one a new name without .txt, or skip it with --exclude",
        shown(&source)
    )
}

/// `None` unless it is named as a source, a misnamed source or an archive.
pub fn sort_by_name(file: &Path) -> Option<Sort> {
    let name = file.file_name()?;
    if has_source_name(file) {
        Some(Sort::Source)
    } else if name::kind("".as_ref(), name) == Kind::Archive {
        Some(Sort::Archive)
    } else if name::has_extension(name, &["txt"]) && has_source_name(&file.with_extension("")) {
        Some(Sort::Misnamed)
    } else {
        None
    }
}

fn sort_of(path: &Path) -> Sort {
    let name = path.file_name().unwrap_or_default();
    let is_readme = name.as_encoded_bytes().to_ascii_lowercase().starts_with(b"readme");
    // On some disks, every file may be run.
    let is_named_as_program = name::has_extension(name, &["", "exe", "out"]);
    let is_folder = path.is_dir();
    if is_litter(path, is_folder, Path::exists) {
        Sort::Litter
    } else if is_folder {
        Sort::Folder
    } else if let Some(sort) = sort_by_name(path) {
        sort
    } else if name::has_extension(name, &["h", "hpp"]) || is_readme {
        Sort::ReadmeOrHeader
    } else if is_input_file(path) {
        Sort::Test
    } else if name::is_source(name) || is_named_as_program && is_program(path) {
        Sort::Runnable
    } else {
        Sort::Document
    }
}
