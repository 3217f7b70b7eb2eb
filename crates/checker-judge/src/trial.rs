//! The whole stress test of one solution: its plain build, and then its sanitized build.

use std::time::Duration;

use crate::generate::OPENING;
use crate::hunt::Hunt;
pub use crate::hunt::{Catch, InputList};
use crate::judge::{Judge, Symptom};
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
    pub fn run(&self) -> Result<Result<Pass, Catch>, Halt> {
        let mut hunt = Hunt::new(&self.judge, self.inputs, self.inputs.count());
        if let Some(catch) = hunt.first_failure()? {
            return Ok(Err(catch));
        }
        let sanitizers = match self.judge.sanitized()? {
            Sanitized::NotWanted => SanitizedRuns::NotWanted,
            Sanitized::Missing => SanitizedRuns::Impossible,
            Sanitized::Built(judge) => {
                let inputs = self.inputs.count().min(OPENING);
                let mut hunt = Hunt::new(&judge, self.inputs, inputs);
                if let Some(catch) = hunt.first_failure()? {
                    return Ok(Err(catch));
                }
                let log = judge.log();
                if log.failed_to_start {
                    SanitizedRuns::Impossible
                } else {
                    SanitizedRuns::Tried { inputs, finished: log.clean_runs }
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

    /// Runs the inputs after the one that failed, each alone. Gives the indices of all that failed.
    pub fn all_failures(&self, catch: &Catch) -> Result<Vec<usize>, Halt> {
        let sanitized = self.sanitizer_behind(&catch.failure)?;
        let (judge, mut failed) = (sanitized.as_ref().unwrap_or(&self.judge), vec![catch.index]);
        for index in catch.index + 1..self.inputs.count() {
            judge.machine.show_inputs_done(index, self.inputs.count());
            if judge.try_input(&self.inputs.cases(index)?, judge.timeout)?.is_some() {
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
