//! How judges name their inputs and answers. Everything here ignores letter case.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub(super) const LOOKED_FOR: &str =
    "X.in, names of digits only, inputN.txt, ex_inputN.txt and in/X.txt";

/// A place where an input's answer may be.
pub(super) struct AnswerPlace {
    /// A directory next to the input's own, if the answer is not in that.
    pub sibling: Option<OsString>,
    pub file: OsString,
}

impl AnswerPlace {
    fn beside(file: impl Into<OsString>) -> Self {
        Self { sibling: None, file: file.into() }
    }

    pub fn path_from(&self, directory: &Path) -> PathBuf {
        match &self.sibling {
            Some(sibling) => parent_of(directory).join(sibling).join(&self.file),
            None => directory.join(&self.file),
        }
    }
}

/// Whether a file that was found, rather than named, is an input.
pub(super) fn is_input(file: &Path) -> bool {
    // The answer to `in/input1.txt` has the name of an input itself.
    let answers_its_namesake = || {
        let Some(out) = directory_name(file).filter(|name| name.eq_ignore_ascii_case("out")) else {
            return false;
        };
        let inputs = directory_of(file).join("..").join(in_case_of(&out, "in"));
        file.file_name().is_some_and(|name| inputs.join(name).exists())
    };
    answer_places(file).is_some() && !answers_its_namesake()
}

/// Where the answer of an input may be, best first; `None` if no judge names inputs this way.
pub(super) fn answer_places(input: &Path) -> Option<Vec<AnswerPlace>> {
    let name = Path::new(input.file_name()?);
    let stem = name.file_stem()?.to_string_lossy();
    match name.extension().map(OsStr::to_string_lossy) {
        None if stem.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some(vec![AnswerPlace::beside(name.with_extension("a"))])
        }
        Some(extension) if extension.eq_ignore_ascii_case("in") => Some(ans_or_out(name)),
        Some(extension) if extension.eq_ignore_ascii_case("txt") => {
            let directory = directory_name(input).unwrap_or_default();
            let within = |sibling, file| AnswerPlace {
                sibling: Some(in_case_of(&directory, sibling).into()),
                file,
            };
            let renamed =
                input_to_output(&stem).map(|stem| OsString::from(format!("{stem}.{extension}")));
            let mut names = Vec::new();
            if directory.eq_ignore_ascii_case("in") && !is_document(&stem) {
                names.push(within("out", name.into()));
            } else if directory.eq_ignore_ascii_case("input") {
                names.extend(renamed.clone().map(|file| within("output", file)));
            }
            names.extend(renamed.map(AnswerPlace::beside));
            (!names.is_empty()).then_some(names)
        }
        _ => None,
    }
}

/// The answer names of `X.in`, which also serve for an input of no known layout.
pub(super) fn ans_or_out(name: &Path) -> Vec<AnswerPlace> {
    let model = name.extension().unwrap_or_default().to_string_lossy();
    ["ans", "out"]
        .map(|extension| AnswerPlace::beside(name.with_extension(in_case_of(&model, extension))))
        .into()
}

/// `output7` for `input7`, and `ex_output7` for `ex_input7`.
fn input_to_output(stem: &str) -> Option<String> {
    let start = stem.to_ascii_lowercase().find("input")?;
    let (prefix, rest) = stem.split_at(start);
    let (word, number) = rest.split_at("input".len());
    let known_prefix = prefix.is_empty() || prefix.eq_ignore_ascii_case("ex_");
    let is_number = number.bytes().all(|byte| byte.is_ascii_digit() || b"_-.".contains(&byte));
    (known_prefix && is_number).then(|| format!("{prefix}{}{number}", in_case_of(word, "output")))
}

fn is_document(stem: &str) -> bool {
    let stem = stem.to_ascii_lowercase();
    ["readme", "license", "licence", "cmakelists"].iter().any(|name| stem.starts_with(name))
}

fn directory_name(file: &Path) -> Option<String> {
    let directory = directory_of(file);
    // A directory such as `.` has its name elsewhere.
    let name = directory
        .file_name()
        .map(OsString::from)
        .or_else(|| Some(directory.canonicalize().ok()?.file_name()?.into()));
    name?.into_string().ok()
}

/// The parent, in a form that the system can open.
pub(super) fn directory_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn parent_of(directory: &Path) -> PathBuf {
    directory
        .file_name()
        .and(directory.parent())
        .map_or_else(|| directory.join(".."), Path::to_owned)
}

/// `word` in capitals, with one capital, or in small letters, as `model` is.
fn in_case_of(model: &str, word: &str) -> String {
    let capitals = match model.bytes().take_while(u8::is_ascii_uppercase).count() {
        0 => 0,
        all if all == model.len() => word.len(),
        _ => 1,
    };
    word[..capitals].to_ascii_uppercase() + &word[capitals..]
}
