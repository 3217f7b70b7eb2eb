//! The names of an input's answer file. Judges make them by swapping an input word for an answer
//! word, as in `x.in` and `x.out`.

use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use bstr::ByteVec;

use super::kind::{Kind, is_sample_copy, kind};
use super::words::{
    ANSWER_WORDS, DOUBTFUL_WORDS, answer_for, answer_for_in, extension, has_answer_extension,
    has_digit, has_extension, has_input_word, is_any, is_number, last_word, pieces,
};

/// How far an answer's name is from its input's name. Less is closer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    case_differs: bool,
    pub swaps: u8,
    /// The place of the last new word in [`ANSWER_WORDS`].
    word: u8,
    /// Whether a new word is one of the [`DOUBTFUL_WORDS`].
    pub is_doubtful: bool,
}

impl Distance {
    /// The last word that was swapped in.
    pub fn word(self) -> Option<&'static str> {
        (self.swaps > 0).then(|| ANSWER_WORDS[usize::from(self.word)])
    }
}

/// Two names that have a [`distance`] have the same key, so a folder can be searched by it.
pub fn key(name: &OsStr) -> u64 {
    let mut hasher = DefaultHasher::new();
    for piece in pieces(name) {
        if answer_for(piece).is_some() || is_any(piece, &ANSWER_WORDS) {
            hasher.write_u8(0);
        } else {
            piece.iter().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()));
        }
    }
    hasher.finish()
}

/// An input's name, and then the name that it stands for: `2.txt` is also answered as `2.in` is.
pub fn forms(name: &OsStr) -> Vec<OsString> {
    let mut forms = vec![name.to_owned()];
    if answer_for(last_word(name)).is_none() {
        forms.push(Path::new(name).with_extension("in").into());
    }
    forms
}

/// Gives `None` unless the names differ only in letter case and in swapped words.
pub fn distance(input: &OsStr, answer: &OsStr) -> Option<Distance> {
    if has_extension(answer, &["in", "inp"]) || pieces(input).count() != pieces(answer).count() {
        return None;
    }
    let mut distance = Distance::default();
    for (old, new) in pieces(input).zip(pieces(answer)) {
        if old.eq_ignore_ascii_case(new) {
            distance.case_differs |= old != new;
            continue;
        }
        let usual = answer_for_in(input, old)?;
        let (word, place) =
            ANSWER_WORDS.into_iter().zip(0..).find(|(word, _)| is_any(new, &[word]))?;
        distance.word = place;
        distance.swaps += 1;
        distance.is_doubtful |= is_any(new, &DOUBTFUL_WORDS);
        // Lone letters turn up by chance. So `o` goes only with `i`, and `a` only in `x.a`.
        if (word == "o") != (usual == "o") || word == "a" && !has_extension(answer, &["a"]) {
            return None;
        }
    }
    Some(distance)
}

/// Whether an input's answer file belongs beside it, even in a folder such as `in`.
pub fn is_answered_beside(name: &OsStr) -> bool {
    has_extension(name, &["in"]) || is_number(name)
}

/// The name of a new answer file beside its input. Without a `word`, it gets the usual one.
pub fn beside(name: &OsStr, word: Option<&str>) -> OsString {
    let with =
        |usual| Path::new(name).with_extension(in_case_of(extension(name), word.unwrap_or(usual)));
    // A scratch file such as `in.txt` fits no judge's layout.
    let is_test = || has_digit(name) || kind("".as_ref(), name) == Kind::Input;
    if is_number(name) {
        with("a").into()
    } else if has_answer_extension(name) {
        // It would be its own answer file, which every command refuses.
        name.to_owned()
    } else if is_sample_copy(name) {
        counterpart(name, Some("ans"))
    } else if !has_extension(name, &["in"]) && has_input_word(name) && is_test() {
        counterpart(name, word)
    } else {
        with("ans").into()
    }
}

/// The name of a new answer file in a folder of answers. `folder` is the input's folder.
pub fn apart(folder: &OsStr, name: &OsStr, word: Option<&str>) -> OsString {
    let keeps_name = folder.eq_ignore_ascii_case("in") && has_extension(name, &["txt"]);
    if keeps_name && word.is_none() { name.to_owned() } else { counterpart(name, word) }
}

/// The name with each input word swapped for its usual answer word, and the last one for `word`.
pub fn counterpart(name: &OsStr, mut word: Option<&str>) -> OsString {
    let mut swapped: Vec<Vec<u8>> = pieces(name).map(Vec::from).collect();
    for piece in swapped.iter_mut().rev() {
        if let Some(usual) = answer_for_in(name, piece) {
            *piece = in_case_of(piece, word.take().unwrap_or(usual)).into();
        }
    }
    swapped.concat().into_os_string_lossy()
}

/// Inputs of one style have one layout, so their answer files should use one word.
pub type Style = (Option<&'static str>, bool);

pub fn style(name: &OsStr) -> Style {
    (pieces(name).filter_map(|piece| answer_for_in(name, piece)).last(), is_answered_beside(name))
}

/// Writes `word` in capitals, with one capital, or in small letters, as `model` is written.
fn in_case_of(model: &[u8], word: &str) -> String {
    let capitals = match model.iter().take_while(|byte| byte.is_ascii_uppercase()).count() {
        0 => 0,
        all if all == model.len() => word.len(),
        _ => 1,
    };
    word[..capitals].to_ascii_uppercase() + &word[capitals..]
}
