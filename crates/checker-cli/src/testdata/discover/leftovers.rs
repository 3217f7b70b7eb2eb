//! Saying what was found and not read. No list of layouts is complete, but we know the format.

use std::ffi::OsStr;

use checker_core::Board;

use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::testdata::content_of;
use crate::testdata::folders::{Entry, EntryType, Folder};
use crate::testdata::layouts::{self, NameKind};
use crate::testdata::sniff::Content;

/// Returns an error for whatever might hide tests, and cannot be looked into.
pub(super) fn look_at(
    folder: &Folder,
    leftovers: &[&Entry],
    notices: &mut Vec<Notice>,
) -> Vec<CliError> {
    let unlisted = folder.listing.error.as_ref();
    let mut errors =
        Vec::from_iter(unlisted.map(|error| CliError::io(&folder.path, "read", error)));
    for entry in leftovers {
        let name = &*entry.name;
        if entry.entry_type == EntryType::Folder || layouts::is_litter(name) {
            continue;
        }
        let path = folder.path.join(name);
        let mut notice = |topic, message: &str| notices.push(Notice::new(topic, &path, message));
        match layouts::kind(&folder.name, name) {
            NameKind::NotData | NameKind::SampleCopy => {}
            _ if entry.entry_type == EntryType::Other => {
                errors.extend((!path.exists()).then(|| CliError::not_a_file(&path)));
            }
            NameKind::Archive => {
                notice(Topic::Archive, "this archive was not read; unpack it first")
            }
            _ => match content_of(&path) {
                Ok(Content::Input) => notice(
                    Topic::UnreadInput,
                    "this file looks like an input, but was skipped because of its name; to use \
                     it, give its path in the command",
                ),
                // Unless the name suggests answers, one number or a large one is a setting.
                Ok(Content::Numbers { count: count @ 1.., largest, .. })
                    if suggests_answers(folder, name)
                        || count > 1 && largest <= Board::MAX_MOVES =>
                {
                    notice(
                        Topic::UnreadAnswers,
                        "this file looks like answers, but no input has a matching name",
                    );
                }
                Ok(_) => {}
                Err(error) => notice(Topic::UnreadInput, &error.message),
            },
        }
    }
    errors
}

fn suggests_answers(folder: &Folder, name: &OsStr) -> bool {
    let has_answer_word = [name, &folder.name].into_iter().any(layouts::has_answer_word);
    has_answer_word || layouts::has_answer_extension(name) || layouts::has_digit(name)
}
