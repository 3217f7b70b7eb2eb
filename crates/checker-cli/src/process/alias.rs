//! The name that a source is built under, and the way back to the user's own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::text::shown;

#[derive(Clone)]
pub struct Alias {
    /// The source as the user named it.
    pub source: PathBuf,
    /// Where it is built.
    pub folder: PathBuf,
    /// What the compiler calls it.
    pub name: String,
}

impl Alias {
    /// What a compiler or the solution printed, with the user's path in the place of the alias.
    pub fn translate(&self, printed: Vec<u8>) -> Vec<u8> {
        let mut text = String::from_utf8_lossy(&printed).into_owned();
        if !text.contains(&self.name) {
            return printed;
        }
        // Some tools resolve the links on the way to the folder.
        for folder in self.folder.canonicalize().iter().chain([&self.folder]) {
            text = text.replace(&*folder.join(&self.name).to_string_lossy(), &self.name);
        }
        let (mut pieces, path) = (text.split(&self.name), shown(&self.source));
        let mut translated = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // `MyMain.java` is another file than `Main.java`.
            let is_longer = translated.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
            translated.extend([if is_longer { &self.name } else { &path }, piece]);
        }
        translated.into()
    }

    pub fn translate_command(&self, words: &[OsString]) -> Vec<OsString> {
        let is_alias = |word: &Path| self.folder.join(word) == self.folder.join(&self.name);
        let translate = |word: &OsString| match is_alias(word.as_ref()) {
            true => self.source.clone().into(),
            false => word.clone(),
        };
        words.iter().map(translate).collect()
    }
}
