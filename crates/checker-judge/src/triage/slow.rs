//! Telling a slow solution from one that hangs, or is wrong as well.

use std::time::Duration;

use crate::budget::Budget;
use crate::judge::{Counterexample, Judge, Verdict};
use crate::solution::Halt;

/// An input that timed out is split into this many parts.
const PARTS: usize = 10;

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

/// Runs the parts of an input that timed out. A part that times out is split again.
pub fn survey(judge: &Judge<'_>, late: Counterexample, budget: Budget<'_>) -> Result<Survey, Halt> {
    let count = late.cases.len();
    let mut right = Slowness::default();
    if count <= 1 {
        return Ok(Survey::Fails(late.into()));
    }
    for part in late.cases.chunks(count.div_ceil(PARTS)).take_while(|_| !budget.is_spent()) {
        let start = judge.machine.now();
        let done = match judge.try_input(part, judge.timeout)? {
            None => Slowness { cases: part.len(), time: judge.machine.now() - start },
            Some(found) if found.verdict() == Verdict::TimeOut => {
                match survey(judge, found, budget)? {
                    Survey::Slow(slowness) => slowness,
                    fails => return Ok(fails),
                }
            }
            Some(found) => return Ok(Survey::Fails(found.into())),
        };
        right.cases += done.cases;
        right.time += done.time;
    }
    // If all the parts together are quick, the whole input is not merely slow.
    let work = right.time.saturating_sub(judge.start_up() * PARTS as u32);
    let hangs = right.cases == count && judge.is_quick(work);
    Ok(if hangs { Survey::Fails(late.into()) } else { Survey::Slow(right) })
}
