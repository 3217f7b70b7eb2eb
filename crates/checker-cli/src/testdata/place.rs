//! Where a new answer file goes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::listing::Visit;
use super::location::parent_of;
use super::matching::answer_files;
use super::name;
use super::sniff::Look;

/// What `--out-dir` and `--answer-ext` ask for.
#[derive(Clone, Copy, Default)]
pub struct Placement<'a> {
    pub out_dir: Option<&'a Path>,
    pub extension: Option<&'a str>,
}

/// Returns the path for the input `name`, and whether it lies in a folder of answers.
pub fn place(
    visit: &Visit,
    name: &OsStr,
    word: Option<&str>,
    placement: Placement<'_>,
) -> (PathBuf, bool) {
    let home = &visit.folder;
    let is_split = ["in", "input"].iter().any(|word| home.name.eq_ignore_ascii_case(word));
    // An earlier run may have written beside the input, before there was a folder of answers.
    let earlier = placement.extension.map(|extension| Path::new(name).with_extension(extension));
    let stays_beside = earlier.is_some_and(|earlier| home.get(earlier.as_os_str()).is_some());
    let answer_folder = visit.answer_folders.iter().find(|folder| folder.takes_new_answers);
    let (folder, levels) = match answer_folder {
        _ if stays_beside && name::is_answered_beside(name) => (&home.path, 0),
        Some(answers) => (&answers.folder.path, answers.levels),
        None if is_split && !name::is_answered_beside(name) => {
            (&parent_of(&home.path).join(name::counterpart(&home.name, None)), 1)
        }
        None => (&home.path, 0),
    };
    let is_apart = levels > 0;
    let mut path = folder.join(if is_apart {
        name::apart(&home.name, name, word)
    } else {
        name::beside(name, word)
    });
    if let Some(out_dir) = placement.out_dir {
        // It keeps the path below the named folder, and every folder that marks it as an answer.
        let kept = 1 + visit.depth.unwrap_or(0).max(levels);
        let dropped = path.iter().count().saturating_sub(kept);
        path = out_dir.iter().chain(path.iter().skip(dropped)).collect();
    }
    if let Some(extension) = placement.extension
        && name::has_answer_extension(path.as_os_str())
    {
        path.set_extension(extension);
    }
    (path, is_apart)
}

/// The answer word of the folder's tests in this style, if they all agree on one.
pub fn agreed_word(visit: &Visit, style: name::Style, look: Look<'_>) -> Option<&'static str> {
    let mut words = Vec::new();
    for entry in visit.folder.files().filter(|entry| name::style(&entry.name) == style) {
        // A compiled `a.out` has no say.
        if let Some(best) = answer_files(visit, &entry.name, look).first()
            && let word = best.distance.1.word()
            && !words.contains(&word)
            && best.holds_numbers(look)
        {
            words.push(word);
        }
    }
    if let [word] = words[..] { word } else { None }
}
