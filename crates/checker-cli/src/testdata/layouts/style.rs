//! The answer word that a name uses, such as `out` in `1.out` and `ans` in `ans1.txt`.

use std::ffi::OsStr;

use super::words::{extension, has_answer_extension, is_answer_word, pieces};

/// A name, cut around its last answer word.
pub struct AnswerName<'a> {
    before: &'a str,
    pub word: &'a str,
    after: &'a str,
}

impl<'a> AnswerName<'a> {
    pub fn of(name: &'a OsStr) -> Option<Self> {
        let (text, mut start, mut last) = (name.to_str()?, 0, None);
        for piece in pieces(name) {
            if is_answer_word(piece) {
                last = Some(start..start + piece.len());
            }
            start += piece.len();
        }
        let word =
            if has_answer_extension(name) { start - extension(name).len()..start } else { last? };
        Some(Self { before: &text[..word.start], after: &text[word.end..], word: &text[word] })
    }

    pub fn is_extension(&self) -> bool {
        self.before.ends_with('.') && self.after.is_empty()
    }

    pub fn with_word(&self, word: &str) -> String {
        [self.before, word, self.after].concat()
    }
}
