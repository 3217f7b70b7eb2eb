//! A zip is **unpacked** if the class has a copy of each line that the zip would get. It is not
//! judged again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::class_entry::{ClassEntry, Reason, Sort};
use super::roster::Roster;
use crate::notice::Topic;
use crate::testdata::name;

/// What would be shown if every zip were judged: the path of each line, and of each notice about a
/// possible student. A source also has its text.
type Shown = HashMap<PathBuf, Option<Rc<[u8]>>>;

/// A copy may lie in a zip that is unpacked too. But a copy has a shorter path than its original,
/// so the last copy of such a chain is always shown.
pub fn mark_unpacked_zips(entries: &mut [ClassEntry]) {
    let Roster { hand_ins, notices, .. } = Roster::of(entries);
    let mut shown = Shown::new();
    for hand_in in hand_ins {
        shown.insert(hand_in.entry.path.clone(), text_of(hand_in.entry).cloned());
    }
    for notice in notices.into_iter().filter(|notice| notice.topic == Topic::NotJudged) {
        shown.extend(notice.path.map(|path| (path, None)));
    }
    mark(entries, &shown);
}

/// The folder `hw`, for `hw.zip` or `hw.tar.gz`.
pub fn namesake(archive: &Path) -> PathBuf {
    let mut folder = archive.with_extension("");
    if name::has_extension(folder.as_os_str(), &["tar"]) {
        folder.set_extension("");
    }
    folder
}

fn mark(entries: &mut [ClassEntry], shown: &Shown) {
    for entry in entries {
        if let Sort::Zip = entry.sort
            && let Some(copies) = copies_of(entry, shown)
        {
            entry.sort = Sort::LeftOut(Reason::Unpacked(copies));
            entry.entries.clear();
        }
        mark(&mut entry.entries, shown);
    }
}

/// `None` unless the `zip` has a source, and all that would be shown of it has a copy.
fn copies_of(zip: &ClassEntry, shown: &Shown) -> Option<Vec<PathBuf>> {
    zip.first(Sort::needs_a_line)?;
    let mut copies = Vec::new();
    for member in zip.walk().filter(|member| shown.contains_key(&member.path)) {
        let text = text_of(member);
        // What we could not read may differ from its copy.
        if member.sort.needs_a_line() && text.is_none() {
            return None;
        }
        let name = member.path.strip_prefix(&zip.path).ok()?;
        // The same text at another place does not count, because classmates copy from each other.
        let places = [namesake(&zip.path).join(name), zip.path.with_file_name(name)];
        // The user may have removed the ending `.txt`.
        let renamed = places.each_ref().map(|place| name::without_txt(place));
        let is_copy = |path: &PathBuf| shown.get(path).is_some_and(|copy| copy.as_ref() == text);
        copies.push(places.into_iter().chain(renamed).find(is_copy)?);
    }
    Some(copies)
}

fn text_of(entry: &ClassEntry) -> Option<&Rc<[u8]>> {
    match &entry.sort {
        Sort::Source(text) | Sort::OtherLanguage(text) => text.as_ref().ok(),
        _ => None,
    }
}
