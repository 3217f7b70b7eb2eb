//! Finding the first input that really fails. Inputs run side by side, but are blamed only alone.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::cases::Case;
use crate::judge::{Counterexample, Judge, Verdict};
use crate::machine::find_first;
use crate::solution::Halt;
use crate::triage::{Failure, Flakiness};

/// Failures side by side, with none in as many runs alone, that are no coincidence.
const CLASHES: usize = 8;
/// The run that confirms a time-out gets this many times the limit, to tell slowness from a hang.
const OVERTIME: u32 = 3;

/// The inputs to try. Each is made or read when it is needed.
pub trait InputList: Sync {
    fn count(&self) -> usize;

    fn cases(&self, index: usize) -> Result<Vec<Case>, Halt>;
}

pub struct Hunt<'a> {
    judge: &'a Judge<'a>,
    inputs: &'a dyn InputList,
    /// How many of them are tried.
    count: usize,
    budget: Duration,
    /// Whether one time-out did not repeat. A computer may be slow once, so that one is forgiven.
    pub had_hiccup: bool,
}

pub struct Catch {
    pub index: usize,
    pub failure: Failure,
}

impl<'a> Hunt<'a> {
    pub fn new(
        judge: &'a Judge<'a>,
        inputs: &'a dyn InputList,
        count: usize,
        budget: Duration,
    ) -> Self {
        Self { judge, inputs, count, budget, had_hiccup: false }
    }

    pub fn first_failure(&mut self) -> Result<Option<Catch>, Halt> {
        let (machine, count, mut start) = (self.judge.machine, self.count, 0);
        loop {
            let done = AtomicUsize::new(start);
            let probe = |index| {
                if self.judge.log().failed_to_start {
                    return None;
                }
                let found = self.inputs.cases(index).and_then(|cases| self.try_input(&cases));
                machine.show_inputs_done(done.fetch_add(1, Relaxed) + 1, count);
                found.transpose()
            };
            let is_parallel = !self.had_hiccup && count > 1 && machine.threads() > 1;
            let found = if is_parallel {
                find_first(machine, start..count, probe)
            } else {
                (start..count).find_map(|index| Some((index, probe(index)?)))
            };
            let Some((index, first)) = found else { return Ok(None) };
            let first = first?;
            let timed_out = first.verdict() == Verdict::TimeOut;
            // Even processor time grows when two runs share a core, so the input runs again alone.
            let limit = if timed_out { OVERTIME * self.judge.timeout } else { self.judge.timeout };
            let (example, flakiness) = match self.judge.try_input(&first.cases, limit)? {
                // A crash near the time limit may come just too late the second time.
                Some(again) if !timed_out && again.verdict() == Verdict::TimeOut => (first, None),
                Some(again) => (again, None),
                // From here on, runs take turns. So a second time-out is the solution's own.
                None if timed_out && !self.had_hiccup => {
                    (start, self.had_hiccup) = (index, true);
                    continue;
                }
                None if is_parallel => {
                    let neighbour = self.inputs.cases(if index > 0 { index - 1 } else { 1 });
                    let neighbour = neighbour.unwrap_or_else(|_| first.cases.clone());
                    let flakiness = self.compare_with_company([&first.cases, &neighbour])?;
                    (first, Some(flakiness))
                }
                None => (first, Some(Flakiness::Alone)),
            };
            return Ok(Some(Catch { index, failure: Failure::new(example, flakiness) }));
        }
    }

    fn try_input(&self, cases: &[Case]) -> Result<Option<Counterexample>, Halt> {
        self.judge.try_input(cases, self.judge.timeout)
    }

    /// Runs two inputs in turn and then side by side, over and over.
    fn compare_with_company(&self, inputs: [&[Case]; 2]) -> Result<Flakiness, Halt> {
        let (machine, budget) = (self.judge.machine, self.judge.budget(self.budget / 2));
        let clashes = AtomicUsize::new(0);
        for _ in 0..5 * CLASHES {
            machine.show_step("running it alone and beside itself");
            if self.try_input(inputs[0])?.is_some() || self.try_input(inputs[1])?.is_some() {
                return Ok(Flakiness::Alone);
            }
            let count_clash = |found: Option<_>| clashes.fetch_add(found.iter().len(), Relaxed);
            let run = |index: usize| self.try_input(inputs[index]).map(count_clash).err();
            if let Some((_, halt)) = find_first(machine, 0..inputs.len(), run) {
                return Err(halt);
            } else if clashes.load(Relaxed) >= CLASHES {
                return Ok(Flakiness::BesideItself);
            } else if budget.is_spent() {
                break;
            }
        }
        Ok(Flakiness::PerhapsBesideItself)
    }
}
