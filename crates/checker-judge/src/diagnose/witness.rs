//! The move that a fault loses, or the jump that it allows, on a small board.

use std::fmt;

use checker_core::{Cell, Point};

use crate::cases::Case;
use crate::fault_model::{OnGrid, Rules};

/// How many boards that show the fault are shrunk, in search of the smallest.
const TRIES: usize = 8;

pub struct Witness {
    pub checkers: Case,
    path: Vec<Point>,
    is_lost: bool,
}

/// `faulty` is `without` with one more fault. Of equally small boards that are `wanted`, the
/// earliest is taken. `None` for a fault that only miscounts.
pub fn witness<'a>(
    faulty: &Rules,
    without: &Rules,
    boards: impl Iterator<Item = &'a Case>,
    wanted: impl Fn(&[Cell]) -> bool,
) -> Option<Witness> {
    let truth = Rules::with([]);
    let on = |checkers: &[Cell]| {
        if faulty.predict(checkers)? == without.predict(checkers)? || !wanted(checkers) {
            return None;
        }
        let (made, before, legal) =
            (faulty.moves(checkers)?, without.moves(checkers)?, truth.moves(checkers)?);
        let has = |moves: &[Vec<Point>], path: &Vec<Point>| {
            moves.iter().any(|other| (other.first(), other.last()) == (path.first(), path.last()))
        };
        let lost = legal
            .iter()
            .filter(|path| has(&before, path) && !has(&made, path))
            .map(|path| (path, true));
        let extra = made
            .iter()
            .filter(|path| !has(&before, path) && !has(&legal, path))
            .map(|path| (path, false));
        let (path, is_lost) = lost.chain(extra).min_by_key(|(path, _)| path.len())?;
        Some(Witness { checkers: checkers.to_vec(), path: path.clone(), is_lost })
    };
    let small = boards.filter(|case| on(case).is_some()).take(TRIES);
    on(&small.map(|case| shrunk(case, |case| on(case).is_some())).min_by_key(Vec::len)?)
}

/// The board without each of its checkers in turn. The last checker always stays.
pub fn one_smaller(case: &[Cell]) -> impl Iterator<Item = Case> {
    let without = |index: usize| [&case[..index], &case[index + 1..]].concat();
    (0..case.len()).map(without).filter(|smaller| !smaller.is_empty())
}

/// Removes checkers for as long as the board `shows` something.
pub fn shrunk(case: &[Cell], shows: impl Fn(&[Cell]) -> bool) -> Case {
    let smaller = one_smaller(case).find(|smaller| shows(smaller));
    smaller.map_or_else(|| case.to_vec(), |smaller| shrunk(&smaller, shows))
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

impl fmt::Display for Witness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrows =
            |path: &[Point]| Vec::from_iter(path.iter().map(|point| point.label())).join(" -> ");
        write!(f, "With {}, it ", checkers_on(&self.checkers))?;
        match self.path.len() {
            _ if self.is_lost => write!(f, "misses the move {}.", arrows(&self.path)),
            2 => write!(f, "makes the illegal move {}.", arrows(&self.path)),
            stops => write!(
                f,
                "makes the illegal jump {}, after {}.",
                arrows(&self.path[stops - 2..]),
                arrows(&self.path[..stops - 1])
            ),
        }
    }
}
