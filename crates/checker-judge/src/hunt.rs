//! Finding the first input that really fails. Inputs run side by side, but are blamed only alone.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::cases::Case;
use crate::judge::{Judge, Outcome, Verdict};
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
    /// How many of them are tried.
    count: usize,
    /// Whether one time-out did not repeat. A computer may be slow once, so that one is forgiven.
    pub had_hiccup: bool,
}

pub struct Catch {
    pub index: usize,
    pub failure: Failure,
}

impl<'a> Hunt<'a> {
    pub fn new(judge: &'a Judge<'a>, inputs: &'a dyn InputList, count: usize) -> Self {
        Self { judge, inputs, count, had_hiccup: false }
    }

    pub fn first_failure(&mut self) -> Result<Option<Catch>, Halt> {
        let machine = self.judge.machine;
        let timeout = self.judge.timeout;
        let count = self.count;
        let mut start = 0;
        let mut is_parallel = count > 1 && machine.threads() > 1;
        loop {
            let done = AtomicUsize::new(start);
            let probe = |index| {
                if self.judge.log().failed_to_start {
                    return None;
                }
                let cases = self.inputs.cases(index);
                let outcome = cases.and_then(|cases| self.judge.outcome(&cases, timeout));
                machine.show_inputs_done(done.fetch_add(1, Relaxed) + 1, count);
                match outcome {
                    Ok(Outcome::Right) => None,
                    Ok(Outcome::MaybeLate) if self.judge.log().may_have_been_late => None,
                    needs_second_run => Some(needs_second_run),
                }
            };
            let found = if is_parallel {
                find_first(machine, start..count, probe)
            } else {
                (start..count).find_map(|index| Some((index, probe(index)?)))
            };
            let Some((index, first)) = found else { return Ok(None) };
            let first = match first {
                Ok(Outcome::Wrong(first)) => *first,
                // Our other runs may be to blame for an error or an unknown time.
                _ if is_parallel => {
                    (start, is_parallel) = (index, false);
                    continue;
                }
                Err(halt) => return Err(halt),
                // Its time was not known. Only the second run counts.
                Ok(_) => {
                    start = index + 1;
                    match self.judge.try_input(&self.inputs.cases(index)?, timeout)? {
                        Some(second) => second,
                        None => continue,
                    }
                }
            };
            let timed_out = first.verdict() == Verdict::TimeOut;
            // Even processor time grows when two runs share a core, so the input runs again alone.
            let limit = if timed_out { OVERTIME * timeout } else { timeout };
            let failure = match self.judge.try_input(&first.cases, limit)? {
                // A crash near the time limit may come just too late the second time.
                Some(again) if !timed_out && again.verdict() == Verdict::TimeOut => {
                    Failure::new(first)
                }
                Some(again) => Failure::new(again),
                // From here on, runs take turns. So a second time-out is the solution's own.
                None if timed_out && !self.had_hiccup => {
                    (start, is_parallel, self.had_hiccup) = (index, false, true);
                    continue;
                }
                None => Failure { is_flaky: true, ..Failure::new(first) },
            };
            return Ok(Some(Catch { index, failure }));
        }
    }
}
