//! The name that a source is built under, and the way back to the user's own.

use std::path::PathBuf;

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
            text = text.replace(&*folder.join("").to_string_lossy(), "");
        }
        let mut pieces = text.split(&self.name);
        let path = shown(&self.source);
        let mut translated = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // `MyMain.java` is another file than `Main.java`.
            let is_longer = translated.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
            translated.extend([if is_longer { &self.name } else { &path }, piece]);
        }
        translated.into()
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }
}
