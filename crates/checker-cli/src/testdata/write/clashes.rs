//! Two things that would be written to one file.

use std::collections::HashMap;
use std::mem;
use std::path::Path;

use crate::error::{CliError, Code};
use crate::testdata::Input;
use crate::testdata::location::{Locator, followed};
use crate::text::shown;

/// Whether a new file at `path` would be taken for the answer file of one of the inputs.
pub fn is_answer_place(path: &Path, inputs: &[Input]) -> bool {
    let mut locator = Locator::default();
    let mut places = inputs.iter().filter_map(Input::answer_path);
    places.any(|place| locator.locate(place) == locator.locate(path))
}

/// Two inputs with one answer file both get an error. If they are links to one file, one of them
/// is only left out.
pub fn settle_clashes(inputs: &mut Vec<Input>) {
    let mut locator = Locator::default();
    let mut claims = HashMap::new();
    let mut is_kept = vec![true; inputs.len()];
    for index in 0..inputs.len() {
        let input = &inputs[index];
        let (Some(path), None) = (input.answer_path().map(Path::to_owned), &input.error) else {
            continue;
        };
        let may_be_link = input.answers.first().is_some_and(|file| !file.is_plain);
        let real = if may_be_link { followed(&path) } else { path.clone() };
        let owner = claims.entry(locator.locate(&real)).or_insert(index);
        let pair = [*owner, index];
        if *owner == index {
            continue;
        }
        let [one, other] = pair.map(|at| locator.locate(&followed(&inputs[at].path)));
        if one == other {
            // The answer file may be missing, so we keep the input that reaches it without a link.
            let left_out = if real == path { mem::replace(owner, index) } else { index };
            is_kept[left_out] = false;
            continue;
        }
        for [at, rival] in [pair, [pair[1], pair[0]]] {
            let message = format!(
                "{} has the same answer file, {}",
                shown(&inputs[rival].path),
                shown(&path)
            );
            inputs[at].error =
                Some(CliError::new(&inputs[at].path, Code::SharedAnswerPath, message).into());
        }
    }
    let mut is_kept = is_kept.into_iter();
    inputs.retain(|_| is_kept.next() == Some(true));
}
