//! Deciding where `solve` writes each answer file, before anything is written.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::naming_notices;
use crate::error::{CliError, Code};
use crate::notice::Notice;
use crate::testdata::answers::{Stranger, stranger};
use crate::testdata::folders::Folders;
use crate::testdata::input::{AnswerPath, holds};
use crate::testdata::layouts::{self, NameKind};
use crate::testdata::location::{Location, followed, name_of};
use crate::testdata::pairing::Pairing;
use crate::testdata::sniff::Content;
use crate::testdata::{Found, Input};
use crate::text::shown;

pub struct Target {
    pub path: PathBuf,
    /// To be told if the file did not exist yet.
    pub if_new: Option<Notice>,
}

/// The answer file of each input. Inputs that are links to one file, with links to one answer
/// file, are thinned to one.
pub fn plan_targets(
    found: &mut Found,
    out_dir: Option<&Path>,
    extension: Option<&str>,
) -> Vec<Result<Target, CliError>> {
    let mut planner = Planner { folders: Folders::default(), out_dir, extension };
    let inputs = std::mem::take(&mut found.inputs);
    let real_inputs: Vec<_> = inputs.iter().map(|input| Location::behind(&input.path)).collect();
    let protected: HashSet<&Location> = real_inputs.iter().collect();
    let (kept, mut targets, mut claims) = (&mut found.inputs, Vec::new(), HashMap::new());
    for (input, real_input) in inputs.into_iter().zip(&real_inputs) {
        let planned = planner.path_for(&input);
        let mut target = planned.clone().map(|path| Target { path, if_new: None });
        if let Ok(path) = planned {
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
    // What this command wrote the last time is no leftover, whatever its extension.
    let is_ours = |path: &Path| claims.contains_key(&Location::behind(path));
    found.notices.retain(|notice| !notice.path.as_deref().is_some_and(is_ours));
    add_naming_notices(&found.inputs, &mut targets, extension);
    targets
}

/// Only for the answer words that we chose, and not the user or the input's own name.
fn add_naming_notices(
    inputs: &[Input],
    targets: &mut [Result<Target, CliError>],
    extension: Option<&str>,
) {
    let (paths, notices): (Vec<&Path>, Vec<_>) = (inputs.iter().zip(targets))
        .filter_map(|(input, target)| {
            let Target { path, if_new } = target.as_mut().ok()?;
            let is_chosen = path.file_name() == input.path.file_name()
                || extension.is_some_and(|chosen| path.extension() == Some(chosen.as_ref()));
            (!is_chosen).then_some((&**path, if_new))
        })
        .unzip();
    notices.into_iter().zip(naming_notices(&paths, "it")).for_each(|(slot, notice)| *slot = notice);
}

struct Planner<'a> {
    folders: Folders,
    out_dir: Option<&'a Path>,
    extension: Option<&'a str>,
}

impl Planner<'_> {
    fn path_for(&mut self, input: &Input) -> Result<PathBuf, CliError> {
        if let Some(error) = &input.error {
            return Err(CliError::clone(error));
        }
        let mut answer = input.paired()?.clone();
        if let Some(out_dir) = self.out_dir {
            // What lies below the named folder, and at least what tells the answer from the input.
            let kept = input.depth.max(answer.levels + 1);
            let below = answer.path.iter().skip(answer.path.iter().count().saturating_sub(kept));
            answer.path = out_dir.iter().chain(below).collect();
            if let Some(existing) = self.existing_near(&answer, input) {
                return Ok(existing);
            }
        } else if answer.exists {
            return Ok(answer.path);
        } else if let Some(extension) = self.extension {
            // Pairing may not know this extension, and the folder `out` may be newer than the file.
            let name = layouts::usual_beside(input.path.file_name().unwrap_or_default());
            let beside = input.path.with_file_name(&name);
            if layouts::has_answer_extension(&name) && beside.with_extension(extension).is_file() {
                answer = AnswerPath { path: beside, levels: 0, exists: false };
            }
        }
        if let Some(extension) = self.extension
            && answer.path.file_name().is_some_and(layouts::has_answer_extension)
        {
            answer.path.set_extension(extension);
        }
        if input.passed_over.contains(&answer.path)
            || stranger(input, &answer) == Some(Stranger::OtherText)
        {
            let message = format!(
                "its answers belong in {}, but that file is not used as an answer file, so it is \
                 never replaced; move it away first",
                shown(&answer.path)
            );
            return Err(CliError::new(&input.path, Code::NoAnswerPath, message));
        }
        Ok(answer.path)
    }

    /// The answer that `input` already has in the folder of `target`, under whatever name.
    fn existing_near(&mut self, target: &AnswerPath, input: &Input) -> Option<PathBuf> {
        let (home, folder) =
            (self.folders.open(input.path.parent()?), self.folders.open(target.path.parent()?));
        let pairing = Pairing { folder: &home, answer_folders: Vec::new() };
        let mut found = pairing.answers_in(
            &folder,
            target.levels > 0,
            input.path.file_name()?,
            input.is_named(),
        );
        found.sort_by_key(|&(entry, distance)| {
            (Some(&*entry.name) != target.path.file_name(), distance)
        });
        (found.into_iter())
            .map(|(entry, _)| AnswerPath { path: folder.path.join(&entry.name), ..*target })
            .find(|answer| stranger(input, answer).is_none())
            .map(|answer| answer.path)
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
    is_named_as_input || holds(&real, Content::Input)
}
