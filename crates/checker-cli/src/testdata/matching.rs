//! The files that are named as the answer to one input.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::listing::{Folder, Visit};
use super::location::name_of;
use super::name::{self, Distance, Kind};
use super::sniff::{Content, Look};

pub struct AnswerFile {
    pub path: PathBuf,
    /// The id of its entry.
    pub id: usize,
    /// Whether it is a regular file, and no link.
    pub is_plain: bool,
    /// Which form of the input's name it answers, and how closely.
    pub distance: (u8, Distance),
    /// Whether it lies in a folder of answers, and not beside the input.
    is_apart: bool,
}

impl AnswerFile {
    pub fn holds_numbers(&self, look: Look<'_>) -> bool {
        matches!(look(&self.path), Ok(Content::Numbers { .. }))
    }
}

/// Every answer file of the input `name`, best first.
pub fn answer_files(visit: &Visit, name: &OsStr, look: Look<'_>) -> Vec<AnswerFile> {
    let home = &visit.folder;
    let mut found = answer_files_in(home, false, home, name, look);
    for answers in &visit.answer_folders {
        let there = answer_files_in(&answers.folder, true, home, name, look).into_iter();
        found.extend(there.filter(|file| !answers.is_doubtful || file.holds_numbers(look)));
    }
    // A judge reads the usual name in the usual folder, so that comes first.
    found.sort_by_cached_key(|file| {
        let usual = if file.is_apart {
            name::apart(&home.name, name, None)
        } else {
            name::beside(name, None)
        };
        let is_usual = file.path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(usual));
        (file.is_apart == name::is_answered_beside(name), !is_usual, file.distance)
    });
    found
}

/// The files in `folder` that answer the input `name` in `home`. An answer may have the same name as
/// its input only if `folder` is a folder of answers, which `is_apart` says.
pub fn answer_files_in(
    folder: &Folder,
    is_apart: bool,
    home: &Folder,
    name: &OsStr,
    look: Look<'_>,
) -> Vec<AnswerFile> {
    let distance_between = |input: &OsStr, answer: &OsStr| {
        name::distance(input, answer).filter(|distance| is_apart || distance.swaps > 0)
    };
    // `a.ans` answers `A.in` and `a.txt` only while there is no `a.in`. Some systems open `a.in` as
    // `A.in`. Then `name` is not in the listing, and `a.in` is no other input.
    let has_closer_input = |answer: &OsStr, ours: (u8, Distance)| {
        home.like(answer).any(|other| {
            other.name != name
                && !name::has_answer_extension(&other.name)
                && distance_between(&other.name, answer).is_some_and(|theirs| (0, theirs) < ours)
                && home.get(name).is_some()
        })
    };
    let mut found: Vec<AnswerFile> = Vec::new();
    for (form, index) in name::forms(name).iter().zip(0..) {
        for entry in folder.like(form) {
            if !entry.is_folder
                && (is_apart || entry.name != name)
                && found.iter().all(|earlier| earlier.id != entry.id)
                && let Some(distance) = distance_between(form, &entry.name)
                && !has_closer_input(&entry.name, (index, distance))
            {
                let path = folder.path.join(&entry.name);
                let id = entry.id;
                let is_plain = entry.is_plain;
                found.push(AnswerFile {
                    path,
                    id,
                    is_plain,
                    distance: (index, distance),
                    is_apart,
                });
            }
        }
    }
    // `notes.sol` may be an editorial, and `in/o1.txt` may be the input after `in/n1.txt`.
    found.retain(|file| {
        let may_be_input = !is_apart && name::kind(&home.name, &name_of(&file.path)) == Kind::Input;
        !(file.distance.1.is_doubtful || may_be_input) || file.holds_numbers(look)
    });
    found
}
