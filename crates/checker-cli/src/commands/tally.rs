//! The driver of the commands that give every input one of a few outcomes.

use std::ops::ControlFlow;
use std::path::Path;

use crate::boards::Answers;
use crate::error::Error;
use crate::files::Found;
use crate::report::Report;
use crate::solver::solve_all;
use crate::threads::Threads;

/// What became of one input.
pub trait Outcome: Send {
    /// The summary's word for each kind of outcome.
    const KINDS: &[&str];

    /// An index into [`KINDS`](Self::KINDS).
    fn kind(&self) -> usize;

    fn tell(&self, input: &Path, report: &mut Report);
}

/// Solves every input, has `decide` act on its index and answers on any thread, and tells the
/// outcomes in order.
pub fn tally<O: Outcome>(
    found: &Found,
    threads: &Threads,
    report: &mut Report,
    decide: impl Fn(usize, Answers) -> Result<O, Error> + Sync,
) {
    let mut counts = vec![0; O::KINDS.len()];
    solve_all(&found.inputs, threads, &report.progress.clone(), decide, |input, decided| {
        match decided {
            Ok(outcome) => {
                counts[outcome.kind()] += 1;
                outcome.tell(&input.path, report);
            }
            Err(error) => report.input_error(&input.path, &error),
        }
        ControlFlow::Continue(())
    });
    report.notices(&found.notices);
    report.summary(&counts, O::KINDS);
}
