//! Reading answer files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use checker_judge::compare::{Comparer, Comparison};

use super::input::{AnswerPath, read_chunks};
use super::location::name_of;
use super::{Input, layouts, sniff};
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::text::shown;

/// For a file that was paired. `None` if there is no such file.
pub fn compare_stored(path: &Path, expected: &[u16]) -> Result<Option<Comparison>, CliError> {
    let file = match fs::metadata(path) {
        Ok(found) if !found.is_file() => return Err(CliError::not_a_file(path)),
        Err(_) if path.is_symlink() => return Err(CliError::not_a_file(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        _ => File::open(path).map_err(|error| CliError::io(path, "open", &error))?,
    };
    compare(path, file, expected).map(Some)
}

/// For a file that the user chose, which may be a pipe or standard input.
pub fn compare_given(path: &Path, expected: &[u16]) -> Result<Comparison, CliError> {
    compare(path, Input::named(path).open()?, expected)
}

fn compare(path: &Path, source: impl Read, expected: &[u16]) -> Result<Comparison, CliError> {
    let mut comparer = Comparer::new(expected);
    read_chunks(path, source, &mut [0; 4096], |chunk| comparer.feed(chunk))?;
    comparer.finish().map_err(|error| CliError::format(path, &error))
}

/// What a file is that has the name of an answer file, but is none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stranger {
    Binary,
    /// Such as an editorial in `notes.sol`.
    OtherText,
}

/// `None` if the file may be the answer to `input`. One that cannot be read is reported later.
pub(super) fn stranger(input: &Input, answer: &AnswerPath) -> Option<Stranger> {
    let path = Some(&answer.path).filter(|path| path.is_file())?;
    let (head, rest) = Input::named(path).open_split(sniff::HEAD).ok()?;
    if sniff::is_binary(&head) {
        return Some(Stranger::Binary);
    }
    let (folder, answer_folder) = (name_of(input.path.parent()?), name_of(path.parent()?));
    let is_sure = answer.levels <= 1
        && layouts::is_sure_pair(
            (&folder, input.path.file_name()?),
            ((answer.levels > 0).then_some(&answer_folder), path.file_name()?),
            input.is_named(),
        );
    let is_text =
        || compare(path, head.chain(rest), &[]).is_err_and(|error| error.code != Code::Io);
    (!is_sure && is_text()).then_some(Stranger::OtherText)
}

/// A notice if a judge would not read the file at `path` as we do.
pub fn spelling_notice(comparison: &Comparison, path: &Path, advice: &str) -> Option<Notice> {
    let fault = comparison.misspelling?;
    let message = format!("this file {fault}, so a judge would fail right solutions; {advice}");
    Some(Notice::new(Topic::JudgeRejects, path, message))
}

/// A judge may take another of an input's answer files than `chosen`, so each must agree with it.
pub fn rival_notices(
    input: &Input,
    expected: &[u16],
    chosen: &Path,
    is_right: bool,
) -> Vec<Notice> {
    let notice = |rival: &Path| {
        let chosen = shown(chosen);
        let message = match compare_stored(rival, expected) {
            Ok(Some(found)) if found.agrees() && is_right => {
                return spelling_notice(&found, rival, &format!("delete it, and keep {chosen}"));
            }
            Ok(Some(found)) if found.agrees() => {
                format!("this file is right, and disagrees with {chosen}")
            }
            _ if is_right => {
                format!("this file is wrong, and disagrees with {chosen}, which is right")
            }
            _ => format!("this file is wrong too, like {chosen}"),
        };
        Some(Notice::new(Topic::RivalAnswers, rival, message))
    };
    input.rivals.iter().filter_map(|rival| notice(rival)).collect()
}
