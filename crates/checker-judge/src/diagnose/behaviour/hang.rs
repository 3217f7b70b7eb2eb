//! A time-out on an input so small that no search needs that long, and the line where it is stuck.

use std::cmp::Reverse;

use checker_format::InputText;

use crate::cases::{checkers_in, size_in_words};
use crate::cause_kind::CauseKind;
use crate::diagnose::Cause;
use crate::judge::{Counterexample, Judge, Verdict};
use crate::solution::Halt;

/// With no more checkers than this, even a slow search ends at once.
const MOST_CHECKERS_IN_A_HANG: usize = 12;
const CALLS_SHOWN: usize = 3;

pub fn examine(judge: &Judge<'_>, example: &Counterexample) -> Result<Option<Cause>, Halt> {
    let cases = &example.cases;
    if example.verdict() != Verdict::TimeOut || checkers_in(cases) > MOST_CHECKERS_IN_A_HANG {
        return Ok(None);
    }
    let mut each_finishes = cases.len() > 1;
    for case in cases.chunks(1) {
        each_finishes = each_finishes && judge.run(case, judge.probe_limit())?.ended_well();
    }
    let is_quick_otherwise = judge.log().fastest.is_some_and(|time| judge.is_quick(time));
    let details = match (is_quick_otherwise, each_finishes) {
        (true, true) => "It finishes each of these cases alone.",
        (true, false) => "Look for a loop or a search that never ends.",
        (false, _) => {
            "Look for a loop that never ends. If it is only slow to start, raise --timeout."
        }
    };
    let headline = format!("It does not finish on an input with only {}.", size_in_words(cases));
    Ok(Some(Cause::new(CauseKind::Hang, headline, details).may_be_memory_error()))
}

/// For a time-out, a sentence with the solution's own lines in a stack trace.
pub fn place(judge: &Judge<'_>, example: &Counterexample) -> Result<Option<String>, Halt> {
    let source = judge.solution.source().filter(|_| example.verdict() == Verdict::TimeOut);
    let Some(source) = source else { return Ok(None) };
    let input = InputText::new(&example.cases).to_string();
    let trace = judge.solution.stack_trace(&input, judge.probe_limit())?;
    let trace = String::from_utf8_lossy(&trace);
    // Each thread has a paragraph, with the innermost call first. One that only waits has few calls.
    let threads = (trace.split("\n\n"))
        .map(|thread| Vec::from_iter(thread.lines().filter_map(|line| source.place_in(line))));
    let mut places = threads.min_by_key(|places| Reverse(places.len())).unwrap_or_default();
    places.dedup();
    places.truncate(CALLS_SHOWN);
    let calls = places.join(", called from ");
    Ok((!calls.is_empty()).then(|| format!("When it was stopped, it was at {calls}.")))
}
