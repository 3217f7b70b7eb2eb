//! A time-out on an input so small that no search needs that long.

use crate::cases::{checkers_in, solve};
use crate::diagnose::Cause;
use crate::judge::{Counterexample, Judge, Verdict};
use crate::text::counted;

const FEW_CHECKERS: usize = 12;

pub fn examine(judge: &Judge<'_>, example: &Counterexample) -> Option<Cause> {
    let checkers = checkers_in(&example.cases);
    if example.verdict() != Verdict::TimeOut || checkers > FEW_CHECKERS {
        return None;
    }
    let finding =
        format!("It does not finish on an input with only {}.", counted(checkers, "checker"));
    let is_quick_otherwise = judge.log().fastest.is_some_and(|time| 2 * time < judge.timeout);
    let advice = match (is_quick_otherwise, solve(&example.cases).iter().any(|&moves| moves > 0)) {
        (true, true) => {
            "Look for a loop that never ends, or a search that visits a cell again and again."
        }
        (true, false) => "No checker can move there, so look for a loop that never ends.",
        (false, _) => {
            "Look for a loop that never ends. If it is only slow to start, raise --timeout."
        }
    };
    Some(Cause::new("hang", format!("{finding} {advice}")).may_be_memory_error())
}
