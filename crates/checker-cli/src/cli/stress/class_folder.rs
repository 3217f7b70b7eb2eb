//! What a folder of solutions holds, as a tree.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::litter::{is_conda_environment, is_made_by_a_tool};
use crate::error::{CliError, Code};
use crate::process::{LANGUAGES, has_source_name, is_program};
use crate::testdata::name::{self, Kind};
use crate::testdata::{Exclusions, folder_of, is_input_file, natural_key, real_path};
use crate::text::shell;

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
    /// Why a folder cannot be read.
    error: Option<CliError>,
}

/// Reads entries, and leaves out what the options name.
pub struct Reader {
    pub exclusions: Exclusions,
    /// The real paths of the tests and of the saved reports.
    pub left_out: HashSet<PathBuf>,
    /// How many entries the `exclusions` have skipped so far. Litter does not count.
    pub excluded: usize,
}

impl Reader {
    /// The entries of the folder that the user named.
    pub fn open(&mut self, folder: &Path) -> Result<Vec<Entry>, CliError> {
        self.entries(folder, Path::new(""), &[])
    }

    /// Reads a word as an entry of its own folder, so that `class/*` means the same as `class`.
    pub fn word(&mut self, path: &Path) -> Option<Entry> {
        let above = Vec::from_iter(path.is_symlink().then(|| real_path(folder_of(path))));
        self.entry(path, Path::new(""), &above)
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
        let name = path.file_name().unwrap_or_default();
        if self.left_out.contains(&real_path(path)) {
            return None;
        }
        if self.exclusions.matches(below, name, path.is_dir()) {
            self.excluded += usize::from(!name::is_litter(name));
            return None;
        }
        let mut entry = Entry::unopened(path);
        if entry.sort == Sort::Folder {
            match self.entries(path, &below.join(name), above) {
                Ok(entries) => entry.entries = entries,
                Err(error) => (entry.sort, entry.error) = (Sort::Unreadable, Some(error)),
            }
            entry.sources = entry.entries.iter().map(|inner| inner.sources).sum();
            if is_conda_environment(path) && !entry.may_hold_a_solution() {
                (entry.sort, entry.entries) = (Sort::Litter, Vec::new());
            }
        }
        Some(entry)
    }
}

impl Entry {
    pub fn unopened(path: &Path) -> Self {
        let sort = sort_of(path);
        let sources = usize::from(sort == Sort::Source);
        Self { path: path.into(), sort, entries: Vec::new(), sources, error: None }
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
        if let Some(error) = &file.error {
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
            Sort::Misnamed => (file, "this name ends in .txt; remove that ending".to_owned()),
            Sort::Archive => (file, "this is an archive; unpack it first".to_owned()),
            Sort::Runnable => {
                (file, format!("checker builds only {LANGUAGES}; judge this alone, as a command"))
            }
            _ => (self, format!("there is no source file here; ask for one, or {advice}")),
        };
        CliError::new(&entry.path, Code::Usage, message)
    }
}

fn sort_of(path: &Path) -> Sort {
    let name = path.file_name().unwrap_or_default();
    let is_readme = name.as_encoded_bytes().to_ascii_lowercase().starts_with(b"readme");
    // On some disks, every file may be run.
    let is_named_as_program = name::has_extension(name, &["", "exe", "out"]);
    if name::is_litter(name) || is_made_by_a_tool(path) {
        Sort::Litter
    } else if path.is_dir() {
        Sort::Folder
    } else if has_source_name(path) {
        Sort::Source
    } else if name::kind("".as_ref(), name) == Kind::Archive {
        Sort::Archive
    } else if name::has_extension(name, &["txt"]) && has_source_name(&path.with_extension("")) {
        Sort::Misnamed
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
