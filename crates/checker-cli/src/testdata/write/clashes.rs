//! Two things that would be written to one file.

use std::collections::HashMap;
use std::path::Path;

use super::{Guard, Purpose};
use crate::error::{CliError, Code};
use crate::testdata::Input;
use crate::testdata::location::{Locator, followed};
use crate::text::shown;

/// Whether a new file at `path` would be taken for the answer file of one of the inputs.
pub fn is_answer_place(path: &Path, inputs: &[Input]) -> bool {
    let mut locator = Locator::default();
    let mut places = inputs.iter().filter_map(Input::place_of_missing_answers);
    places.any(|place| locator.locate(place) == locator.locate(path))
}

/// Two inputs with one answer file both get an error. If they are links to one file, the second
/// is only left out.
pub fn settle_clashes(inputs: &mut Vec<Input>) {
    let (mut locator, mut claims) = (Locator::default(), HashMap::new());
    let (mut errors, mut is_kept) = (Vec::new(), vec![true; inputs.len()]);
    let guard = Guard::new(inputs.iter().map(|input| &*input.path));
    for (index, input) in inputs.iter().enumerate() {
        let (Some(files), None) = (&input.answer_files, &input.error) else { continue };
        let (path, best) = (files.first(), files.existing.first());
        let real = if best.is_some_and(|file| file.is_plain) { path } else { &followed(path) };
        let rival = *claims.entry(locator.locate(real)).or_insert(index);
        if rival == index {
            continue;
        }
        let [one, other] = [index, rival].map(|at| locator.locate(&followed(&inputs[at].path)));
        is_kept[index] = one != other;
        for (at, other) in [(index, rival), (rival, index)].into_iter().filter(|_| one != other) {
            let (input, other) = (&*inputs[at].path, shown(&inputs[other].path));
            let message = format!("{other} has the same answer file, {}", shown(path));
            let refusal = guard.permit(path, Purpose::Answers { input, is_paired: true }).err();
            let error = refusal.unwrap_or(CliError::new(input, Code::SharedAnswerPath, message));
            errors.push((at, error));
        }
    }
    errors.into_iter().for_each(|(at, error)| inputs[at].error = Some(error.into()));
    let mut is_kept = is_kept.into_iter();
    inputs.retain(|_| is_kept.next() == Some(true));
}
