//! Telling a slow solution from one that hangs, or is wrong as well.

use std::time::Duration;

use crate::budget::{BatchSize, Budget};
use crate::cases::Case;
use crate::judge::{Counterexample, Judge, Verdict};
use crate::solution::Halt;

/// After this many inputs that hang, the rest are not worth waiting for.
const MOST_STUCK: usize = 4;

pub enum Survey {
    /// A wrong answer or a crash, or else a time-out that slowness does not explain.
    Fails(Box<Counterexample>),
    Slow(Slowness),
}

/// The solution is right on the first `cases` of its input, given a few at a time.
#[derive(Clone, Copy, Default)]
pub struct Slowness {
    pub cases: usize,
    pub time: Duration,
}

pub fn survey(
    judge: &Judge<'_>,
    example: &Counterexample,
    others: impl Iterator<Item = Vec<Case>>,
    budget: Duration,
) -> Result<Survey, Halt> {
    let is_single = example.cases.len() == 1;
    let stuck = is_single.then(|| example.clone());
    let mut surveyor = Surveyor {
        judge,
        right: Slowness::default(),
        stuck,
        times_stuck: 0,
        longest: Duration::ZERO,
    };
    let mut failure = if is_single {
        None
    } else {
        surveyor.go_through(&example.cases, judge.budget(budget * 3 / 5))?
    };
    let slowness = surveyor.right;
    let is_quick = slowness.cases == example.cases.len() && judge.is_quick(slowness.time);
    let stuck = surveyor.stuck.clone().or_else(|| is_quick.then(|| example.clone()));
    let budget = judge.budget(budget * 2 / 5);
    for cases in others.take_while(|_| !budget.is_spent()) {
        if failure.is_some() || surveyor.times_stuck >= MOST_STUCK {
            break;
        }
        failure = surveyor.go_through(&cases[..cases.len().min(10)], budget)?;
    }
    Ok(failure.or(stuck).map_or(Survey::Slow(slowness), |example| Survey::Fails(example.into())))
}

/// A batch that timed out, and how far the survey had come before it.
struct LateBatch<'a> {
    cases: &'a [Case],
    before: Slowness,
}

struct Surveyor<'a> {
    judge: &'a Judge<'a>,
    right: Slowness,
    stuck: Option<Counterexample>,
    times_stuck: usize,
    /// Of the batches that were right.
    longest: Duration,
}

impl Surveyor<'_> {
    /// Returns the first wrong answer or crash. Stops at an input that hangs.
    fn go_through(
        &mut self,
        mut cases: &[Case],
        budget: Budget<'_>,
    ) -> Result<Option<Counterexample>, Halt> {
        let (judge, mut size) = (self.judge, BatchSize::new(1, cases.len().div_ceil(2).max(1)));
        let mut late = None;
        while !cases.is_empty() && !budget.is_spent() {
            let batch = size.next_of(cases);
            let may_be_first_stuck = batch.len() == 1 && self.stuck.is_none();
            let short = judge.short_limit(Duration::from_millis(200).max(8 * self.longest));
            let start = judge.machine.now();
            match judge.try_input(batch, if may_be_first_stuck { judge.timeout } else { short })? {
                Some(example) if example.verdict() != Verdict::TimeOut => return Ok(Some(example)),
                Some(_) if batch.len() > 1 => {
                    late.get_or_insert(LateBatch { cases: batch, before: self.right });
                    size.after_failure(batch);
                    continue;
                }
                Some(example) => {
                    self.stuck.get_or_insert(example);
                    self.times_stuck += 1;
                    break;
                }
                None => {
                    let time = judge.machine.now() - start;
                    self.longest = self.longest.max(time);
                    self.right = Slowness {
                        cases: self.right.cases + batch.len(),
                        time: self.right.time + time,
                    };
                    size.after_success(batch, time, judge.timeout, judge.start_up());
                }
            }
            cases = &cases[batch.len()..];
            if let Some(late) =
                late.take_if(|late| self.right.cases - late.before.cases >= late.cases.len())
                && judge.is_quick(self.right.time - late.before.time)
            {
                if self.stuck.is_none() {
                    self.stuck = judge.try_input(late.cases, judge.timeout)?;
                }
                if self.stuck.is_some() {
                    self.times_stuck += 1;
                    break;
                }
            }
        }
        Ok(None)
    }
}
