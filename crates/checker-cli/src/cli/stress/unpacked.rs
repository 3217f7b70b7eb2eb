//! A zip is **unpacked** if each of its sources has a copy that gets a line. It is not judged again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::class_entry::{ClassEntry, Sort};
use crate::testdata::name;

/// The text of each source in the class, by its path.
type Texts = HashMap<PathBuf, Rc<[u8]>>;

/// A copy may lie in a zip that is unpacked too. But a copy has a shorter path than its original,
/// so the last copy of such a chain always gets a line.
pub fn mark_unpacked_zips(entries: &mut [ClassEntry]) {
    let mut texts = Texts::new();
    for entry in entries.iter().flat_map(ClassEntry::walk) {
        if let Some(text) = text_of(entry) {
            texts.insert(entry.path.clone(), Rc::clone(text));
        }
    }
    mark(entries, &texts);
}

/// The folder `hw`, for `hw.zip` or `hw.tar.gz`.
pub fn namesake(archive: &Path) -> PathBuf {
    let mut folder = archive.with_extension("");
    if name::has_extension(folder.as_os_str(), &["tar"]) {
        folder.set_extension("");
    }
    folder
}

fn mark(entries: &mut [ClassEntry], texts: &Texts) {
    for entry in entries {
        if let Sort::Zip = entry.sort
            && let Some(copies) = copies_of(entry, texts)
        {
            entry.sort = Sort::UnpackedZip(copies);
            entry.entries.clear();
        }
        mark(&mut entry.entries, texts);
    }
}

/// `None` unless the `zip` has a source, and all that needs a line in it has a copy.
fn copies_of(zip: &ClassEntry, texts: &Texts) -> Option<Vec<PathBuf>> {
    let mut copies = Vec::new();
    for member in zip.walk().filter(|member| member.sort.needs_a_line()) {
        let text = text_of(member)?;
        let name = member.path.strip_prefix(&zip.path).ok()?;
        // The same text at another place does not count, because classmates copy from each other.
        let places = [namesake(&zip.path).join(name), zip.path.with_file_name(name)];
        // The user may have removed the ending `.txt`.
        let renamed = places.each_ref().map(|place| name::without_txt(place));
        copies.push(places.into_iter().chain(renamed).find(|path| texts.get(path) == Some(text))?);
    }
    if copies.is_empty() { None } else { Some(copies) }
}

fn text_of(entry: &ClassEntry) -> Option<&Rc<[u8]>> {
    match &entry.sort {
        Sort::Source(text) | Sort::OtherLanguage(text) => text.as_ref().ok(),
        _ => None,
    }
}
