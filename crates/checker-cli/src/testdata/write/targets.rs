//! Deciding where `solve` writes each answer file, before anything is written.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::testdata::folders::{Folder, Folders};
use crate::testdata::layouts::{self, NameKind};
use crate::testdata::location::{Location, followed, name_of, openable};
use crate::testdata::pairing::Pairing;
use crate::testdata::sniff::Content;
use crate::testdata::{Found, Input, content_of};
use crate::text::{escaped, shown};

pub type Target = Result<PathBuf, CliError>;

/// The answer file of each input. Inputs that are links to one file, with links to one answer
/// file, are thinned to one.
pub fn plan_targets(
    found: &mut Found,
    out_dir: Option<&Path>,
    extension: Option<&str>,
) -> Vec<Target> {
    let mut planner =
        Planner { folders: Folders::default(), out_dir, extension, new_files: BTreeMap::new() };
    let inputs = std::mem::take(&mut found.inputs);
    let real_inputs: Vec<_> = inputs.iter().map(|input| Location::behind(&input.path)).collect();
    let protected: HashSet<&Location> = real_inputs.iter().collect();
    let (kept, mut targets, mut claims) = (&mut found.inputs, Vec::new(), HashMap::new());
    for (input, real_input) in inputs.into_iter().zip(&real_inputs) {
        let mut target = planner.target_of(&input);
        if let Ok(path) = target.clone() {
            let real = Location::behind(&path);
            if protected.contains(&real) || is_link_to_input(&path) {
                let message = format!(
                    "its answer file {} is an input, which is never overwritten",
                    shown(&path)
                );
                target = Err(CliError::new(&input.path, Code::OverwritesInput, message));
            } else if let Some(&(rival, real_rival)) = claims.get(&real) {
                if real_rival == real_input {
                    continue;
                }
                let collision = |one: &Input, other: &Input| {
                    let message = format!(
                        "{} has the same answer file, {}",
                        shown(&other.path),
                        shown(&path)
                    );
                    Err(CliError::new(&one.path, Code::SharedAnswerPath, message))
                };
                targets[rival] = collision(&kept[rival], &input);
                target = collision(&input, &kept[rival]);
            } else {
                claims.insert(real, (kept.len(), real_input));
            }
        }
        kept.push(input);
        targets.push(target);
    }
    for (folder, new_file) in planner.new_files {
        found.notices.extend(other_extension(&planner.folders.open(&folder), &new_file));
    }
    targets
}

struct Planner<'a> {
    folders: Folders,
    out_dir: Option<&'a Path>,
    extension: Option<&'a str>,
    /// For each folder, one new file whose extension nobody chose.
    new_files: BTreeMap<PathBuf, PathBuf>,
}

impl Planner<'_> {
    fn target_of(&mut self, input: &Input) -> Target {
        if let Some(error) = &input.error {
            return Err(CliError::clone(error));
        }
        let answer = input.paired()?;
        let mut path = answer.path.clone();
        if let Some(out_dir) = self.out_dir {
            // What lies below the named folder, and at least what tells the answer from the input.
            let kept = input.depth.max(answer.levels + 1);
            let below = path.iter().skip(path.iter().count().saturating_sub(kept));
            path = out_dir.iter().chain(below).collect();
            if let Some(existing) = self.existing_near(&path, input, answer.levels > 0) {
                return Ok(existing);
            }
        } else if answer.exists {
            return Ok(path);
        }
        if path.file_name().is_some_and(layouts::has_answer_extension) {
            match self.extension {
                Some(extension) => _ = path.set_extension(extension),
                None => {
                    _ = self.new_files.insert(path.parent().unwrap_or(&path).into(), path.clone())
                }
            }
        }
        Ok(path)
    }

    /// The answer that `input` already has in the folder of `target`, under whatever name.
    fn existing_near(
        &mut self,
        target: &Path,
        input: &Input,
        is_answer_folder: bool,
    ) -> Option<PathBuf> {
        let (home, folder) =
            (self.folders.open(input.path.parent()?), self.folders.open(target.parent()?));
        let pairing = Pairing::new(&mut self.folders, &home);
        let found = pairing.answers_in(
            &folder,
            is_answer_folder,
            input.path.file_name()?,
            input.depth == 0,
        );
        let (best, _) = found.into_iter().min_by_key(|&(entry, distance)| {
            (Some(&*entry.name) != target.file_name(), distance)
        })?;
        Some(folder.path.join(&best.name))
    }
}

/// Even an input that this command does not read is kept safe.
fn is_link_to_input(path: &Path) -> bool {
    if !path.is_symlink() || !path.is_file() {
        return false;
    }
    let real = followed(path);
    let (folder, name) =
        (name_of(real.parent().unwrap_or(&real)), real.file_name().unwrap_or_default());
    let is_named_as_input =
        layouts::kind(&folder, name) == NameKind::Input && !layouts::has_answer_word(&folder);
    is_named_as_input || content_of(&real).is_ok_and(|found| found == Content::Input)
}

/// A notice if the neighbours of a new answer file use another extension.
pub fn extension_notice(new_file: &Path) -> Option<Notice> {
    other_extension(&Folders::default().open(new_file.parent()?), new_file)
}

fn other_extension(folder: &Folder, new_file: &Path) -> Option<Notice> {
    let mut counts = BTreeMap::new();
    for name in folder.listing.entries.iter().map(|entry| &*entry.name) {
        if layouts::has_answer_extension(name) && name != "a.out" && !layouts::is_litter(name) {
            *counts.entry(Path::new(name).extension()?.to_ascii_lowercase()).or_insert(0) += 1;
        }
    }
    let ours = new_file.extension()?;
    let (theirs, _) =
        counts.iter().max_by_key(|&(theirs, count)| (count, ours.eq_ignore_ascii_case(theirs)))?;
    let text = |extension: &OsStr| escaped(extension.as_encoded_bytes());
    let message = format!(
        "new answer files end in .{}, but their neighbours in .{1}; --answer-ext {1} follows them",
        text(ours),
        text(theirs)
    );
    (!ours.eq_ignore_ascii_case(theirs))
        .then(|| Notice::new(Topic::Extension, openable(&folder.path), message))
}
