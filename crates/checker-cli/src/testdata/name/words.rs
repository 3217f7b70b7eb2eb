//! The words in a name. A word is a run of letters.

use std::ffi::OsStr;
use std::path::Path;

/// Each input word, with the answer word that usually goes with it.
const INPUT_WORDS: [(&str, &str); 6] = [
    ("in", "out"),
    ("inp", "out"),
    ("input", "output"),
    ("inputs", "outputs"),
    ("dat", "ans"),
    ("i", "o"),
];

/// If an input has several answer files, the earlier word wins.
pub const ANSWER_WORDS: [&str; 11] =
    ["ans", "out", "output", "outputs", "answer", "answers", "sol", "ok", "expected", "a", "o"];

/// Files with these answer words are often something else, such as an editorial in `notes.sol`.
pub const DOUBTFUL_WORDS: [&str; 3] = ["sol", "ok", "expected"];

/// Cuts a name into its words and the runs between them.
pub fn pieces(name: &OsStr) -> impl Iterator<Item = &[u8]> {
    name.as_encoded_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic())
}

pub fn is_any(piece: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| piece.eq_ignore_ascii_case(word.as_bytes()))
}

/// The usual answer word for `piece`, if that is an input word.
pub fn answer_for(piece: &[u8]) -> Option<&'static str> {
    INPUT_WORDS.iter().find(|(input, _)| is_any(piece, &[input])).map(|&(_, answer)| answer)
}

/// Like [`answer_for`], but a lone `i` counts only in a name such as `I.1`. It does not count in
/// `i.txt` or `i1.in`, because tests are often called `a` to `z`.
pub fn answer_for_in(name: &OsStr, piece: &[u8]) -> Option<&'static str> {
    if is_any(piece, &["i"]) && (!has_digit(name) || is_input_folder(name)) {
        return None;
    }
    answer_for(piece)
}

pub fn extension(name: &OsStr) -> &[u8] {
    Path::new(name).extension().unwrap_or_default().as_encoded_bytes()
}

/// The word that starts the extension. It is `in` for `x.in1`, and empty for `x` and `x.1a`.
pub fn last_word(name: &OsStr) -> &[u8] {
    extension(name).split(u8::is_ascii_digit).next().unwrap_or_default()
}

pub fn has_extension(name: &OsStr, extensions: &[&str]) -> bool {
    is_any(extension(name), extensions)
}

pub fn has_answer_extension(name: &OsStr) -> bool {
    has_extension(name, &ANSWER_WORDS)
}

pub fn is_number(name: &OsStr) -> bool {
    name.as_encoded_bytes().iter().all(u8::is_ascii_digit)
}

pub fn has_digit(name: &OsStr) -> bool {
    name.as_encoded_bytes().iter().any(u8::is_ascii_digit)
}

pub fn has_input_word(name: &OsStr) -> bool {
    pieces(name).any(|piece| answer_for_in(name, piece).is_some())
}

/// A lone letter does not count, because problems and their folders are called `a` to `z`.
pub fn has_answer_word(name: &OsStr) -> bool {
    pieces(name).any(|piece| piece.len() > 1 && is_any(piece, &ANSWER_WORDS))
}

/// Whether the name has an input word that is more than a lone letter, as `test_inputs` has.
pub fn is_input_folder(name: &OsStr) -> bool {
    pieces(name).any(|piece| piece.len() > 1 && answer_for(piece).is_some())
}
