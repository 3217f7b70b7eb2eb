//! Pairing an input with its answer file.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::Input;
use super::layout::{self, AnswerPlace, parent_of};
use crate::error::{Code, Error};

/// Finds answer files in any letter case, listing each directory once.
#[derive(Default)]
pub struct AnswerPaths {
    /// Each listing is sorted without regard to case.
    listings: HashMap<PathBuf, Vec<OsString>>,
}

impl AnswerPaths {
    /// The input's answer file, or else the path where its layout expects one.
    pub fn of(&mut self, input: &Input) -> Result<PathBuf, Error> {
        Ok(self.place_of(input)?.path_from(input.path.parent().unwrap_or(&input.path)))
    }

    pub(super) fn place_of(&mut self, input: &Input) -> Result<AnswerPlace, Error> {
        let (Some(directory), Some(name), false) =
            (input.path.parent(), input.path.file_name(), input.is_stdin())
        else {
            return Err(Error::new(
                &input.path,
                Code::NoAnswerPath,
                "this input has no place for an answer file",
            ));
        };
        // Where `a.in` stands beside `A.in`, the stem's case is what tells their answers apart.
        let stem_may_differ = self.spellings(directory, name).len() < 2;
        let places =
            layout::answer_places(&input.path).unwrap_or_else(|| layout::ans_or_out(name.as_ref()));
        let mut expected = None;
        for place in places {
            let sibling = place
                .sibling
                .map(|sibling| self.find(&parent_of(directory), &sibling, true).unwrap_or(sibling));
            let place = AnswerPlace { sibling, file: place.file };
            let path = place.path_from(directory);
            if let Some(file) =
                self.find(path.parent().unwrap_or(directory), &place.file, stem_may_differ)
            {
                return Ok(AnswerPlace { file, ..place });
            }
            expected.get_or_insert(place);
        }
        Ok(expected.expect("every layout has an answer name"))
    }

    /// The entry of `directory` whose spelling is closest to `name`.
    fn find(&mut self, directory: &Path, name: &OsStr, stem_may_differ: bool) -> Option<OsString> {
        let other_stem =
            |found: &OsStr| Path::new(found).file_stem() != Path::new(name).file_stem();
        let spellings = self
            .spellings(directory, name)
            .iter()
            .filter(|found| stem_may_differ || !other_stem(found));
        spellings.min_by_key(|&found| (found != name, other_stem(found), found)).cloned()
    }

    /// The entries of `directory` that are `name` in some letter case.
    fn spellings(&mut self, directory: &Path, name: &OsStr) -> &[OsString] {
        let listing = self.listings.entry(directory.to_owned()).or_insert_with(|| {
            // What cannot be listed is reported when the answer file is opened.
            let entries =
                fs::read_dir(Path::new(".").join(directory)).into_iter().flatten().flatten();
            let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
            names.sort_unstable_by(|a, b| folded(a).cmp(folded(b)));
            names
        });
        let rest = &listing[listing.partition_point(|entry| folded(entry).lt(folded(name)))..];
        &rest[..rest.iter().take_while(|entry| entry.eq_ignore_ascii_case(name)).count()]
    }
}

fn folded(name: &OsStr) -> impl Iterator<Item = u8> {
    name.as_encoded_bytes().iter().map(u8::to_ascii_lowercase)
}
