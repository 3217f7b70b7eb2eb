//! Deciding where `solve` writes each answer file, before anything is written.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::atomic::resolve;
use super::{AnswerPaths, Input, layout};
use crate::error::{Code, Error};
use crate::text::shown;

pub type Target = Result<PathBuf, Error>;

/// The inputs with the answer file of each. A file that links lead to twice is kept once.
pub fn plan_targets(inputs: Vec<Input>, out_dir: Option<&Path>) -> (Vec<Input>, Vec<Target>) {
    let mut answer_paths = AnswerPaths::default();
    let real_inputs: Vec<PathBuf> = inputs.iter().map(|input| resolve(&input.path)).collect();
    let protected: HashSet<&PathBuf> = real_inputs.iter().collect();
    let mut claims = HashMap::new();
    let (mut kept, mut targets): (Vec<Input>, Vec<Target>) = Default::default();
    for (input, real_input) in inputs.into_iter().zip(&real_inputs) {
        let mut target = target_of(&input, out_dir, &mut answer_paths);
        if let Ok(path) = target.clone() {
            let real = resolve(&path);
            let links_to_input = path.is_symlink() && layout::is_input(&real);
            if protected.contains(&real) || links_to_input {
                let message = format!(
                    "its answer file {} is an input, which is never overwritten",
                    shown(&path)
                );
                target = Err(Error::new(&input.path, Code::OverwritesInput, message));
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
                    Err(Error::new(&one.path, Code::SharedAnswerPath, message))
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
    (kept, targets)
}

fn target_of(input: &Input, out_dir: Option<&Path>, answer_paths: &mut AnswerPaths) -> Target {
    if let Some(error) = &input.error {
        return Err(Error::clone(error));
    }
    let Some(out_dir) = out_dir else { return answer_paths.of(input) };
    let place = answer_paths.place_of(input)?;
    // The directories between the one that was named and the input. A sibling replaces the last.
    let upwards =
        input.path.iter().rev().take(input.depth).skip(1 + usize::from(place.sibling.is_some()));
    let mut target = out_dir.to_owned();
    target.extend(upwards.collect::<Vec<_>>().into_iter().rev());
    target.extend(place.sibling);
    Ok(target.join(place.file))
}
