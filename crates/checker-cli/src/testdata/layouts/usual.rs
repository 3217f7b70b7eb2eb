//! The name of an answer file that does not exist yet.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::words::{
    extension, has_answer_extension, has_digit, has_input_word, is, is_number, pieces, swap_in,
};
use super::{NameKind, kind};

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
    } else if kind("".as_ref(), name) == NameKind::SampleCopy {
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

/// Whether the pair is in one of the four most common layouts: `x.in` with `x.ans` or `x.out`, `01`
/// with `01.a`, `input1.txt` with `output1.txt`, and `in/x.txt` with `out/x.txt`. Such a name is
/// enough to make a file the answer, even a broken one.
///
/// `answer_folder` is `None` beside the input. A file that the user named counts as `x.in` does.
pub fn is_sure_pair(
    (folder, input): (&OsStr, &OsStr),
    (answer_folder, answer): (Option<&OsStr>, &OsStr),
    is_named: bool,
) -> bool {
    let is_called = |name: &OsStr| answer.eq_ignore_ascii_case(name);
    let is_layout = kind(folder, input) == NameKind::Input;
    let is_text = is_layout && is(extension(input), "txt");
    match answer_folder {
        None if is(extension(input), "in") || is_named && !is_layout => ["ans", "out"]
            .iter()
            .any(|end| is_called(Path::new(input).with_extension(end).as_ref())),
        None => (is_number(input) || is_text) && is_called(&usual_beside(input)),
        Some(other) => {
            let are_folders = |pair: &[&str; 2]| {
                folder.eq_ignore_ascii_case(pair[0]) && other.eq_ignore_ascii_case(pair[1])
            };
            [["in", "out"], ["input", "output"]].iter().any(are_folders)
                && is_text
                && is_called(&usual_in_counterpart(folder, input))
        }
    }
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
