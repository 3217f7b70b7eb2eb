//! Making a failing input as small as it can be.

use std::time::{Duration, Instant};

use crate::boards::Case;
use crate::error::Error;
use crate::judge::{Counterexample, Judge, Symptom};

const SHORTEST_BUDGET: Duration = Duration::from_secs(3);
const SHORTEST_PROBE: Duration = Duration::from_millis(100);

pub struct Shrunk {
    pub example: Counterexample,
    /// Whether no single case and no single checker can go.
    pub is_minimal: bool,
}

/// Removes cases and checkers for as long as the solution still fails.
///
/// Waiting out the whole time-out at each step would be too slow, so a time-out is shrunk with a
/// shorter limit and within a budget. The result then has to fail the real limit too.
pub fn shrink(example: Counterexample, judge: &Judge<'_>) -> Result<Shrunk, Error> {
    let probe = judge.slowest_run().map_or(judge.timeout / 10, |slowest| 3 * slowest);
    let mut shrinker = Shrinker {
        judge,
        probe: probe.max(SHORTEST_PROBE).min(judge.timeout),
        deadline: Instant::now() + SHORTEST_BUDGET.max(judge.timeout * 3 / 2),
        original: example,
        smallest: None,
    };
    while shrinker.pass()? {}
    let is_minimal = !shrinker.is_out_of_time();
    let smallest = match shrinker.smallest {
        Some(Counterexample { symptom: Symptom::TimeOut(_), cases, .. }) => {
            match judge.try_input(cases, judge.timeout)? {
                None => return Ok(Shrunk { example: shrinker.original, is_minimal: false }),
                confirmed => confirmed,
            }
        }
        smallest => smallest,
    };
    Ok(Shrunk { example: smallest.unwrap_or(shrinker.original), is_minimal })
}

struct Shrinker<'a> {
    judge: &'a Judge<'a>,
    /// The shorter time limit.
    probe: Duration,
    deadline: Instant,
    original: Counterexample,
    smallest: Option<Counterexample>,
}

impl Shrinker<'_> {
    fn current(&self) -> &Counterexample {
        self.smallest.as_ref().unwrap_or(&self.original)
    }

    fn is_time_out(&self) -> bool {
        matches!(self.current().symptom, Symptom::TimeOut(_))
    }

    fn is_out_of_time(&self) -> bool {
        self.is_time_out() && Instant::now() > self.deadline
    }

    /// Tries every removal once, and says whether any worked.
    fn pass(&mut self) -> Result<bool, Error> {
        let mut shrank = self.thin(|cases| cases)?;
        for case in 0..self.current().cases.len() {
            if self.is_out_of_time() {
                return Ok(false);
            }
            shrank |= self.thin(|cases| &mut cases[case])?;
        }
        Ok(shrank)
    }

    /// Removes ever shorter runs from one list of the input, but never its last item.
    fn thin<T>(&mut self, list: impl Fn(&mut Vec<Case>) -> &mut Vec<T>) -> Result<bool, Error> {
        let original_length = list(&mut self.current().cases.clone()).len();
        let (mut length, mut run, mut start) = (original_length, original_length / 2, 0);
        while run > 0 {
            let runs = if run < length { (length - start).div_ceil(run) } else { 0 };
            let found = (0..runs).find_map(|index| {
                if self.is_out_of_time() {
                    return None;
                }
                let (mut cases, from) = (self.current().cases.clone(), start + index * run);
                list(&mut cases).drain(from..length.min(from + run));
                Some((index, self.try_input(cases).transpose()?))
            });
            match found {
                Some((index, example)) => {
                    length = list(&mut self.smallest.insert(example?).cases).len();
                    start += index * run;
                }
                None => (run, start) = (run / 2, 0),
            }
        }
        Ok(length < original_length)
    }

    /// Any failure will do, except that a quick one is never traded for a time-out.
    fn try_input(&self, cases: Vec<Case>) -> Result<Option<Counterexample>, Error> {
        let hurry = self.is_time_out() || Instant::now() > self.deadline;
        let example =
            self.judge.try_input(cases, if hurry { self.probe } else { self.judge.timeout })?;
        Ok(example.filter(|example| {
            self.is_time_out() || !matches!(example.symptom, Symptom::TimeOut(_))
        }))
    }
}
