//! The words in a name. Everything here ignores letter case.
//!
//! Judges name an answer by swapping an input word for an answer word. A word is a run of letters.

use std::ffi::OsStr;
use std::path::Path;

/// Each with the answer word that usually goes with it.
const INPUT_WORDS: [(&str, &str); 6] = [
    ("in", "out"),
    ("inp", "out"),
    ("input", "output"),
    ("inputs", "outputs"),
    ("dat", "ans"),
    ("i", "o"),
];

/// Where an input has several answer files, the earlier word wins.
pub const ANSWER_WORDS: [&str; 11] =
    ["ans", "out", "output", "outputs", "answer", "answers", "sol", "ok", "expected", "a", "o"];

/// Files with these answer words are often something else, such as an editorial in `notes.sol`.
pub const DOUBTFUL_WORDS: [&str; 3] = ["sol", "ok", "expected"];

/// A name as words and the runs between them.
pub fn pieces(name: &OsStr) -> impl Iterator<Item = &[u8]> {
    name.as_encoded_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic())
}

pub fn is(piece: &[u8], word: &str) -> bool {
    piece.eq_ignore_ascii_case(word.as_bytes())
}

pub fn is_any(piece: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| is(piece, word))
}

pub fn usual_answer_word(piece: &[u8]) -> Option<&'static str> {
    INPUT_WORDS.iter().find(|(input, _)| is(piece, input)).map(|&(_, answer)| answer)
}

/// The answer word for `piece`, if it is an input word in this name. A lone `i` is one in `I.1`,
/// but not in `i.txt` or `i1.in`, which have neighbours from `a` to `z`.
pub fn swap_in(name: &OsStr, piece: &[u8]) -> Option<&'static str> {
    let is_other_word = |piece| usual_answer_word(piece).is_some() && !is(piece, "i");
    let is_letter = is(piece, "i") && (!has_digit(name) || pieces(name).any(is_other_word));
    usual_answer_word(piece).filter(|_| !is_letter)
}

pub fn extension(name: &OsStr) -> &[u8] {
    Path::new(name).extension().unwrap_or_default().as_encoded_bytes()
}

pub fn is_number(name: &OsStr) -> bool {
    name.as_encoded_bytes().iter().all(u8::is_ascii_digit)
}

pub fn has_digit(name: &OsStr) -> bool {
    name.as_encoded_bytes().iter().any(u8::is_ascii_digit)
}

pub fn has_input_word(name: &OsStr) -> bool {
    pieces(name).any(|piece| swap_in(name, piece).is_some())
}

/// A lone letter is no evidence, since tests, problems and their folders are called `a` to `z`.
pub fn has_answer_word(name: &OsStr) -> bool {
    pieces(name).any(is_answer_word)
}

pub fn is_answer_word(piece: &[u8]) -> bool {
    piece.len() > 1 && is_any(piece, &ANSWER_WORDS)
}

/// Whether a folder's name has an input word, as in `test_inputs`.
pub fn is_input_folder(name: &OsStr) -> bool {
    pieces(name).any(|piece| piece.len() > 1 && usual_answer_word(piece).is_some())
}

/// Whether a folder's whole name is an input word, as in `input`.
pub fn is_plain_input_folder(name: &OsStr) -> bool {
    is_input_folder(name) && pieces(name).count() == 1
}

/// Whether the whole extension is an answer word, as in `x.out`.
pub fn has_answer_extension(name: &OsStr) -> bool {
    is_any(extension(name), &ANSWER_WORDS)
}
