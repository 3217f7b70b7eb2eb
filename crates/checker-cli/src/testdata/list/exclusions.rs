//! The patterns of `--exclude`.

use std::path::{Path, is_separator};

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

    /// For the entry `name` of the folder that lies at `below` in a named folder.
    pub fn matches(&self, below: &Path, name: impl AsRef<Path>, is_folder: bool) -> bool {
        self.0
            .as_ref()
            .is_some_and(|patterns| patterns.matched(below.join(name), is_folder).is_ignore())
    }
}

/// The pattern that skips only the entry at this `place` below a named folder.
pub fn pattern_for(place: &Path) -> String {
    let mut pattern = String::new();
    for name in place {
        pattern.push('/');
        for chunk in name.as_encoded_bytes().utf8_chunks() {
            for character in chunk.valid().chars() {
                pattern.extend(r"\*?[]{}".contains(character).then_some('\\'));
                pattern.push(character);
            }
            // A pattern is text, so it needs a wildcard for any other byte.
            pattern += &"?".repeat(chunk.invalid().len());
        }
    }
    pattern
}
