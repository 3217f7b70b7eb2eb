//! The one place that decides whether a file may be replaced: only by its own kind.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use checker_format::ErrorKind;
use file_id::{FileId, get_file_id};

use crate::error::{CliError, Code};
use crate::testdata::discover::discover;
use crate::testdata::input::{Input, content_of};
use crate::testdata::list::Exclusions;
use crate::testdata::location::{folder_of, followed, name_of};
use crate::testdata::name;
use crate::testdata::place::Placement;
use crate::testdata::sniff::{self, Content};
use crate::text::shown;

/// The second line of every picture that `checker` has drawn. Later releases know them by it.
pub const PICTURE_MARK: &str = r##"<defs><marker id="tip" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L10 5L0 10z" fill="#1565c0"/></marker></defs>"##;

/// What is to be written.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// The answers to this input, in the place of its answer file.
    Answers(&'a Path),
    /// The same, where the input has no answer file by the rules of any layout.
    NewAnswers(&'a Path),
    Picture,
    FailingInput,
}

/// No file is written without one, and only a [`Guard`] makes one that replaces a user's file.
#[derive(Clone, Copy)]
pub struct Permit<'a> {
    pub(super) path: &'a Path,
    pub(super) replaces: bool,
}

impl<'a> Permit<'a> {
    pub fn for_new_file(path: &'a Path) -> Self {
        Self { path, replaces: false }
    }

    /// For a file that still holds what this command has written into it.
    pub fn for_own_file(path: &'a Path) -> Self {
        Self { path, replaces: true }
    }

    pub fn replaces(self) -> bool {
        self.replaces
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
            Purpose::Picture => (is_empty || is_our_picture(path)?, "is not a picture by checker"),
            Purpose::FailingInput => (is_empty || is_input(path, content), "is not an input"),
        };
        let refuse = |code: Code, reason: &str| {
            let mut message = format!("this file {reason}, so it is not overwritten");
            if let Purpose::Answers(input) | Purpose::NewAnswers(input) = purpose {
                message += &format!(" with the answers to {}", shown(input));
            }
            Err(CliError::new(path, code, message))
        };
        if self.is_in_use(path) {
            return refuse(Code::OverwritesInput, "is in use by this command");
        }
        if !is_own_kind {
            return match content {
                Content::Input => refuse(Code::OverwritesInput, "is an input"),
                Content::Binary => refuse(Code::Format(ErrorKind::Binary), "is not text"),
                _ => refuse(Code::NoAnswerPath, other_kind),
            };
        }
        if let Purpose::FailingInput = purpose
            && let Some(answers) = answer_file_of(path)
        {
            let reason = format!("is a test with the answer file {}", shown(&answers));
            return refuse(Code::OverwritesInput, &reason);
        }
        if found.permissions().readonly() {
            return refuse(Code::Io, "is read-only");
        }
        Ok(Permit { path, replaces: true })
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
        Content::Binary | Content::Input => false,
        _ if name::has_extension(real.as_os_str(), &["ans", "out", "a"]) => true,
        // The name of a link does not say what its file is for, so that file must look right.
        _ => real == path || matches!(content, Content::Numbers { is_list: true, .. }),
    }
}

fn is_our_picture(path: &Path) -> Result<bool, CliError> {
    let head = Input::named(path).head(sniff::HEAD)?;
    Ok(String::from_utf8_lossy(&head).lines().nth(1) == Some(PICTURE_MARK))
}

/// The lines `1` and `0` are an input or two answers. For such a file, the name decides.
fn is_input(path: &Path, content: Content) -> bool {
    if !matches!(content, Content::Numbers { is_list: true, .. }) {
        return content == Content::Input;
    }
    let real = followed(path);
    let is_named_as_answers = name::has_answer_extension(real.as_os_str())
        || name::has_answer_word(&name_of(&real))
        || name::has_answer_word(&name_of(folder_of(&real)));
    let is_named_as_input = name::has_extension(real.as_os_str(), &["in"]);
    (is_named_as_input || !is_named_as_answers) && Input::named(path).read_cases().is_ok()
}

/// The answer file that this input has in any layout, also at the other end of a link.
fn answer_file_of(input: &Path) -> Option<PathBuf> {
    let paths = [input.to_owned(), followed(input)];
    let found = discover(&paths, &Exclusions::default(), Some(Placement::default()));
    let answers = found.inputs.into_iter().flat_map(|input| input.answers);
    // A compiled `a.out` does not answer `a.in`.
    answers.map(|file| file.path).find(|path| !matches!(content_of(path), Ok(Content::Binary)))
}
