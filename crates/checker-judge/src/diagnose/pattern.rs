//! What can be measured about a bug that is on no list.
//!
//! The smallest wrong board, how far off the answers are, and how often are always certain. What the
//! wrong boards have in common is told only after a control: boards of the same size that are near
//! the wrong ones, but lack that property, must all be right. That proves no law, so the report
//! speaks only of the boards that were tried.

mod clue;
mod condition;
mod direction_claim;
mod facts;

use super::behaviour::stale_state;
use super::prober::{Observation, Prober};
use super::probes;
use super::witness::{one_smaller, wrong_count};
use super::{Cause, Diagnosis};
use crate::cases::Case;
use crate::cause_kind::CauseKind;
use crate::solution::Halt;
use crate::text::counted;
use condition::{Condition, Evidence};
use facts::Facts;

/// How many boards are asked at once, and how many are drawn to find them.
const ASKED: usize = 200;
const DRAWN: usize = 2000;
/// A condition needs this many right boards in its control.
const CONTROLS: usize = 30;
/// Many conditions fit a smaller number of wrong boards by chance.
const WRONG_BOARDS: usize = 8;
const MOST_ROUNDS: usize = 6;

/// Adds what it can measure about the smallest wrong board.
pub fn examine(prober: &mut Prober<'_>, diagnosis: &mut Diagnosis) -> Result<(), Halt> {
    let Some(smallest) = smallest_wrong(prober)? else { return Ok(()) };
    let Some(answer) = prober.answer_alone(&smallest.case)? else { return Ok(()) };
    if answer != smallest.right {
        diagnosis.causes.push(finding(prober, smallest, answer)?);
    } else if let Some(dependence) = stale_state::explain(prober, &smallest)? {
        dependence.add_to(diagnosis);
    }
    Ok(())
}

/// The `smallest` wrong board gets this `answer` when it is alone.
fn finding(prober: &mut Prober<'_>, smallest: Observation, answer: i64) -> Result<Cause, Halt> {
    let size = smallest.case.len();
    let clue = clue::find(prober)?;
    let condition = controlled_condition(prober, size)?;

    let (headline, details) = describe(prober, size, condition.as_ref());
    let kind = match size {
        0 | 1 => CauseKind::WrongCount,
        2 => CauseKind::WrongJumps,
        3 if condition.is_some() => CauseKind::WrongJumps,
        _ => CauseKind::WrongSearch,
    };
    let mut cause = match clue {
        Some(clue) => Cause::new(kind, clue, format!("{headline} {details}")),
        None => Cause::new(kind, headline, details),
    };
    cause.example = wrong_count(&smallest.case, answer);
    Ok(cause.shown_by(vec![smallest.case]).about_case(0).may_be_memory_error())
}

/// Takes checkers from the smallest wrong board. When none can go, it tries the boards near it.
fn smallest_wrong(prober: &mut Prober<'_>) -> Result<Option<Observation>, Halt> {
    let mut explored_size = None;
    loop {
        let Some(smallest) = prober.wrong().next().cloned() else { return Ok(None) };
        let size = smallest.case.len();
        if explored_size == Some(size) {
            return Ok(Some(smallest));
        }
        if prober.ask_new(one_smaller(&smallest.case).collect(), prober.budget)? == 0 {
            let near = near_boards(prober, size).into_iter().take(ASKED).collect();
            prober.ask_new(near, prober.budget)?;
            let smaller = prober.wrong().flat_map(|seen| one_smaller(&seen.case));
            let smaller = smaller.filter(|case| prober.is_new(case)).take(ASKED).collect();
            prober.ask_new(smaller, prober.budget)?;
            explored_size = Some(size);
        }
    }
}

