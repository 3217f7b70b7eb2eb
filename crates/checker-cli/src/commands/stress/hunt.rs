//! Finding the first input that really fails. Inputs run side by side, but are blamed only alone.

use std::time::Duration;

use super::Inputs;
use crate::boards::Case;
use crate::error::Error;
use crate::investigation::Flakiness;
use crate::judge::{Counterexample, Judge, Verdict};
use crate::pace::Budget;
use crate::progress::Progress;
use crate::threads::Threads;

/// After this many time-outs that did not repeat, the machine gets one run at a time.
const MOST_HICCUPS: usize = 2;
/// Failures side by side, with none in as many runs alone, that are no coincidence.
const CLASHES: usize = 8;

pub struct Hunt<'a> {
    pub judge: &'a Judge<'a>,
    pub inputs: &'a Inputs,
    pub threads: &'a Threads,
    pub progress: &'a Progress,
    pub budget: Duration,
    /// Time-outs that did not repeat.
    pub hiccups: usize,
}

pub struct Catch {
    pub index: usize,
    pub example: Counterexample,
    pub flakiness: Option<Flakiness>,
}

impl Hunt<'_> {
    /// Tries the first `count` inputs.
    pub fn among(&mut self, count: usize) -> Result<Option<Catch>, Error> {
        let mut start = 0;
        loop {
            self.progress.count_inputs(count);
            self.progress.advance(start);
            let probe = |index| {
                let found = self.inputs.cases(index).and_then(|cases| self.try_input(&cases));
                self.progress.advance(1);
                found.transpose()
            };
            let is_parallel = self.hiccups < MOST_HICCUPS && count > 1 && self.threads.count() > 1;
            let found = if is_parallel {
                self.threads.find_first(start..count, probe)
            } else {
                (start..count).find_map(|index| Some((index, probe(index)?)))
            };
            let Some((index, first)) = found else { return Ok(None) };
            let first = first?;
            let (example, flakiness) = match self.try_input(&first.cases)? {
                Some(again)
                    if again.verdict() != Verdict::TimeOut
                        || first.verdict() == Verdict::TimeOut =>
                {
                    (again, None)
                }
                None if first.verdict() == Verdict::TimeOut => {
                    (start, self.hiccups) = (index + 1, self.hiccups + 1);
                    continue;
                }
                _ if is_parallel => {
                    let neighbour = self.inputs.cases(if index > 0 { index - 1 } else { 1 });
                    let flakiness = self.compare_with_company(
                        &first.cases,
                        &neighbour.unwrap_or_else(|_| first.cases.clone()),
                    )?;
                    (first, Some(flakiness))
                }
                _ => (first, Some(Flakiness::Alone)),
            };
            return Ok(Some(Catch { index, example, flakiness }));
        }
    }

    fn try_input(&self, cases: &[Case]) -> Result<Option<Counterexample>, Error> {
        self.judge.try_input(cases, self.judge.timeout)
    }

    /// Runs two inputs in turn and then side by side, over and over.
    fn compare_with_company(&self, one: &[Case], other: &[Case]) -> Result<Flakiness, Error> {
        let (budget, mut clashes) = (Budget::starting_now(self.budget / 2), 0);
        for _ in 0..5 * CLASHES {
            self.progress.say("running it alone and beside itself");
            if self.try_input(one)?.is_some() || self.try_input(other)?.is_some() {
                return Ok(Flakiness::Alone);
            }
            for found in self.threads.map(&[one, other], |cases| self.try_input(cases)) {
                clashes += usize::from(found?.is_some());
            }
            if clashes >= CLASHES {
                return Ok(Flakiness::BesideItself);
            } else if budget.is_spent() {
                break;
            }
        }
        Ok(Flakiness::PerhapsBesideItself)
    }
}
