//! The name of an answer file that does not exist yet.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::words::{
    extension, has_answer_extension, has_digit, has_input_word, is, is_number, pieces, swap_in,
};
use super::{NameKind, is_sample_copy, kind};

/// Whether an input keeps its answer beside it even in a folder such as `in`, until that folder
/// has a [`counterpart`].
pub fn is_answered_beside(name: &OsStr) -> bool {
    is(extension(name), "in") || is_number(name)
}

/// The name with each input word swapped for its usual answer word: `out` for `in`.
pub fn counterpart(name: &OsStr) -> Option<OsString> {
    has_input_word(name).then(|| swap_parts(name, name))
}

/// A file that is named as an answer is its own, which every command refuses.
pub fn usual_beside(name: &OsStr) -> OsString {
    let with = |word| Path::new(name).with_extension(in_case_of(extension(name), word)).into();
    if is_number(name) {
        with("a")
    } else if has_answer_extension(name) {
        name.to_owned()
    } else if is(extension(name), "in") {
        with("ans")
    } else if is_sample_copy(name) {
        let name = Path::new(name);
        let sample = usual_beside(name.file_stem().unwrap_or_default());
        [&*sample, name.extension().unwrap_or_default()].join(".".as_ref())
    } else {
        // A scratch file such as `in.txt` fits no judge's layout.
        let is_test = has_digit(name) || kind("".as_ref(), name) == NameKind::Input;
        counterpart(name).filter(|_| is_test).unwrap_or_else(|| with("ans"))
    }
}

pub fn usual_in_counterpart(folder: &OsStr, name: &OsStr) -> OsString {
    let keeps_name = folder.eq_ignore_ascii_case("in") && is(extension(name), "txt");
    counterpart(name).filter(|_| !keeps_name).unwrap_or_else(|| name.to_owned())
}

/// Goes from dot to dot, since a part that is not Unicode can only be kept whole.
fn swap_parts(name: &OsStr, rest: &OsStr) -> OsString {
    if let (Some(stem), Some(last)) = (Path::new(rest).file_stem(), Path::new(rest).extension()) {
        return [swap_parts(name, stem), swap_parts(name, last)].join(".".as_ref());
    }
    let swap = |piece| match swap_in(name, piece) {
        Some(word) => in_case_of(piece, word),
        None => String::from_utf8_lossy(piece).into_owned(),
    };
    rest.to_str().map_or(rest.to_owned(), |_| pieces(rest).map(swap).collect::<String>().into())
}

/// `word` in capitals, with one capital, or in small letters, as `model` is.
fn in_case_of(model: &[u8], word: &str) -> String {
    let capitals = match model.iter().take_while(|byte| byte.is_ascii_uppercase()).count() {
        0 => 0,
        all if all == model.len() => word.len(),
        _ => 1,
    };
    word[..capitals].to_ascii_uppercase() + &word[capitals..]
}
