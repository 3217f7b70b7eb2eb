//! An **entry** of a class is a file, a folder or an archive in it, with all that is below it.
//!
//! A `Node` only leads to a file. An entry is what we have found there, and it keeps no zip open.

use std::path::PathBuf;
use std::rc::Rc;

use crate::error::CliError;
use crate::file_tree::Shape;

/// It is read before any solution runs, so that none can change another one's source.
pub type SourceText = Result<Rc<[u8]>, CliError>;

pub struct ClassEntry {
    pub path: PathBuf,
    /// The part of the path that `--exclude` sees.
    pub place: PathBuf,
    pub sort: Sort,
    pub shape: Shape,
    /// Whether it is a word of the command.
    pub is_word: bool,
    /// Whether it lies in a zip.
    pub is_packed: bool,
    /// What a folder or a zip holds, in natural order.
    pub entries: Vec<ClassEntry>,
}

pub enum Sort {
    Source(SourceText),
    /// A source in a language that we do not build.
    OtherLanguage(SourceText),
    /// It is missing, it is a broken archive, or the system does not let us read it.
    Unreadable(CliError),
    /// An archive that only another tool can unpack, and the reason.
    ClosedArchive(String),
    Folder,
    Zip,
    /// An input that `--data` does not name. Only on the disk, because `--data` reads no zip.
    Test,
    /// A program or a shell script. Only on the disk, because it cannot be run from a zip.
    Program,
    /// Any other file.
    Document,
    LeftOut(Reason),
}

/// Why an entry gets no line. `mention` decides what the user is told about it.
pub enum Reason {
    /// A test of `--data`, or a folder of them.
    Tests,
    /// Such a folder with other files too, but with no source.
    TestsAndOtherFiles,
    /// The folder of `--save`.
    SavedReports,
    Excluded,
    /// It would be left out without `--exclude` too.
    ExcludedLitter,
    /// Litter that holds no source.
    Litter,
    /// Litter that is a source, or may hold one. So it could be a student's hand-in.
    DoubtfulLitter,
    /// A README, a header, or the compiled program of a source beside it.
    Companion,
    /// A zip, and the paths of the copies of its lines.
    Unpacked(Vec<PathBuf>),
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
        self.needs_a_line() || matches!(self, Self::Zip | Self::LeftOut(Reason::Unpacked(_)))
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

    /// Whether `--data`, `--save` or `--exclude` has left it out.
    pub fn is_named_by_an_option(&self) -> bool {
        use Reason::{Excluded, ExcludedLitter, SavedReports, Tests, TestsAndOtherFiles};
        matches!(
            self.sort,
            Sort::LeftOut(Tests | TestsAndOtherFiles | SavedReports | Excluded | ExcludedLitter)
        )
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
