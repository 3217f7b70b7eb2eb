//! Reading answer files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use checker_judge::compare::{Comparer, Comparison};

use super::input::read_chunks;
use super::{Input, content_of};
use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::testdata::sniff::Content;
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

/// A notice if a judge would not take the file at `path` as we do.
pub fn spelling_notice(comparison: &Comparison, path: &Path) -> Option<Notice> {
    let message = format!(
        "this {}, so a judge fails right solutions; solve --write --strict --force rewrites it",
        comparison.misspelling?
    );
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
            Ok(Some(found)) if found.agrees() && is_right => return spelling_notice(&found, rival),
            Ok(Some(found)) if found.agrees() => {
                format!("this is right, and disagrees with {chosen}")
            }
            Err(_)
                if rival.is_file() && content_of(rival).is_ok_and(|is| is == Content::Binary) =>
            {
                return None;
            }
            _ if is_right => format!("this is wrong, and disagrees with {chosen}, which is right"),
            _ => format!("this is wrong too, like {chosen}"),
        };
        Some(Notice::new(Topic::RivalAnswers, rival, message))
    };
    input.rivals.iter().filter_map(|rival| notice(rival)).collect()
}
