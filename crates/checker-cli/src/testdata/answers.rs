//! Reading answer files.

use std::fs::File;
use std::io::{Read, Take};
use std::path::Path;

use checker_judge::compare::{Comparer, Comparison};

use super::input::{Input, content_of, read_chunks};
use super::matching::AnswerFile;
use super::name;
use super::sniff::Content;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::text::shown;

/// A pipe may never end. So it is read only up to this many bytes, and 64 more for each case.
const PIPE_LIMIT: u64 = 1 << 20;

/// An input's answer file, compared with the right answers.
pub struct Stored<'a> {
    pub path: &'a Path,
    /// `None` if the input has no answer file. Then `path` is the place for a new one.
    pub compared: Option<Result<Comparison, CliError>>,
    /// Further files that are named as the answer.
    rivals: &'a [AnswerFile],
}

impl Input {
    pub fn compare(&self, expected: &[u16]) -> Result<Stored<'_>, CliError> {
        let Some(place) = &self.place else {
            let message = "this input is not a file with a name, so it has no answer file";
            return Err(CliError::new(&self.path, Code::NoAnswerPath, message));
        };
        for (index, file) in self.answers.iter().enumerate() {
            if let compared @ Some(_) = file.compare(expected) {
                return Ok(Stored {
                    path: &file.path,
                    compared,
                    rivals: &self.answers[index + 1..],
                });
            }
        }
        Ok(Stored { path: place, compared: None, rivals: &[] })
    }
}

impl AnswerFile {
    /// Gives `None` for a compiled program such as `a.out`, which is no answer file.
    fn compare(&self, expected: &[u16]) -> Option<Result<Comparison, CliError>> {
        let file = Input::found(self.path.clone(), self.is_plain, Vec::new()).open();
        let compared = file.and_then(|file| compare(&self.path, file.take(u64::MAX), expected));
        let is_program = compared.is_err()
            && name::has_extension(self.path.as_os_str(), &["out"])
            && matches!(content_of(&self.path), Ok(Content::Binary));
        if is_program { None } else { Some(compared) }
    }
}

/// For a file that the user chose, which may be a pipe or standard input.
pub fn compare_given(path: &Path, expected: &[u16]) -> Result<Comparison, CliError> {
    let file = Input::named(path).open()?;
    let has_end = file.metadata().is_ok_and(|found| found.is_file());
    let limit = if has_end { u64::MAX } else { PIPE_LIMIT + 64 * expected.len() as u64 };
    compare(path, file.take(limit), expected)
}

fn compare(path: &Path, mut file: Take<File>, expected: &[u16]) -> Result<Comparison, CliError> {
    let mut comparer = Comparer::new(expected);
    read_chunks(path, &mut file, &mut [0; 4096], |chunk| comparer.feed(chunk))?;
    if file.limit() == 0 {
        return Ok(comparer.cut_short());
    }
    comparer.finish().map_err(|error| CliError::format(path, &error))
}

/// A notice if a judge would not read the file at `path` as we do.
pub fn spelling_notice(comparison: &Comparison, path: &Path, advice: &str) -> Option<Notice> {
    let fault = comparison.misspelling?;
    let message = format!("this file {fault}, so a judge would fail right solutions; {advice}");
    Some(Notice::new(Topic::JudgeRejects, path, message))
}

impl Stored<'_> {
    pub fn agrees(&self) -> bool {
        matches!(&self.compared, Some(Ok(comparison)) if comparison.agrees())
    }

    /// A judge may take another of an input's answer files, so each must agree with this one.
    pub fn rival_notices(&self, expected: &[u16], is_right: bool) -> Vec<Notice> {
        let notice = |rival: &AnswerFile| {
            let chosen = shown(self.path);
            let message = match rival.compare(expected)? {
                Ok(found) if found.agrees() && is_right => {
                    let advice = format!("delete it, and keep {chosen}");
                    return spelling_notice(&found, &rival.path, &advice);
                }
                Ok(found) if found.agrees() => {
                    format!("this file is right, and disagrees with {chosen}")
                }
                _ if is_right => {
                    format!("this file is wrong, and disagrees with {chosen}, which is right")
                }
                _ => format!("this file is wrong too, like {chosen}"),
            };
            Some(Notice::new(Topic::RivalAnswers, &rival.path, message))
        };
        self.rivals.iter().filter_map(notice).collect()
    }
}
