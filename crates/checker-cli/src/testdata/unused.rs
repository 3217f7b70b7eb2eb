//! What to say about a file that is neither an input nor an answer file.

use std::ffi::OsStr;

use checker_core::Board;

use super::listing::Folder;
use super::name::{self, Kind};
use super::sniff::{Content, Look};
use crate::error::CliError;
use crate::notice::{Notice, Topic};

/// Gives a notice if the file may be test data, and `None` if a rule in the manual skips it.
pub fn notice(
    folder: &Folder,
    name: &OsStr,
    ends_like_input: bool,
    look: Look<'_>,
) -> Result<Option<Notice>, CliError> {
    let path = &folder.path.join(name);
    let notice = |topic, message: &str| Ok(Some(Notice::new(topic, path, message)));
    let kind = name::kind(&folder.name, name);
    let content = match kind {
        Kind::NotData | Kind::SampleCopy => return Ok(None),
        Kind::Archive => {
            return notice(Topic::Archive, "this archive was not read; unpack it first");
        }
        _ => look(path)?,
    };
    let is_numbered = name::has_digit(name);
    let is_named_as_input = kind == Kind::Doubtful && name::has_input_word(name)
        || ends_like_input && content != Content::Binary;
    if content == Content::Input || is_numbered && is_named_as_input {
        let message =
            "this file may be an input, but was skipped; to use it, give its path in the command";
        return notice(Topic::UnreadInput, message);
    }
    let suggests_answers = is_numbered
        || name::has_answer_extension(name)
        || [name, &folder.name].into_iter().any(name::has_answer_word);
    // Unless the name suggests answers, one number or a large number is a setting.
    if let Content::Numbers { count: count @ 1.., largest, .. } = content
        && (suggests_answers || count > 1 && largest <= Board::MAX_MOVES)
    {
        return notice(
            Topic::UnreadAnswers,
            "this file looks like answers, but no input has a matching name",
        );
    }
    Ok(None)
}
