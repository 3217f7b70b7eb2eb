//! Saying what was found and not read. No list of layouts is complete, but we know the format.

use std::ffi::OsStr;

use checker_core::Board;

use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::testdata::folders::{EntryType, Folder, Role};
use crate::testdata::layouts::{self, NameKind};
use crate::testdata::sniff::Content;
use crate::testdata::{Input, content_of};

/// What might hide tests and cannot be looked into joins the inputs, as an error.
pub(super) fn look_at(folder: &Folder, inputs: &mut Vec<Input>, notices: &mut Vec<Notice>) {
    let unlisted = folder.listing.error.as_ref();
    inputs.extend(unlisted.map(|error| Input::failed(CliError::io(&folder.path, "read", error))));
    for entry in &folder.listing.entries {
        let name = &*entry.name;
        if entry.role.get() != Role::Leftover
            || entry.entry_type == EntryType::Folder
            || entry.is_excluded.get()
            || layouts::is_litter(name)
        {
            continue;
        }
        let path = folder.path.join(name);
        let mut notice = |topic, message: &str| notices.push(Notice::new(topic, &path, message));
        match layouts::kind(&folder.name, name) {
            NameKind::NotData | NameKind::SampleCopy => {}
            _ if entry.entry_type == EntryType::Other => {
                if !path.exists() {
                    entry.take_for(Role::Input);
                    inputs.push(Input::failed(CliError::not_a_file(&path)));
                }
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
                Ok(Content::Numbers { count: count @ 1.., largest })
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
}

fn suggests_answers(folder: &Folder, name: &OsStr) -> bool {
    layouts::has_answer_word(name)
        || layouts::has_answer_extension(name)
        || layouts::has_answer_word(&folder.name)
        || layouts::has_digit(name)
}
