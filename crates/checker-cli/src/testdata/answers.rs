//! Reading answer files.

use std::fs::{self, File};
use std::io::{self, Read, Take};
use std::path::Path;

use checker_judge::compare::{Comparer, Comparison};

use super::input::{AnswerFile, AnswerFiles, Input, read_chunks};
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::text::shown;

/// A pipe may never end. So it is read only up to this many bytes, and 64 more for each case.
const PIPE_LIMIT: u64 = 1 << 20;

/// An input's answer file, compared with the right answers.
pub struct Stored<'a> {
    pub path: &'a Path,
    /// `None` if there is no such file.
    pub compared: Result<Option<Comparison>, CliError>,
    /// Whether the file's name makes it the answer file. If not, it is only in the place for one.
    pub is_paired: bool,
    pub is_excluded: bool,
    /// Further files that are named as the answer.
    rivals: &'a [AnswerFile],
}

impl AnswerFiles {
    /// Reads the best file that is not binary, or else what is in the place for a new one.
    pub fn compare(&self, expected: &[u16]) -> Stored<'_> {
        for (index, file) in self.existing.iter().enumerate() {
            if let Some(compared) = file.compare(expected) {
                let (path, rivals) = (&file.path, &self.existing[index + 1..]);
                return Stored { path, compared, is_paired: true, is_excluded: false, rivals };
            }
        }
        let (path, is_excluded) = (&self.place, self.is_place_excluded);
        let compared = if is_excluded { Ok(None) } else { compare_if_there(path, expected) };
        Stored { path, compared, is_paired: false, is_excluded, rivals: &[] }
    }
}

impl AnswerFile {
    /// `None` for a binary file, such as a compiled `b.out`.
    fn compare(&self, expected: &[u16]) -> Option<Result<Option<Comparison>, CliError>> {
        let compared = if self.is_plain {
            compare_file(&self.path, expected).map(Some)
        } else {
            compare_if_there(&self.path, expected)
        };
        Some(compared).filter(|read| !read.as_ref().is_err_and(|error| error.is_about_binary))
    }
}

/// It asks for the file's type first, because opening a named pipe could wait for ever.
fn compare_if_there(path: &Path, expected: &[u16]) -> Result<Option<Comparison>, CliError> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(CliError::not_a_file(path)),
        Err(_) if path.is_symlink() => Err(CliError::not_a_file(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        _ => compare_file(path, expected).map(Some),
    }
}

fn compare_file(path: &Path, expected: &[u16]) -> Result<Comparison, CliError> {
    let file = File::open(path).map_err(|error| CliError::io(path, "open", &error))?;
    compare(path, file.take(u64::MAX), expected)
}

/// Whether a regular file is text with more than numbers in it, anywhere.
pub(super) fn is_other_text(path: &Path) -> bool {
    compare_file(path, &[]).is_err_and(|error| error.code != Code::Io && !error.is_about_binary)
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
        matches!(&self.compared, Ok(Some(comparison)) if comparison.agrees())
    }

    /// A judge may take another of an input's answer files, so each must agree with this one.
    pub fn rival_notices(&self, expected: &[u16], is_right: bool) -> Vec<Notice> {
        let notice = |rival: &AnswerFile| {
            let chosen = shown(self.path);
            let message = match rival.compare(expected)? {
                Ok(Some(found)) if found.agrees() && is_right => {
                    let advice = format!("delete it, and keep {chosen}");
                    return spelling_notice(&found, &rival.path, &advice);
                }
                Ok(Some(found)) if found.agrees() => {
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
