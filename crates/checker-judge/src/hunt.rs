//! Finding the first input that really fails. Inputs run side by side, but are blamed only alone.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::cases::Case;
use crate::judge::{Counterexample, Judge, Outcome, Verdict};
use crate::machine::find_first;
use crate::solution::Halt;
use crate::triage::Failure;

/// The run that confirms a time-out gets this many times the limit, to tell slowness from a hang.
const OVERTIME: u32 = 3;

/// The inputs to try. Each is made or read when it is needed.
pub trait InputList: Sync {
    fn count(&self) -> usize;

    /// How many of the first inputs are also given to the sanitized build.
    fn sanitized_count(&self) -> usize {
        self.count()
    }

    fn cases(&self, index: usize) -> Result<Vec<Case>, Halt>;
}

pub struct Hunt<'a> {
    judge: &'a Judge<'a>,
    inputs: &'a dyn InputList,
    /// The indices of the inputs that are still to be tried.
    untried: Range<usize>,
    is_parallel: bool,
    /// Whether one time-out did not repeat. A computer may be slow once, so that one is forgiven.
    pub had_hiccup: bool,
}

/// Why the first run on an input does not let it pass.
enum Doubt {
    Wrong(Box<Counterexample>),
    UnknownTime,
    Halted(Halt),
}

impl<'a> Hunt<'a> {
    /// It tries the first `count` of the `inputs`.
    pub fn new(judge: &'a Judge<'a>, inputs: &'a dyn InputList, count: usize) -> Self {
        let is_parallel = count > 1 && judge.machine.threads() > 1;
        Self { judge, inputs, untried: 0..count, is_parallel, had_hiccup: false }
    }

    pub fn first_failure(&mut self) -> Result<Option<Failure>, Halt> {
        while let Some((index, suspect)) = self.find_suspect()? {
            if let Some(failure) = self.confirm(index, suspect)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// The next input that fails in one run, with its index.
    fn find_suspect(&mut self) -> Result<Option<(usize, Counterexample)>, Halt> {
        while let Some((index, doubt)) = self.first_doubt() {
            match doubt {
                Doubt::Wrong(suspect) => return Ok(Some((index, *suspect))),
                // Our other runs may be to blame for these.
                Doubt::UnknownTime | Doubt::Halted(_) if self.is_parallel => {
                    self.take_turns_from(index);
                }
                Doubt::Halted(halt) => return Err(halt),
                // Only the second run counts.
                Doubt::UnknownTime => {
                    self.untried.start = index + 1;
                    let cases = self.inputs.cases(index)?;
                    if let Some(suspect) = self.judge.try_input(&cases, self.judge.timeout)? {
                        return Ok(Some((index, suspect)));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Runs the `suspect` again, alone. `None` if it was a time-out that is forgiven.
    fn confirm(&mut self, index: usize, suspect: Counterexample) -> Result<Option<Failure>, Halt> {
        let timed_out = suspect.verdict() == Verdict::TimeOut;
        // Even processor time grows when two runs share a core.
        let limit = if timed_out { OVERTIME * self.judge.timeout } else { self.judge.timeout };
        let failure = match self.judge.try_input(&suspect.cases, limit)? {
            // A crash near the time limit may come just too late the second time.
            Some(again) if !timed_out && again.verdict() == Verdict::TimeOut => {
                Failure::new(index, suspect)
            }
            Some(again) => Failure::new(index, again),
            // From here on, runs take turns. So a second time-out is the solution's own.
            None if timed_out && !self.had_hiccup => {
                self.had_hiccup = true;
                self.take_turns_from(index);
                return Ok(None);
            }
            None => Failure { is_flaky: true, ..Failure::new(index, suspect) },
        };
        Ok(Some(failure))
    }

    fn take_turns_from(&mut self, index: usize) {
        self.untried.start = index;
        self.is_parallel = false;
    }

    /// Runs the untried inputs, up to the first one that raises a doubt.
    fn first_doubt(&self) -> Option<(usize, Doubt)> {
        let machine = self.judge.machine;
        let done = AtomicUsize::new(self.untried.start);
        let probe = |index| {
            if self.judge.log().failed_to_start {
                return None;
            }
            let doubt = self.doubt_about(index);
            machine.show_inputs_done(done.fetch_add(1, Relaxed) + 1, self.untried.end);
            doubt
        };
        if self.is_parallel {
            find_first(machine, self.untried.clone(), probe)
        } else {
            self.untried.clone().find_map(|index| Some((index, probe(index)?)))
        }
    }

    fn doubt_about(&self, index: usize) -> Option<Doubt> {
        let cases = self.inputs.cases(index);
        match cases.and_then(|cases| self.judge.outcome(&cases, self.judge.timeout)) {
            Ok(Outcome::Right) => None,
            // One unknown time already keeps the solution from passing.
            Ok(Outcome::MaybeLate) if self.judge.log().may_have_been_late => None,
            Ok(Outcome::MaybeLate) => Some(Doubt::UnknownTime),
            Ok(Outcome::Wrong(example)) => Some(Doubt::Wrong(example)),
            Err(halt) => Some(Doubt::Halted(halt)),
        }
    }
}
