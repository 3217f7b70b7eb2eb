//! A crash on one of the diagnosis' own inputs, in a solution that first failed in another way.

use super::exception;
use crate::budget::Budget;
use crate::cases::{Case, size_in_words};
use crate::diagnose::probes::FEW_CHECKERS;
use crate::diagnose::witness::checkers_on;
use crate::judge::{Judge, Symptom, Verdict};
use crate::shrink::shrink;
use crate::solution::Halt;

/// `None` unless the `input` crashes it again.
pub fn note(
    judge: &Judge<'_>,
    input: Option<Vec<Case>>,
    budget: Budget<'_>,
) -> Result<Option<String>, Halt> {
    let Some(mut input) = input else { return Ok(None) };
    let crash_on = |cases: &[Case]| -> Result<_, Halt> {
        let found = judge.try_input(cases, judge.probe_limit())?;
        Ok(found.filter(|found| found.verdict() == Verdict::Crash))
    };
    shrink(&mut input, budget, |cases| Ok(crash_on(cases)?.is_some()))?;
    let Some(found) = crash_on(&input)? else { return Ok(None) };
    let report = match judge.sanitized()?.built() {
        Some(sanitized) => sanitized.report_in(&sanitized.run(&input, judge.timeout)?),
        None => judge.report_in(&found.run),
    };
    let exception = exception::find(&found, judge.solution.source()).map(|cause| cause.headline);
    let how = report.map(|report| report.summary()).or(exception).or(match &found.symptom {
        Symptom::Crash(crash) => Some(format!("It ends with {}.", crash.description)),
        _ => None,
    });
    let input = match &input[..] {
        [case] if case.len() <= FEW_CHECKERS => format!("a board with {}", checkers_on(case)),
        _ => format!("an input with {}", size_in_words(&input)),
    };
    Ok(how.map(|how| format!("It also crashes on {input}. {how}")))
}
