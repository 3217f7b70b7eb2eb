//! The one place that decides whether a file may be replaced.

use std::collections::HashSet;
use std::path::Path;
use std::sync::OnceLock;

use checker_format::ErrorKind;
use file_id::{FileId, get_file_id};

use crate::error::{CliError, Code};
use crate::testdata::Input;
use crate::testdata::answers::is_other_text;
use crate::testdata::layouts::{self, NameKind};
use crate::testdata::location::{followed, name_of};
use crate::testdata::sniff::{self, Content};
use crate::text::shown;

/// What is to be written.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// `is_paired` says that the file's name makes it the answer file of `input`.
    Answers {
        input: &'a Path,
        is_paired: bool,
    },
    Picture,
    /// It may replace an input, because people save to the same name again and again.
    FailingInput,
}

/// Only a [`Guard`] makes one, and no file is replaced without one.
#[derive(Clone, Copy)]
pub struct Permit<'a>(&'a Path);

impl<'a> Permit<'a> {
    pub fn path(self) -> &'a Path {
        self.0
    }
}

pub struct Guard<'a> {
    in_use: Vec<&'a Path>,
    /// Looked up on first need, since most commands replace nothing.
    ids_in_use: OnceLock<HashSet<FileId>>,
}

impl<'a> Guard<'a> {
    /// For a command that reads these files.
    pub fn new(in_use: impl IntoIterator<Item = &'a Path>) -> Self {
        Self { in_use: in_use.into_iter().collect(), ids_in_use: OnceLock::new() }
    }

    pub fn permit<'p>(&self, path: &'p Path, purpose: Purpose<'_>) -> Result<Permit<'p>, CliError> {
        if !path.is_file() {
            return Ok(Permit(path));
        }
        let real = followed(path);
        let (head, name) = (Input::named(path).head(sniff::HEAD)?, name_of(&real));
        let content = Content::of(&head);
        let is_input = match purpose {
            Purpose::FailingInput => false,
            Purpose::Answers { is_paired: true, .. } if real == path => false,
            _ => is_input(&real, content),
        };
        // Under any other name, a file must look like the answers of an earlier run.
        let is_stranger = matches!(purpose, Purpose::Answers { is_paired: false, .. })
            && (!matches!(content, Content::Numbers { is_list: true, .. }) || is_other_text(path));
        let (code, reason) = if content == Content::Binary {
            (Code::Format(ErrorKind::Binary), "is not text")
        } else if self.is_in_use(path) {
            (Code::OverwritesInput, "is in use by this command")
        } else if is_input {
            (Code::OverwritesInput, "is an input")
        } else if is_stranger {
            (Code::NoAnswerPath, "holds something other than answers")
        } else if layouts::is_source(&name) || head.starts_with(b"#!") {
            (Code::OverwritesInput, "is a source file")
        } else {
            return Ok(Permit(path));
        };
        let (about, subject) = match purpose {
            Purpose::Answers { input, .. } if content != Content::Binary => {
                (input, format!("its answers belong in {}, but that file", shown(path)))
            }
            _ => (path, "this file".to_owned()),
        };
        Err(CliError::new(about, code, format!("{subject} {reason}, so it is not overwritten")))
    }

    fn is_in_use(&self, path: &Path) -> bool {
        let look_up = || self.in_use.iter().flat_map(get_file_id).collect();
        get_file_id(path).is_ok_and(|id| self.ids_in_use.get_or_init(look_up).contains(&id))
    }
}

/// The name decides where it can, because answers such as `1 0` read as an input too.
fn is_input(path: &Path, content: Content) -> bool {
    let (folder, name) = (name_of(path.parent().unwrap_or(path)), name_of(path));
    // The answers to `in/01` are in `out/01`, but `out/1.in` answers nothing.
    let may_answer = layouts::has_answer_word(&folder) && layouts::distance(&name, &name).is_some();
    let has_input_name = layouts::kind(&folder, &name) == NameKind::Input && !may_answer;
    has_input_name || content == Content::Input && !layouts::has_answer_extension(&name)
}
