//! A true finding for a bug that is on no list.
//!
//! Boards are sorted into rungs by the most that they demand of a solution. The lowest rung with a
//! wrong answer is a measured fact. Which lines are at fault would be a guess, so none is named.

mod condition;
mod facts;
mod mistake;
mod rung;

use std::collections::HashSet;

use checker_core::Cell;

use super::prober::{Observation, Prober, read_answers};
use super::witness::{checkers_on, one_smaller};
use super::{Cause, probes};
use crate::budget::Budget;
use crate::cases::Case;
use crate::solution::Halt;
use crate::text::counted;
use condition::Condition;
use facts::Facts;
use rung::Rung;

/// A rung counts as passed once it has this many right answers.
const ENOUGH_TO_PASS: usize = 20;
/// A condition is claimed once it has predicted this many wrong answers, and as many right ones.
const PROOFS: usize = 3;
const MOST_ROUNDS: usize = 6;
/// How many fresh boards are asked on each side of a condition, and how many are drawn for that.
const FRESH: usize = 30;
const DRAWN: usize = 1000;

/// Asks a sample of each rung, from the bottom up.
pub fn climb(prober: &mut Prober<'_>, budget: Budget<'_>) -> Result<(), Halt> {
    for rung in Rung::ALL {
        let boards = rung.sample(&mut prober.random);
        prober.ask_new(boards, budget)?;
    }
    Ok(())
}

/// `None` if too few simpler boards were answered to say where the wrong answers begin.
pub fn finding(prober: &mut Prober<'_>) -> Result<Option<Cause>, Halt> {
    let factor = mistake::confirmed_factor(prober)?;
    let Some(rung) = lowest_wrong_rung(prober)? else { return Ok(None) };
    let mut lower = Rung::ALL.into_iter().filter(|&lower| lower < rung);
    if lower.any(|lower| on_rung(prober, lower).count() < ENOUGH_TO_PASS) {
        return Ok(None);
    }
    let condition = confirmed_condition(prober, rung)?;
    let (wrong, right) = wrong_and_right(prober, rung);

    // In a batch, the other cases may have changed its answer.
    let (input, truth) = (vec![wrong[0].case.clone()], wrong[0].right);
    let alone = read_answers(&prober.run_anyway(&input)?, 1);
    let Some(&[answer]) = alone.as_deref().filter(|alone| alone != &[truth]) else {
        return Ok(None);
    };
    // A long list of cells helps no one. The report draws that board.
    let example = (input[0].len() <= probes::FEW_CHECKERS).then(|| {
        format!("With {}, the answer is {truth}, but it prints {answer}.", checkers_on(&input[0]))
    });

    let (headline, mut details) = describe(rung, condition, &wrong, &right);
    if rung > Rung::OneChecker {
        details += " These are the simplest boards on which a wrong answer was found.";
    }
    let cause = match factor {
        Some(factor) => {
            let multiple = format!("Each of its wrong answers is {factor} times the right answer.");
            Cause::new(rung.kind(), multiple, format!("{headline} {details}"))
        }
        None => Cause::new(rung.kind(), headline, details),
    };
    Ok(Some(cause.with_example(example).shown_by(input).may_be_memory_error()))
}

/// A headline, and the numbers behind it.
fn describe(
    rung: Rung,
    condition: Option<Condition>,
    wrong: &[&Observation],
    right: &[&Observation],
) -> (String, String) {
    let (mistake, boards) = (mistake::in_words(wrong), rung.boards());
    let (count, all) = (wrong.len(), wrong.len() + right.len());
    let share = match all {
        1 => "Only 1 such board was tried.".to_owned(),
        _ if count == all => format!("It was wrong on all {all} such boards that were tried."),
        _ => format!("It was wrong on {count} of the {all} such boards that were tried."),
    };
    let some = if count == all { "" } else { "some " };
    let headline = format!("It {mistake} on {some}boards with {boards}.");
    match condition {
        Some(exact) if exact.spares(&facts_of(right)) => (
            format!("It {mistake} on boards with {boards}, if {}.", exact.words),
            format!(
                "It was wrong on {}, and right on {} where this is not so.",
                counted(count, "such board"),
                right.len()
            ),
        ),
        Some(shared) => (headline, format!("{share} On each wrong one, {}.", shared.words)),
        None => (headline, share),
    }
}

