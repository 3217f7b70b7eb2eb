//! The whole stress test of one solution: its plain build, and then its sanitized build.

use std::time::Duration;

use crate::cases::Case;
use crate::hunt::Hunt;
pub use crate::hunt::InputList;
use crate::judge::{Judge, Outcome, Symptom, Verdict};
use crate::solution::{Halt, Sanitized};
use crate::triage::Failure;

pub struct Trial<'a> {
    pub judge: Judge<'a>,
    pub inputs: &'a dyn InputList,
    /// For each of the longer steps.
    pub budget: Duration,
}

pub struct Pass {
    /// Whether there was one time-out, which did not repeat.
    pub had_hiccup: bool,
    pub sanitizers: SanitizedRuns,
}

pub enum SanitizedRuns {
    NotWanted,
    /// The build cannot be made, or cannot start.
    Impossible,
    Tried {
        inputs: usize,
        finished: usize,
    },
}

impl Trial<'_> {
    pub fn run(&self) -> Result<Result<Pass, Failure>, Halt> {
        let mut hunt = Hunt::new(&self.judge, self.inputs, self.inputs.count());
        if let Some(failure) = hunt.first_failure()? {
            return Ok(Err(failure));
        }
        let sanitizers = match self.judge.sanitized()? {
            Sanitized::NotWanted => SanitizedRuns::NotWanted,
            Sanitized::Missing => SanitizedRuns::Impossible,
            Sanitized::Built(judge) => {
                let inputs = self.inputs.sanitized_count();
                let mut hunt = Hunt::new(&judge, self.inputs, inputs);
                if let Some(failure) = hunt.first_failure()? {
                    return Ok(Err(failure));
                }
                let log = judge.log();
                if log.failed_to_start {
                    SanitizedRuns::Impossible
                } else {
                    SanitizedRuns::Tried { inputs, finished: log.finished_runs }
                }
            }
        };
        Ok(Ok(Pass { had_hiccup: hunt.had_hiccup, sanitizers }))
    }

    /// Finds out all that it can about a failure.
    pub fn triage(&self, failure: &mut Failure) -> Result<(), Halt> {
        let sanitized = self.sanitizer_behind(failure)?;
        failure.pursue(sanitized.as_ref().unwrap_or(&self.judge), self.budget)
    }

    /// The indices of all inputs that fail in either build. The runs take turns.
    pub fn all_failures(&self, first: &Failure) -> Result<Vec<usize>, Halt> {
        let sanitized = self.judge.sanitized()?.built();
        // The hunt tried the plain build first, and it stopped at the first failure.
        let (plain_tried, sanitized_tried) = match first.example.symptom {
            Symptom::Sanitizer(_) => (self.inputs.count(), first.input_index),
            _ => (first.input_index, 0),
        };
        let mut failed = Vec::new();
        for index in 0..self.inputs.count() {
            self.judge.machine.show_inputs_done(index, self.inputs.count());
            let cases = self.inputs.cases(index)?;
            let mut has_failed = index == first.input_index;
            if !has_failed && index >= plain_tried {
                has_failed = fails(&self.judge, &cases)?;
            }
            if !has_failed
                && (sanitized_tried..self.inputs.sanitized_count()).contains(&index)
                && let Some(sanitized) = &sanitized
                && !sanitized.log().failed_to_start
            {
                has_failed = fails(sanitized, &cases)?;
            }
            if has_failed {
                failed.push(index);
            }
        }
        Ok(failed)
    }

    /// The judge of the sanitized build, if only that build shows this failure.
    fn sanitizer_behind(&self, failure: &Failure) -> Result<Option<Judge<'_>>, Halt> {
        match failure.example.symptom {
            Symptom::Sanitizer(_) => Ok(self.judge.sanitized()?.built()),
            _ => Ok(None),
        }
    }
}

/// The computer may stall once, so a late run counts only if it is late again.
fn fails(judge: &Judge<'_>, cases: &[Case]) -> Result<bool, Halt> {
    Ok(match judge.outcome(cases, judge.timeout)? {
        Outcome::Right => false,
        Outcome::Wrong(found) if found.verdict() != Verdict::TimeOut => true,
        _ => judge.try_input(cases, judge.timeout)?.is_some(),
    })
}
