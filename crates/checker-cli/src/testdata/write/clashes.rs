//! Two inputs whose answers would go to one file.

use std::collections::HashMap;

use super::{Guard, Purpose};
use crate::error::{CliError, Code};
use crate::testdata::Input;
use crate::testdata::location::{Locator, followed};
use crate::text::shown;

/// Gives both inputs an error. If they are links to one file, the second is only left out.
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
            errors.push((
                at,
                refusal.unwrap_or(CliError::new(input, Code::SharedAnswerPath, message)),
            ));
        }
    }
    errors.into_iter().for_each(|(at, error)| inputs[at].error = Some(error.into()));
    let mut is_kept = is_kept.into_iter();
    inputs.retain(|_| is_kept.next() == Some(true));
}
