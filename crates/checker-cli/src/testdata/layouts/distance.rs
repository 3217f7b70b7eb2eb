//! Whether one name answers another.

use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use super::words::{
    ANSWER_WORDS, DOUBTFUL_WORDS, extension, is, is_any, pieces, swap_in, usual_answer_word,
};

/// How far an answer's name is from its input's. Less is closer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    case_differs: bool,
    pub swaps: usize,
    /// The place of the last new word in [`ANSWER_WORDS`].
    word: usize,
    /// Whether a new word is one of the [`DOUBTFUL_WORDS`].
    pub is_doubtful: bool,
}

/// The same for any two names that have a [`distance`], so that a folder can be indexed by it.
pub fn skeleton(name: &OsStr) -> u64 {
    let mut hasher = DefaultHasher::new();
    for piece in pieces(name) {
        if usual_answer_word(piece).is_some() || is_any(piece, &ANSWER_WORDS) {
            hasher.write_u8(0);
        } else {
            piece.iter().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()));
        }
    }
    hasher.finish()
}

/// An input's name, and then the names that it stands for: `2.txt` is also answered as `2.in` and
/// `2.txt.in` would be. Only a file that the user named may lose an extension that says something.
pub fn forms(name: &OsStr, is_named: bool) -> impl Iterator<Item = OsString> {
    let is_plain = is(extension(name), "in");
    let is_replaceable = is(extension(name), "txt") || is_named && !is_plain;
    let replaced = is_replaceable.then(|| Path::new(name).with_extension("in").into());
    let appended = (!is_plain).then(|| [name, "in".as_ref()].join(".".as_ref()));
    [Some(name.to_owned()), replaced, appended].into_iter().flatten()
}

/// `Some` if `answer` is `input` with any of its input words swapped for answer words, or none.
pub fn distance(input: &OsStr, answer: &OsStr) -> Option<Distance> {
    if pieces(input).count() != pieces(answer).count() || is_any(extension(answer), &["in", "inp"])
    {
        return None;
    }
    let mut distance = Distance::default();
    for (old, new) in pieces(input).zip(pieces(answer)) {
        if old.eq_ignore_ascii_case(new) {
            distance.case_differs |= old != new;
            continue;
        }
        let usual = swap_in(input, old)?;
        distance.word = ANSWER_WORDS.iter().position(|word| is(new, word))?;
        distance.swaps += 1;
        distance.is_doubtful |= is_any(new, &DOUBTFUL_WORDS);
        // Single letters turn up by chance, so each counts in its own place only.
        if is(new, "o") != (usual == "o") || is(new, "a") && !is(extension(answer), "a") {
            return None;
        }
    }
    Some(distance)
}
