//! Whether a case's answer depends on the cases before it.

use std::slice;

use crate::cases::{Case, solve};
use crate::diagnose::prober::{answers, read_answers};
use crate::diagnose::{Cause, probes};
use crate::generate::Random;
use crate::judge::{Counterexample, Judge};
use crate::solution::Halt;

pub enum Independence {
    Holds,
    Broken(Cause),
    /// The same input gave different answers.
    Erratic,
}

pub fn examine(judge: &Judge<'_>, example: &Counterexample) -> Result<Independence, Halt> {
    let printed = read_answers(&example.run.output, example.cases.len());
    if let (Some(printed), 2..) = (printed, example.cases.len()) {
        let expected = solve(&example.cases);
        if let Some(index) =
            (0..printed.len()).find(|&index| printed[index] != i64::from(expected[index]))
            && let Some(found) = compare_with_alone(judge, &example.cases, index, printed[index])?
        {
            return Ok(found);
        }
    }
    let mut cases = probes::light(&mut Random::new(0, 1), 1);
    cases.truncate(10);
    let backwards: Vec<Case> = cases.iter().rev().cloned().collect();
    let (Some(one_way), Some(other_way)) = (answers(judge, &cases)?, answers(judge, &backwards)?)
    else {
        return Ok(Independence::Holds);
    };
    for (index, mirror) in (0..cases.len()).zip((0..cases.len()).rev()) {
        if one_way[index] != other_way[mirror] {
            let found = match compare_with_alone(judge, &cases, index, one_way[index])? {
                None => compare_with_alone(judge, &backwards, mirror, other_way[mirror])?,
                found => found,
            };
            return Ok(found.unwrap_or(Independence::Erratic));
        }
    }
    Ok(Independence::Holds)
}

/// `None` if the case at `index` has the same `answer` alone as it had among `cases`.
fn compare_with_alone(
    judge: &Judge<'_>,
    cases: &[Case],
    index: usize,
    answer: i64,
) -> Result<Option<Independence>, Halt> {
    let case = slice::from_ref(&cases[index]);
    let Some(alone) = answers(judge, case)?.filter(|alone| alone[0] != answer) else {
        return Ok(None);
    };
    for _ in 0..3 {
        let among = answers(judge, cases)?.map(|answers| answers[index]);
        if among != Some(answer) || answers(judge, case)?.as_ref() != Some(&alone) {
            return Ok(Some(Independence::Erratic));
        }
    }
    let finding = if alone[0] == i64::from(solve(case)[0]) {
        "A case that is right alone is wrong among others."
    } else {
        "A case gets one answer alone and another among others."
    };
    let message = format!("{finding} Clear the board, the marks and the total before each case.");
    Ok(Some(Independence::Broken(Cause::new("state-across-cases", message))))
}
