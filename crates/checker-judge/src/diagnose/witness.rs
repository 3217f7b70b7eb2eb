//! The move that a fault loses, or the jump that it allows, on a small board.

use std::cmp::Ordering;

use checker_core::{Cell, Point};

use super::probes::FEW_CHECKERS;
use crate::budget::Budget;
use crate::cases::{Case, board_of};
use crate::cause_kind::CauseKind;
use crate::fault_model::{OnGrid, Rules};
use crate::solution::Halt;

/// How many boards that show the fault are shrunk, in search of the smallest.
const TRIES: usize = 8;

pub struct Witness {
    pub checkers: Case,
    /// The shortest move that the fault loses, and the shortest that it adds.
    lost: Option<Vec<Point>>,
    extra: Option<Vec<Point>>,
    /// The start cell of a counted move that ends on the same cell as the lost one.
    other_start: Option<Point>,
}

/// `faulty` is `without` with one more fault. Of equally small boards that are `wanted`, the
/// earliest is taken. `None` for a fault that only miscounts.
pub fn witness<'a>(
    faulty: &Rules,
    without: &Rules,
    boards: impl Iterator<Item = &'a Case>,
    wanted: impl Fn(&[Cell]) -> bool,
    budget: Budget<'_>,
) -> Result<Option<Witness>, Halt> {
    let truth = Rules::with([]);
    let on = |checkers: &[Cell]| {
        if faulty.predict(checkers)? == without.predict(checkers)? || !wanted(checkers) {
            return None;
        }
        let made = faulty.moves(checkers)?;
        let before = without.moves(checkers)?;
        let legal = truth.moves(checkers)?;
        let has = |moves: &[Vec<Point>], path: &Vec<Point>| {
            moves.iter().any(|other| (other.first(), other.last()) == (path.first(), path.last()))
        };
        // A path back to the start cell is never shown. We see only a count, and the solution
        // may have counted that cell without any jump.
        let shortest = |paths: Vec<&Vec<Point>>| {
            let moves = paths.into_iter().filter(|path| path.first() != path.last());
            moves.min_by_key(|path| path.len()).cloned()
        };
        let lost = legal.iter().filter(|path| has(&before, path) && !has(&made, path));
        let extra = made.iter().filter(|path| !has(&before, path) && !has(&legal, path));
        let lost = shortest(lost.collect());
        let extra = shortest(extra.collect());
        let lost_end = lost.as_ref().and_then(|path| path.last());
        let other = legal.iter().find(|path| path.last() == lost_end && has(&made, path));
        let other_start = other.map(|path| path[0]);
        let shows_a_move = lost.is_some() || extra.is_some();
        shows_a_move.then(|| Witness { checkers: checkers.to_vec(), lost, extra, other_start })
    };
    let mut small = Vec::new();
    for case in budget.first_few(TRIES, boards, |case| on(case).is_some())? {
        small.push(shrunk(case, |case| on(case).is_some(), budget)?);
    }
    Ok(small.into_iter().min_by_key(Vec::len).and_then(|case| on(&case)))
}

/// The board without each of its checkers in turn. The last checker always stays.
pub fn one_smaller(case: &[Cell]) -> impl Iterator<Item = Case> {
    let without = |index: usize| [&case[..index], &case[index + 1..]].concat();
    (0..case.len()).map(without).filter(|smaller| !smaller.is_empty())
}

/// Removes checkers for as long as the board `shows` something.
pub fn shrunk(
    case: &[Cell],
    shows: impl Fn(&[Cell]) -> bool,
    budget: Budget<'_>,
) -> Result<Case, Halt> {
    match budget.first_few(1, one_smaller(case), |smaller| shows(smaller))?.first() {
        Some(smaller) => shrunk(smaller, shows, budget),
        None => Ok(case.to_vec()),
    }
}

/// `checkers on 5,1 and 5,7`. Commas between the cells would be hard to tell from those in them.
pub fn checkers_on(case: &[Cell]) -> String {
    let cells = Vec::from_iter(case.iter().map(|&cell| cell.point().label())).join(" and ");
    match case.len() {
        0 => "no checkers".to_owned(),
        1 => format!("a checker on {cells}"),
        _ => format!("checkers on {cells}"),
    }
}

/// An example that is true whatever the bug is. A long list of cells would help no one.
pub fn wrong_count(case: &[Cell], answer: i64) -> Option<String> {
    let board = checkers_on(case);
    let right = board_of(case).count_moves();
    let sentence = format!("With {board}, the answer is {right}, but it prints {answer}.");
    (case.len() <= FEW_CHECKERS).then_some(sentence)
}

impl Witness {
    /// We see only the `answer` that the solution prints for this board. So a move is called missed
    /// only if that is too low, and illegal only if it is too high.
    pub fn sentence(&self, kind: CauseKind, answer: i64) -> Option<String> {
        let arrows =
            |path: &[Point]| Vec::from_iter(path.iter().map(|point| point.label())).join(" -> ");
        let mistake = match answer.cmp(&board_of(&self.checkers).count_moves().into()) {
            Ordering::Equal => return None,
            // Which of the two moves it loses depends on its order, and no count shows that.
            Ordering::Less if kind == CauseKind::DestinationsMerged => {
                let lost = self.lost.as_ref()?;
                let [one, other, end] =
                    [self.other_start?, lost[0], *lost.last()?].map(|point| point.label());
                format!(
                    "counts the cell {end} only once, but the checkers on {one} and {other} both reach it"
                )
            }
            Ordering::Less => format!("misses the move {}", arrows(self.lost.as_ref()?)),
            Ordering::Greater => match &self.extra.as_ref()?[..] {
                path @ [_, _] => format!("makes the illegal move {}", arrows(path)),
                path => format!(
                    "makes the illegal jump {}, after {}",
                    arrows(&path[path.len() - 2..]),
                    arrows(&path[..path.len() - 1])
                ),
            },
        };
        Some(format!("With {}, it {mistake}.", checkers_on(&self.checkers)))
    }
}