/// Finds a condition, tries it on new boards, and starts again if they refute it.
fn controlled_condition(prober: &mut Prober<'_>, size: usize) -> Result<Option<Condition>, Halt> {
    // Boards near the wrong ones share most properties. Ordinary boards show which of those is rare.
    let ordinary = clusters(prober, |case| case.len() == size);
    prober.ask_new(ordinary, prober.budget)?;
    for _ in 0..MOST_ROUNDS {
        let Some(condition) = Condition::find(&Evidence::of(&prober.observations, size)) else {
            break;
        };
        let holds = |case: &Case| condition.holds(&Facts::of(case));
        let (mut holding, mut controls): (Vec<Case>, Vec<Case>) =
            near_boards(prober, size).into_iter().partition(holds);
        controls.truncate(ASKED);
        holding.truncate(ASKED / 2);
        // The property may only be what it takes to show the bug with so few checkers.
        let larger = clusters(prober, |case| case.len() > size && !holds(case));
        for boards in [controls.clone(), holding, larger] {
            prober.ask_new(boards, prober.budget)?;
        }

        let evidence = Evidence::of(&prober.observations, size);
        if condition.fits(&evidence) {
            controls.retain(|case| !prober.is_new(case));
            let has_enough_wrong = size == 1 || evidence.wrong.len() >= WRONG_BOARDS;
            return Ok((has_enough_wrong && controls.len() >= CONTROLS).then_some(condition));
        }
    }
    Ok(None)
}

fn clusters(prober: &mut Prober<'_>, is_wanted: impl Fn(&Case) -> bool) -> Vec<Case> {
    (0..DRAWN).map(|_| probes::cluster(&mut prober.random)).filter(is_wanted).take(ASKED).collect()
}

/// Different boards, each one small change away from a wrong board of this size.
fn near_boards(prober: &mut Prober<'_>, size: usize) -> Vec<Case> {
    let wrong = prober.wrong().filter(|seen| seen.case.len() == size);
    let mut wrong: Vec<Case> = wrong.map(|seen| seen.case.clone()).collect();
    prober.random.shuffle(&mut wrong);
    let near = wrong.iter().cycle().take(DRAWN);
    probes::distinct(near.filter_map(|case| probes::near(&mut prober.random, case)).collect())
}

/// A headline about the boards of this size, and the numbers behind it.
fn describe(prober: &Prober<'_>, size: usize, condition: Option<&Condition>) -> (String, String) {
    let all = || prober.observations.iter().filter(|seen| seen.case.len() == size);
    let holds = |it: &Condition, seen: &Observation| it.holds(&Facts::of(&seen.case));
    // It would be no news that a solution misses moves only on boards that have some.
    let is_obvious =
        |it| all().all(|seen| seen.answer <= seen.right && holds(it, seen) == (seen.right > 0));
    let condition = condition.filter(|&it| !is_obvious(it));
    let such = Vec::from_iter(all().filter(|seen| condition.is_none_or(|it| holds(it, seen))));
    let wrong: Vec<&Observation> = such.iter().copied().filter(|seen| seen.is_wrong()).collect();

    let checkers = counted(size, "checker");
    let mistake = mistake(&wrong);
    let tried = counted(such.len(), "board");
    let failed = wrong.len();
    if let Some(Condition { words, .. }) = condition {
        let scope = format!("On the boards with {checkers} that we tried");
        let details =
            format!("That holds on {tried}, and it counted {mistake} on {failed} of them.");
        return (format!("{scope}, it was wrong only where {words}."), details);
    }
    let often = if failed == such.len() { "" } else { "sometimes " };
    (
        format!("On boards with {checkers}, it {often}counts {mistake}."),
        format!("It was tried on {tried} with {checkers}, and was wrong on {failed}."),
    )
}

/// These words follow "it counts".
fn mistake(wrong: &[&Observation]) -> String {
    let excess = |seen: &Observation| i128::from(seen.answer) - i128::from(seen.right);
    let first = excess(wrong[0]);
    let way = if first > 0 { "too many" } else { "too few" };
    if wrong.iter().any(|seen| excess(seen).signum() != first.signum()) {
        "too many or too few moves".to_owned()
    } else if let Ok(moves) = usize::try_from(first.abs())
        && wrong.iter().all(|seen| excess(seen) == first)
    {
        format!("{} {way}", counted(moves, "move"))
    } else {
        format!("{way} moves")
    }
}
