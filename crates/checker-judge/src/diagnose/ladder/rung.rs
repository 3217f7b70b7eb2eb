//! The kinds of board, from the simplest up.

use std::collections::HashSet;
use std::iter;

use checker_core::{Cell, CellSet, Direction};

use super::facts::{longest_chain, ray};
use crate::cases::{Case, board_of, loops};
use crate::cause_kind::CauseKind;
use crate::diagnose::probes::{self, FEW_CHECKERS};
use crate::generate::{Random, Shape, random_cases};

/// The most boards that are drawn in search of one rung's sample.
const MOST_DRAWS: usize = 3000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    /// The contest has no such board, so only the user's own data can bring one.
    Empty,
    OneChecker,
    TwoCheckers,
    ThreeOnALine,
    SeveralLines,
    Chain,
    TwoWays,
    Large,
}
use Rung::*;

impl Rung {
    pub const ALL: [Self; 7] =
        [OneChecker, TwoCheckers, ThreeOnALine, SeveralLines, Chain, TwoWays, Large];

    /// The most that the board demands of a solution.
    pub fn of(case: &[Cell]) -> Self {
        let board = board_of(case);
        match case.len() {
            0 => Empty,
            1 => OneChecker,
            2 => TwoCheckers,
            count if count > FEW_CHECKERS => Large,
            _ if loops(board) > 0 => TwoWays,
            _ if longest_chain(board) > 1 => Chain,
            3 if is_one_line(board.checkers()) => ThreeOnALine,
            _ => SeveralLines,
        }
    }

    /// A few hundred different boards at most, so that a slow solution can answer all rungs.
    pub fn sample(self, random: &mut Random) -> Vec<Case> {
        let (count, mut boards) = match self {
            Empty => (0, Vec::new()),
            OneChecker => (Cell::COUNT, Vec::from_iter(CellSet::ALL.iter().map(|cell| vec![cell]))),
            TwoCheckers => (300, probes::pairs(random)),
            ThreeOnALine => (200, (0..MOST_DRAWS).filter_map(|_| jump_and_third(random)).collect()),
            SeveralLines | Chain | TwoWays => (100, small_boards(random)),
            Large => (100, probes::light(random, 4)),
        };
        random.shuffle(&mut boards);
        let mut seen = HashSet::new();
        let is_wanted = |case: &Case| Self::of(case) == self && seen.insert(board_of(case));
        boards.into_iter().filter(is_wanted).take(count).collect()
    }

    pub fn kind(self) -> CauseKind {
        match self {
            Empty | OneChecker => CauseKind::WrongCount,
            TwoCheckers | ThreeOnALine => CauseKind::WrongJumps,
            SeveralLines | Chain | TwoWays | Large => CauseKind::WrongSearch,
        }
    }

    /// These words follow "boards with".
    pub fn boards(self) -> &'static str {
        match self {
            Empty => "no checkers",
            OneChecker => "one checker",
            TwoCheckers => "two checkers",
            ThreeOnALine => "three checkers on one line",
            SeveralLines => "a few checkers and only single jumps",
            Chain => "a move of two jumps or more",
            TwoWays => "two different ways to one cell",
            Large => "many checkers",
        }
    }
}

fn is_one_line(checkers: CellSet) -> bool {
    let reaches_all = |from: Cell, direction| {
        checkers.without(from).iter().all(|other| ray(from, direction).any(|cell| cell == other))
    };
    checkers
        .first()
        .is_some_and(|first| Direction::ALL.into_iter().any(|way| reaches_all(first, way)))
}

/// A mover, its pivot, and a third checker on the way or just beyond it.
fn jump_and_third(random: &mut Random) -> Option<Case> {
    let mover = Cell::from_index(random.below(Cell::COUNT))?;
    let line: Case = iter::once(mover).chain(ray(mover, Direction::ALL[random.below(6)])).collect();
    let pivot = random.within(&(1..=6));
    let third = random.within(&(1..=2 * pivot + 1));
    let mut case = vec![mover, *line.get(pivot)?, *line.get(third)?];
    random.shuffle(&mut case);
    (third != pivot && 2 * pivot < line.len()).then_some(case)
}

/// Checkers close together, and a few that are far apart.
fn small_boards(random: &mut Random) -> Vec<Case> {
    let mut boards = random_cases(random, MOST_DRAWS / 10, Shape::Lines, 3..=FEW_CHECKERS);
    boards.extend((0..MOST_DRAWS / 2).map(|_| probes::cluster(random)));
    boards
}
