//! A true finding for a bug that is on no list.
//!
//! Boards are sorted into rungs by the most that they demand of a solution. The lowest rung with a
//! wrong answer is a measured fact, and it points to one part of a program.

mod condition;
mod facts;
mod rung;

use std::collections::HashSet;

use super::prober::{Observation, Prober};
use super::witness::with_checkers;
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
/// A condition is claimed once it has foretold this many wrong answers, and as many right ones.
const PROOFS: usize = 3;
const MOST_ROUNDS: usize = 4;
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
    let wrong = prober.observations.iter().filter(|seen| seen.error != 0);
    let Some(rung) = wrong.map(|seen| Rung::of(&seen.case)).min() else { return Ok(None) };
    let lower = Rung::ALL.into_iter().filter(|&lower| lower < rung);
    let passed: Vec<usize> = lower.map(|lower| on_rung(prober, lower).count()).collect();
    if passed.iter().any(|&count| count < ENOUGH_TO_PASS) {
        return Ok(None);
    }
    let condition = confirmed_condition(prober, rung)?;
    let (wrong, right): (Vec<_>, Vec<_>) = on_rung(prober, rung).partition(|seen| seen.error != 0);

    let mut message =
        format!("The simplest failing boards that were found have {}. ", rung.boards());
    let (mistake, count, all) = (mistake(&wrong), wrong.len(), wrong.len() + right.len());
    message += &match condition {
        Some(Condition { words, .. }) => {
            format!(
                "It {mistake} on all {count} such boards where {words}, and is right on the \
                 other {}. ",
                right.len()
            )
        }
        None if count == all && all > 1 => format!("It {mistake} on all {all} such boards. "),
        None => format!("It {mistake} on {count} of {}. ", counted(all, "such board")),
    };
    if !passed.is_empty() {
        message += &format!("It is right on {} simpler boards. ", passed.iter().sum::<usize>());
    }
    let Observation { case, answer, error } = wrong[0];
    let example = format!(
        "{}, the answer is {}, but it prints {answer}.",
        with_checkers(case),
        answer - error
    );
    // A long list of cells helps no one. The report draws that board.
    let example = Some(example).filter(|_| case.len() <= rung::FEW_CHECKERS);
    let cause = Cause::new(rung.kind(), message + rung.advice()).with_example(example);
    Ok(Some(cause.shown_by(vec![case.clone()]).may_be_memory_error()))
}

fn on_rung<'a>(prober: &'a Prober<'_>, rung: Rung) -> impl Iterator<Item = &'a Observation> {
    prober.observations.iter().filter(move |seen| Rung::of(&seen.case) == rung)
}

fn mistake(wrong: &[&Observation]) -> String {
    let first = wrong[0].error;
    let way = if first > 0 { "too many" } else { "too few" };
    if wrong.iter().all(|seen| seen.error == first) {
        format!("counts {} {way}", counted(first.unsigned_abs() as usize, "move"))
    } else if wrong.iter().all(|seen| seen.error.signum() == first.signum()) {
        format!("counts {way} moves")
    } else {
        "is wrong".to_owned()
    }
}

/// Finds the simplest condition, tries it on fresh boards, and starts again if they refute it.
fn confirmed_condition(prober: &mut Prober<'_>, rung: Rung) -> Result<Option<Condition>, Halt> {
    let sides = |prober: &Prober<'_>| {
        let side = |is_wrong: bool| {
            let boards = on_rung(prober, rung).filter(|seen| (seen.error != 0) == is_wrong);
            Vec::from_iter(boards.map(|seen| Facts::of(&seen.case)))
        };
        (side(true), side(false))
    };
    for _ in 0..MOST_ROUNDS {
        let (wrong, right) = sides(prober);
        let Some(condition) = Condition::simplest(&wrong, &right) else { break };
        let fresh = fresh_boards(prober, rung, &condition);
        prober.ask(&fresh, prober.budget)?;
        let (now_wrong, now_right) = sides(prober);
        if condition.parts(&now_wrong, &now_right) {
            let proofs = (now_wrong.len() - wrong.len()).min(now_right.len() - right.len());
            // There are no fresh boards once all of one checker have been asked.
            let is_complete = rung == Rung::OneChecker && fresh.is_empty();
            return Ok((proofs >= PROOFS || is_complete).then_some(condition));
        }
    }
    Ok(None)
}

/// Boards of the rung on both sides of the condition. Checkers in a new order count as a new board.
fn fresh_boards(prober: &mut Prober<'_>, rung: Rung, condition: &Condition) -> Vec<Case> {
    let mut known: HashSet<Case> = on_rung(prober, rung).map(|seen| seen.case.clone()).collect();
    let wrong = on_rung(prober, rung).filter(|seen| seen.error != 0).map(|seen| seen.case.clone());
    let (wrong, random) = (Vec::from_iter(wrong), &mut prober.random);
    let mut drawn = rung.sample(random);
    drawn.extend(wrong.iter().cycle().take(DRAWN).map(|case| probes::variation(random, case)));
    drawn.retain(|case| Rung::of(case) == rung && known.insert(case.clone()));
    random.shuffle(&mut drawn);
    let (holding, others): (Vec<_>, Vec<_>) =
        drawn.into_iter().partition(|case| condition.holds(&Facts::of(case)));
    holding.into_iter().zip(others).take(FRESH).flat_map(<[Case; 2]>::from).collect()
}
