//! A rule in a solution's answers that says more than where they are wrong.

use std::collections::HashSet;

use crate::cases::Case;
use crate::diagnose::prober::Prober;
use crate::solution::Halt;

/// Fewer answers show no rule.
const ENOUGH: usize = 300;
/// A factor must fit this many different right answers.
const ENOUGH_FOR_FACTOR: usize = 4;
/// How many wrong boards are tried in another order.
const REORDERED: usize = 20;

pub fn find(prober: &Prober<'_>) -> Result<Option<String>, Halt> {
    let seen = &prober.observations;
    let count = seen.len();
    Ok(if count >= ENOUGH && seen.iter().all(|other| other.answer == seen[0].answer) {
        Some(format!("It printed {} for all {count} boards that it answered.", seen[0].answer))
    } else if count >= ENOUGH && prober.surprises() == 0 {
        Some(format!("On {count} boards, its answer depended only on the number of checkers."))
    } else if let Some(factor) = factor(prober) {
        Some(format!("Each of its wrong answers is {factor} times the right answer."))
    } else if depends_on_order(prober)? {
        Some("Its answer changes when the same checkers are listed in another order.".to_owned())
    } else {
        None
    })
}

fn factor(prober: &Prober<'_>) -> Option<i64> {
    let first = prober.wrong().next()?;
    let factor = first.answer.checked_div(first.right)?;
    let fits = prober.wrong().all(|seen| seen.right.checked_mul(factor) == Some(seen.answer));
    let right_answers: HashSet<i64> = prober.wrong().map(|seen| seen.right).collect();
    (fits && factor != 0 && right_answers.len() >= ENOUGH_FOR_FACTOR).then_some(factor)
}

/// The control is a second run with the first order, which must give the same answers.
fn depends_on_order(prober: &Prober<'_>) -> Result<bool, Halt> {
    let wrong = prober.wrong().filter(|seen| seen.case.len() > 1).take(REORDERED);
    let cases: Vec<Case> = wrong.map(|seen| seen.case.clone()).collect();
    for cases in cases.chunks(prober.cases_at_once) {
        let reversed: Vec<Case> =
            cases.iter().map(|case| case.iter().rev().copied().collect()).collect();
        if let (Some(before), Some(after)) = (prober.answers(cases)?, prober.answers(&reversed)?)
            && before != after
        {
            return Ok(prober.answers(cases)? == Some(before));
        }
    }
    Ok(false)
}
