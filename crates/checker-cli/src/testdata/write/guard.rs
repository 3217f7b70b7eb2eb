//! The one place that decides whether a file may be replaced. Only its own kind replaces it.

use std::collections::HashSet;
use std::path::Path;
use std::sync::OnceLock;

use checker_format::ErrorKind;
use file_id::{FileId, get_file_id};

use crate::error::{CliError, Code};
use crate::testdata::input::{Input, content_of};
use crate::testdata::location::followed;
use crate::testdata::name;
use crate::testdata::sniff::{self, Content};
use crate::text::shown;

/// The first words of a saved report. Later releases know their own reports by them.
pub const REPORT_HEADING: &str = "checker stress: the report on ";

/// What is to be written.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// The answers to this input, in the place of its answer file.
    Answers(&'a Path),
    /// The same, where the input has no answer file by the rules of any layout.
    NewAnswers(&'a Path),
    Picture,
    FailingInput,
    Report,
}

/// No file is written without one, and only a [`Guard`] makes one that replaces a file.
#[derive(Clone, Copy)]
pub struct Permit<'a> {
    pub(super) path: &'a Path,
    pub(super) replaces: bool,
}

impl<'a> Permit<'a> {
    pub fn for_new_file(path: &'a Path) -> Self {
        Self { path, replaces: false }
    }
}

pub struct Guard<'a> {
    in_use: Vec<&'a Path>,
    /// They are looked up on first need, since most commands replace nothing.
    ids_in_use: OnceLock<HashSet<FileId>>,
}

impl<'a> Guard<'a> {
    /// For a command that reads these files.
    pub fn new(in_use: impl IntoIterator<Item = &'a Path>) -> Self {
        Self { in_use: in_use.into_iter().collect(), ids_in_use: OnceLock::new() }
    }

    pub fn permit<'p>(&self, path: &'p Path, purpose: Purpose<'_>) -> Result<Permit<'p>, CliError> {
        if path.symlink_metadata().is_err() {
            return Ok(Permit::for_new_file(path));
        }
        let content = content_of(path)?;
        let found = path.metadata().map_err(|error| CliError::io(path, "open", &error))?;
        let is_empty = found.len() == 0;
        let (is_own_kind, other_kind) = match purpose {
            Purpose::Answers(_) => (is_answer_file(path, content), "does not hold answers"),
            Purpose::NewAnswers(_) => (false, "is not its answer file"),
            Purpose::Picture => (is_empty || is_svg(path)?, "is not an SVG picture"),
            Purpose::FailingInput => (is_empty || content == Content::Input, "is not an input"),
            Purpose::Report => (is_empty || is_our_report(path), "is not a report by checker"),
        };
        let (code, reason) = match content {
            _ if self.is_in_use(path) => (Code::OverwritesInput, "is in use by this command"),
            _ if is_own_kind && found.permissions().readonly() => (Code::Io, "is read-only"),
            _ if is_own_kind => return Ok(Permit { path, replaces: true }),
            Content::Input => (Code::OverwritesInput, "is an input"),
            Content::Binary => (Code::Format(ErrorKind::Binary), "is not text"),
            _ => (Code::NoAnswerPath, other_kind),
        };
        let mut message = format!("this file {reason}, so it is not overwritten");
        if let Purpose::Answers(input) | Purpose::NewAnswers(input) = purpose {
            message += &format!(" with the answers to {}", shown(input));
        }
        Err(CliError::new(path, code, message))
    }

    fn is_in_use(&self, path: &Path) -> bool {
        let look_up = || self.in_use.iter().flat_map(get_file_id).collect();
        get_file_id(path).is_ok_and(|id| self.ids_in_use.get_or_init(look_up).contains(&id))
    }
}

/// Whether a file that is named as an input's answer holds answers, even damaged ones.
fn is_answer_file(path: &Path, content: Content) -> bool {
    let real = followed(path);
    match content {
        Content::Binary => false,
        _ if name::has_extension(real.as_os_str(), &["ans", "out", "a"]) => true,
        Content::Input => false,
        // The name of a link does not say what its file is for, so that file must look right.
        _ => real == path || matches!(content, Content::Numbers { is_list: true, .. }),
    }
}

pub fn is_our_report(path: &Path) -> bool {
    let head = Input::found(path.into(), false, Vec::new()).head(REPORT_HEADING.len());
    head.is_ok_and(|head| head == REPORT_HEADING.as_bytes())
}

/// Whether the file starts with a tag, and its first element is `svg`.
fn is_svg(path: &Path) -> Result<bool, CliError> {
    let head = Input::named(path).head(sniff::HEAD)?;
    let text = String::from_utf8_lossy(&head);
    let mut tags = text.trim_start_matches('\u{feff}').trim_start().split('<');
    let starts_with_tag = tags.next() == Some("");
    let element = tags.find(|tag| !tag.starts_with(['?', '!']));
    Ok(starts_with_tag && element.is_some_and(|tag| tag.starts_with("svg")))
}
