//! An **entry** of a class is a file, a folder or an archive in it, with all that is below it.

use std::path::PathBuf;
use std::rc::Rc;

use crate::error::CliError;

/// It is read before any solution runs, so that none can change another one's source.
pub type SourceText = Result<Rc<[u8]>, CliError>;

pub struct ClassEntry {
    pub path: PathBuf,
    /// The part of the path that `--exclude` sees.
    pub place: PathBuf,
    pub sort: Sort,
    /// This is true for an archive too.
    pub is_folder: bool,
    /// Whether it lies in a zip.
    pub is_packed: bool,
    /// What a folder or a zip holds, in natural order.
    pub entries: Vec<ClassEntry>,
}

pub enum Sort {
    Source(SourceText),
    /// A source in a language that we do not build.
    OtherLanguage(SourceText),
    /// It is missing, or the system does not let us read it.
    Unreadable(CliError),
    /// An archive that only another tool can unpack, and the reason.
    ClosedArchive(String),
    Folder,
    Zip,
    /// The paths of the copies of its sources.
    UnpackedZip(Vec<PathBuf>),
    /// Only on the disk, because `--data` reads no zip.
    Test,
    /// A program or a shell script. Only on the disk, because it cannot be run from a zip.
    Program,
    /// A README, a header, or the compiled program of a source beside it.
    Companion,
    Litter,
    /// Any other file.
    Document,
}

impl Sort {
    pub fn is_source(&self) -> bool {
        matches!(self, Self::Source(_))
    }

    /// Whether it is a source in any language, or may hide one.
    pub fn needs_a_line(&self) -> bool {
        matches!(
            self,
            Self::Source(_) | Self::OtherLanguage(_) | Self::Unreadable(_) | Self::ClosedArchive(_)
        )
    }

    /// An archive counts even without a source, because the next hand-in may have its name.
    pub fn must_not_be_skipped(&self) -> bool {
        self.needs_a_line() || matches!(self, Self::Zip | Self::UnpackedZip(_))
    }
}

impl ClassEntry {
    /// The number of sources that we can build, in it and below it.
    pub fn source_count(&self) -> usize {
        self.walk().filter(|entry| entry.sort.is_source()).count()
    }

    /// This entry or the first one below it whose sort `is_wanted`.
    pub fn first(&self, is_wanted: fn(&Sort) -> bool) -> Option<&Self> {
        self.walk().find(|entry| is_wanted(&entry.sort))
    }

    pub fn holds_a_test(&self) -> bool {
        self.first(|sort| matches!(sort, Sort::Test)).is_some()
    }

    /// This entry, and then all that are below it, in natural order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let entry = waiting.pop()?;
            waiting.extend(entry.entries.iter().rev());
            Some(entry)
        })
    }
}