fn on_rung<'a>(prober: &'a Prober<'_>, rung: Rung) -> impl Iterator<Item = &'a Observation> {
    prober.observations.iter().filter(move |seen| Rung::of(&seen.case) == rung)
}

fn wrong_and_right<'a>(
    prober: &'a Prober<'_>,
    rung: Rung,
) -> (Vec<&'a Observation>, Vec<&'a Observation>) {
    on_rung(prober, rung).partition(|seen| seen.is_wrong())
}

fn facts_of(observations: &[&Observation]) -> Vec<Facts> {
    observations.iter().map(|seen| Facts::of(&seen.case)).collect()
}

/// Its smallest wrong board will be shown, so that board is also tried without each checker.
fn lowest_wrong_rung(prober: &mut Prober<'_>) -> Result<Option<Rung>, Halt> {
    loop {
        let simplest = prober.wrong().map(|seen| &seen.case).min_by_key(|case| Rung::of(case));
        let Some(case) = simplest.cloned() else { return Ok(None) };
        if prober.ask_new(one_smaller(&case).collect(), prober.budget)? == 0 {
            return Ok(Some(Rung::of(&case)));
        }
    }
}

/// Finds a condition, tries it on fresh boards, and starts again if they refute it.
fn confirmed_condition(prober: &mut Prober<'_>, rung: Rung) -> Result<Option<Condition>, Halt> {
    let sides = |prober: &Prober<'_>| {
        let (wrong, right) = wrong_and_right(prober, rung);
        (facts_of(&wrong), facts_of(&right))
    };
    for _ in 0..MOST_ROUNDS {
        let (wrong, right) = sides(prober);
        let Some(condition) = Condition::find(&wrong, &right) else { break };
        let fresh = fresh_boards(prober, rung, &condition);
        prober.ask(&fresh, prober.budget)?;
        let (now_wrong, now_right) = sides(prober);
        if condition.covers(&now_wrong) && condition.spares(&right) == condition.spares(&now_right)
        {
            let proofs = (now_wrong.len() - wrong.len()).min(now_right.len() - right.len());
            // There are no fresh boards once all of one checker have been asked.
            let is_complete = rung == Rung::OneChecker && wrong.len() + right.len() == Cell::COUNT;
            return Ok((proofs >= PROOFS || is_complete).then_some(condition));
        }
    }
    Ok(None)
}

/// Boards of the rung on both sides of the condition. Checkers in a new order count as a new board.
fn fresh_boards(prober: &mut Prober<'_>, rung: Rung, condition: &Condition) -> Vec<Case> {
    let mut known: HashSet<Case> = on_rung(prober, rung).map(|seen| seen.case.clone()).collect();
    let wrong = on_rung(prober, rung).filter(|seen| seen.is_wrong()).map(|seen| seen.case.clone());
    let (wrong, random) = (Vec::from_iter(wrong), &mut prober.random);
    let mut drawn = rung.sample(random);
    drawn.extend(wrong.iter().cycle().take(DRAWN).map(|case| probes::variation(random, case)));
    drawn.extend(wrong.iter().cycle().take(DRAWN).filter_map(|case| probes::shifted(random, case)));
    drawn.retain(|case| Rung::of(case) == rung && known.insert(case.clone()));
    random.shuffle(&mut drawn);
    let (holding, others): (Vec<_>, Vec<_>) =
        drawn.into_iter().partition(|case| condition.holds(&Facts::of(case)));
    holding.into_iter().zip(others).take(FRESH).flat_map(<[Case; 2]>::from).collect()
}
