//! Noticing when a new answer file is named unlike those beside it.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use crate::notice::{Notice, Topic};
use crate::testdata::content_of;
use crate::testdata::folders::{EntryType, Folder, Folders};
use crate::testdata::layouts::{self, AnswerName};
use crate::testdata::sniff::Content;
use crate::text::escaped;

/// A notice, or none, for each file that is about to be made. `undo` says what to delete before the
/// command can be run again.
pub fn naming_notices(new_files: &[&Path], undo: &str) -> Vec<Option<Notice>> {
    let (mut folders, mut customs) = (Folders::default(), HashMap::new());
    let mut notice = |&path: &&Path| {
        let (folder, name) = (folders.open(path.parent()?), AnswerName::of(path.file_name()?)?);
        let custom = customs
            .entry((folder.path.clone(), name.word.to_owned(), name.is_extension()))
            .or_insert_with(|| more_usual_name(&folder, &name));
        let example = custom.as_deref()?;
        let word = AnswerName::of(example.as_ref())?.word;
        let mut message = format!(
            "the other answer files here have names like {example}; to match them, rename this one \
             to {}",
            name.with_word(word)
        );
        if name.is_extension() {
            message +=
                &format!(", or delete {undo} and run this command again with --answer-ext {word}");
        }
        Some(Notice::new(Topic::Naming, path, escaped(message.as_bytes())))
    };
    new_files.iter().map(&mut notice).collect()
}

/// The name of an answer file whose word is used more often in `folder` than that of `ours`.
fn more_usual_name(folder: &Folder, ours: &AnswerName<'_>) -> Option<String> {
    let mut by_word: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for entry in &folder.listing.entries {
        if let Some(name) = AnswerName::of(&entry.name)
            && name.is_extension() == ours.is_extension()
            && entry.entry_type == EntryType::File
            && !layouts::is_litter(&entry.name)
        {
            by_word.entry(name.word.to_ascii_lowercase()).or_default().extend(entry.name.to_str());
        }
    }
    let like_ours = by_word.get(&ours.word.to_ascii_lowercase()).map_or(0, Vec::len);
    let names =
        by_word.into_values().filter(|names| names.len() > like_ours).max_by_key(Vec::len)?;
    let holds_numbers =
        |name: &&str| matches!(content_of(&folder.path.join(name)), Ok(Content::Numbers { .. }));
    names.into_iter().filter(holds_numbers).min().map(String::from)
}
