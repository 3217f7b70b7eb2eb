//! Patterns in a solution's answers that name no bug, but narrow the search for it.

use crate::cases::Case;
use crate::diagnose::prober::Prober;
use crate::solution::Halt;

/// Fewer answers show no pattern.
const ENOUGH: usize = 300;

pub fn notes(prober: &Prober<'_>) -> Result<Option<String>, Halt> {
    let seen = &prober.observations;
    let count = seen.len();
    Ok(if count >= ENOUGH && seen.iter().all(|other| other.answer == seen[0].answer) {
        Some(format!("It printed {} for all {count} boards that it answered.", seen[0].answer))
    } else if count >= ENOUGH && prober.surprises() == 0 {
        Some(format!("On {count} boards, its answer depended only on the number of checkers."))
    } else if depends_on_order(prober)? {
        Some("Its answer changes when the same checkers are listed in another order.".to_owned())
    } else {
        None
    })
}

fn depends_on_order(prober: &Prober<'_>) -> Result<bool, Halt> {
    let wrong = prober.wrong().filter(|seen| seen.case.len() > 1);
    let (reversed, before): (Vec<Case>, Vec<i64>) = (wrong.take(prober.cases_at_once.min(20)))
        .map(|seen| (seen.case.iter().rev().copied().collect(), seen.answer))
        .unzip();
    Ok(!before.is_empty() && prober.answers(&reversed)?.is_some_and(|now| now != before))
}
