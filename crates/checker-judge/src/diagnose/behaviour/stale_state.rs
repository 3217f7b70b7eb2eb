//! Whether a case's answer depends on the cases before it.

use std::slice;

use checker_format::CaseText;

use crate::cases::Case;
use crate::cause_kind::CauseKind;
use crate::diagnose::prober::{Observation, Prober, read_answers};
use crate::diagnose::{Cause, Diagnosis, probes};
use crate::generate::Random;
use crate::judge::Counterexample;
use crate::shrink::shrink;
use crate::solution::Halt;

/// How often both inputs are run again, to rule out chance.
const REPEATS: usize = 3;
/// Shrinking ends when this share of the budget has gone, at the start and at the end of a search.
const END_OF_SHRINKING: f64 = 0.3;
const END_OF_LAST_SHRINKING: f64 = 0.9;

const HEADLINE: &str = "Its answer to one case depends on the other cases in the input.";
const ERRATIC: &str = "It gave different answers in two runs on one input.";
const MISREADS: &str =
    "It reads too many or too few numbers in a case. It must read n, and then exactly n cells.";
const LEAVES_DATA: &str = "It does not reset some data between two cases. Check that you clear \
                           every array and counter for each case.";
const EITHER: &str = "Either it does not reset some data between two cases, or it reads too many \
                      or too few numbers. Check what you reset, and that each case reads all its \
                      cells.";

/// How one case affects another.
pub enum Dependence {
    /// Its answers still mean something if each case has a run of its own.
    KeepsData(Cause),
    /// It reads the wrong number of values, so none of its answers means anything.
    Misreads(Cause),
    /// The same input gave different answers.
    Erratic,
}

impl Dependence {
    pub fn add_to(self, diagnosis: &mut Diagnosis) {
        match self {
            Self::KeepsData(cause) | Self::Misreads(cause) => diagnosis.causes.push(cause),
            Self::Erratic => diagnosis.notes.push(ERRATIC.to_owned()),
        }
    }
}

/// `None` if the cases are independent, as far as the solution answered.
pub fn examine(prober: &Prober<'_>, example: &Counterexample) -> Result<Option<Dependence>, Halt> {
    if let Some(index) = example.wrong_case().filter(|_| example.cases.len() > 1)
        && let Some(printed) = read_answers(&example.run, example.cases.len())
        && let Some(found) = compare_with_alone(prober, &example.cases, index, printed[index])?
    {
        return Ok(Some(found));
    }
    let light = probes::light(&mut Random::new(0, 1), 1).into_iter().take(10).collect();
    for mut cases in [probes::plain_cases(), light] {
        let Some(mut index) = difference_backwards(prober, &cases)? else { continue };
        shrink(&mut cases, prober.budget.up_to(END_OF_SHRINKING), |cases| {
            Ok(difference_backwards(prober, cases)?.map(|smaller| index = smaller).is_some())
        })?;
        for index in [index, cases.len() - 1 - index] {
            if let Some(answers) = prober.answers(&cases)?
                && let Some(found) = compare_with_alone(prober, &cases, index, answers[index])?
            {
                return Ok(Some(found));
            }
            cases.reverse();
        }
    }
    Ok(None)
}

/// For a board that was wrong among others, but is right when it is alone.
pub fn explain(prober: &Prober<'_>, seen: &Observation) -> Result<Option<Dependence>, Halt> {
    let index_in = |cases: &[Case]| cases.iter().position(|case| *case == seen.case);
    let mut cases = seen.batch.to_vec();
    shrink(&mut cases, prober.budget.up_to(END_OF_LAST_SHRINKING), |cases| {
        let Some(index) = index_in(cases) else { return Ok(false) };
        Ok(prober.answers(cases)?.is_some_and(|answers| answers[index] == seen.answer))
    })?;
    let index = index_in(&cases).expect("shrinking keeps the board");
    compare_with_alone(prober, &cases, index, seen.answer)
}

/// The index of the first case that gets another answer when the cases are in reverse order.
fn difference_backwards(prober: &Prober<'_>, cases: &[Case]) -> Result<Option<usize>, Halt> {
    let backwards: Vec<Case> = cases.iter().rev().cloned().collect();
    let Some(one_way) = prober.answers(cases)? else { return Ok(None) };
    let Some(other_way) = prober.answers(&backwards)? else { return Ok(None) };
    Ok(one_way.iter().zip(other_way.iter().rev()).position(|(one, other)| one != other))
}

/// `None` unless the case at `index` gets another answer alone than the `answer` that it had
/// among `cases`.
fn compare_with_alone(
    prober: &Prober<'_>,
    cases: &[Case],
    index: usize,
    answer: i64,
) -> Result<Option<Dependence>, Halt> {
    let case = slice::from_ref(&cases[index]);
    let Some(alone) = prober.answers(case)?.filter(|alone| alone[0] != answer) else {
        return Ok(None);
    };
    for _ in 0..REPEATS {
        if prober.answers(cases)?.is_some_and(|again| again[index] != answer)
            || prober.answers(case)?.is_some_and(|again| again != alone)
        {
            return Ok(Some(Dependence::Erratic));
        }
    }
    let cause = |details: &str| {
        let cause = Cause::new(CauseKind::StateAcrossCases, HEADLINE, details);
        cause.shown_by(cases.to_vec()).about_case(index)
    };
    Ok(Some(match reads_whole_cases(prober, cases)? {
        Some(false) => Dependence::Misreads(cause(MISREADS)),
        Some(true) => Dependence::KeepsData(cause(LEAVES_DATA).may_be_memory_error()),
        None => Dependence::KeepsData(cause(EITHER).may_be_memory_error()),
    }))
}

/// Whether it stops reading exactly at the end of an input that starts with these failing
/// `cases`. `None` if its answers do not tell.
///
/// A case that reads too many or too few numbers shifts the next one, which then takes a row or a
/// column for its n. That n is larger than what is left, so the solution reads past the end.
fn reads_whole_cases(prober: &Prober<'_>, cases: &[Case]) -> Result<Option<bool>, Halt> {
    let failing = String::from_iter(cases.iter().map(|case| CaseText::new(case).to_string()));
    let count = cases.len() + 2;
    // Two more cases follow, and the answer to the last one depends on its last number.
    let answers = |end: &str| -> Result<Option<Vec<i64>>, Halt> {
        let input = format!("{count}\n{failing}3\n5 3\n7 10\n12 4\n2\n9 5\n10 {end}\n");
        Ok(prober.run_text(&input)?.and_then(|run| read_answers(&run, count)))
    };
    let (Some(usual), Some(with_more_numbers), Some(with_other_last_number)) =
        (answers("5")?, answers("5\n8 5\n8 6\n7 5\n7 7\n6 5\n6 6\n5 7\n5 8")?, answers("9")?)
    else {
        return Ok(None);
    };
    if with_more_numbers != usual {
        return Ok(Some(false));
    }
    Ok((with_other_last_number != usual).then_some(true))
}
