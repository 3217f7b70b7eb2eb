//! The patterns of `--exclude`.

use std::ffi::OsStr;
use std::path::{Path, is_separator};

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// They match as if they stood in a `.gitignore` in each folder that the user named.
#[derive(Clone, Default)]
pub struct Exclusions(Option<Gitignore>);

impl Exclusions {
    pub fn new(patterns: &[impl AsRef<str>]) -> Result<Self, ignore::Error> {
        if patterns.is_empty() {
            return Ok(Self::default());
        }
        let mut builder = GitignoreBuilder::new(".");
        for pattern in patterns {
            // A shell completes `/gen` as `./gen`, and on Windows as `.\gen`.
            let mut line = pattern.as_ref().to_owned();
            let start = usize::from(line.starts_with('!'));
            if line[start..].strip_prefix('.').is_some_and(|rest| rest.starts_with(is_separator)) {
                line.remove(start);
                line = line.replace(is_separator, "/");
            }
            builder.add_line(None, &line)?;
        }
        Ok(Self(Some(builder.build()?)))
    }

    /// The `place` of a file or folder is its path below the folder that the user named.
    pub fn matches(&self, place: &Path, is_folder: bool) -> bool {
        self.matching_pattern(place, is_folder).is_some()
    }

    /// For the entry `name` of the folder at this `place`. Without patterns, it builds no path.
    pub fn matches_in(&self, place: &Path, name: &OsStr, is_folder: bool) -> bool {
        self.0.is_some() && self.matches(&place.join(name), is_folder)
    }

    /// The pattern that skips what lies at this `place`. Of several, it is the last.
    pub fn matching_pattern(&self, place: &Path, is_folder: bool) -> Option<&str> {
        match self.0.as_ref()?.matched(place, is_folder) {
            Match::Ignore(pattern) => Some(pattern.original()),
            Match::None | Match::Whitelist(_) => None,
        }
    }
}

/// The pattern that skips only what lies at this `place`.
pub fn pattern_for_place(place: &Path) -> Option<String> {
    let mut pattern = String::new();
    for name in place {
        pattern += "/";
        pattern += &literal(name)?;
    }
    Some(pattern)
}

pub fn pattern_for_extension(extension: &OsStr) -> Option<String> {
    Some(format!("*.{}", literal(extension)?))
}

/// `None` for a name that is not UTF-8. A pattern is text, so it could only have wildcards for it.
fn literal(name: &OsStr) -> Option<String> {
    let mut pattern = String::new();
    for character in name.to_str()?.chars() {
        if r"\*?[]{}".contains(character) {
            pattern.push('\\');
        }
        pattern.push(character);
    }
    Some(pattern)
}
