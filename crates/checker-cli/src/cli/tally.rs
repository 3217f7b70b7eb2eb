//! The driver of the commands that give every input one of a few outcomes.

use std::path::Path;

use crate::error::CliError;
use crate::output::Report;
use crate::testdata::Found;

/// What became of one input.
pub trait Outcome {
    /// The summary's word for each kind of outcome.
    const KINDS: &[&str];

    /// An index into [`KINDS`](Self::KINDS).
    fn kind(&self) -> usize;

    fn tell(&self, input: &Path, report: &mut Report);
}

/// Tells the outcome of each input that was found, then the notices, and then the summary.
pub fn tally<O: Outcome>(
    found: &Found,
    outcomes: impl Iterator<Item = Result<O, CliError>>,
    report: &mut Report,
) {
    let mut counts = vec![0; O::KINDS.len()];
    for (input, outcome) in found.inputs.iter().zip(outcomes) {
        match outcome {
            Ok(outcome) => {
                counts[outcome.kind()] += 1;
                outcome.tell(&input.path, report);
            }
            Err(error) => report.input_error(&input.path, &error),
        }
    }
    report.notices(&found.notices);
    report.summary(&counts, O::KINDS);
}
