//! What the inputs of a folder say about the other names in it.

use std::collections::HashSet;
use std::ffi::OsStr;

use super::kind::{Kind, kind};
use super::words::{answer_for, extension, is_input_folder};

pub struct Neighbours<'a> {
    folder: &'a OsStr,
    /// The names of the inputs, without their numbers.
    patterns: HashSet<Vec<u8>>,
    extensions: HashSet<&'a [u8]>,
}

impl<'a> Neighbours<'a> {
    pub fn new(folder: &'a OsStr, inputs: impl Iterator<Item = &'a OsStr>) -> Self {
        let (patterns, extensions) = inputs.map(|name| (pattern(name), extension(name))).unzip();
        Self { folder, patterns, extensions }
    }

    /// Whether a text file with this name is an input too, whatever it holds.
    pub fn suggest_input(&self, name: &OsStr) -> bool {
        let is_numbered_alike = self.patterns.contains(&pattern(name));
        match kind(self.folder, name) {
            Kind::Doubtful => is_numbered_alike || self.is_among_inputs(name),
            Kind::Unknown => is_numbered_alike,
            _ => false,
        }
    }

    pub fn have_extension_of(&self, name: &OsStr) -> bool {
        self.extensions.contains(extension(name))
    }

    /// A folder such as `check-in` has an input word by chance. So in a folder with a longer name,
    /// the file must also end as an input does.
    fn is_among_inputs(&self, name: &OsStr) -> bool {
        let is_one_word = answer_for(self.folder.as_encoded_bytes()).is_some();
        is_input_folder(self.folder) && (is_one_word || self.have_extension_of(name))
    }
}

fn pattern(name: &OsStr) -> Vec<u8> {
    let letters = name.as_encoded_bytes().iter().filter(|byte| !byte.is_ascii_digit());
    letters.map(u8::to_ascii_lowercase).collect()
}
