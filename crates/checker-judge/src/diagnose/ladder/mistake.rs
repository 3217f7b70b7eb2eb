//! How far off the wrong answers are.

use crate::diagnose::prober::{Observation, Prober};
use crate::diagnose::probes;
use crate::solution::Halt;
use crate::text::counted;

/// A factor is claimed once it has predicted this many wrong answers.
const PROOFS: usize = 3;

/// These words follow "it".
pub fn in_words(wrong: &[&Observation]) -> String {
    let is_high = |seen: &&Observation| seen.answer > seen.right;
    let distance = |seen: &&Observation| seen.answer.abs_diff(seen.right);
    let (first, way) = (&wrong[0], if is_high(&wrong[0]) { "too many" } else { "too few" });
    if wrong.iter().any(|seen| is_high(seen) != is_high(first)) {
        "counts too many or too few moves".to_owned()
    } else if let Ok(moves) = usize::try_from(distance(first))
        && wrong.iter().all(|seen| distance(seen) == distance(first))
    {
        format!("counts {} {way}", counted(moves, "move"))
    } else {
        format!("counts {way} moves")
    }
}

/// The number by which every wrong answer is a multiple of the right one, also on fresh boards.
pub fn confirmed_factor(prober: &mut Prober<'_>) -> Result<Option<i64>, Halt> {
    let wrong = |prober: &Prober<'_>| prober.wrong().count();
    let (Some(_), before) = (factor(prober), wrong(prober)) else { return Ok(None) };
    let fresh = probes::light(&mut prober.random, 1);
    prober.ask_new(fresh, prober.budget)?;
    Ok(factor(prober).filter(|_| wrong(prober) >= before + PROOFS))
}

fn factor(prober: &Prober<'_>) -> Option<i64> {
    let first = prober.wrong().next()?;
    let factor = first.answer.checked_div(first.right).filter(|&factor| factor != 0)?;
    let fits = prober.wrong().all(|seen| seen.right.checked_mul(factor) == Some(seen.answer));
    // With only one right answer, a fixed difference would fit as well.
    (fits && prober.wrong().any(|seen| seen.right != first.right)).then_some(factor)
}
