//! What a board holds, in the terms that a condition can name.

use std::iter;

use checker_core::{Board, Cell, CellSet, Direction};

use crate::cases::board_of;

pub struct Facts {
    pub board: Board,
    pub answer: usize,
    pub longest_chain: usize,
    /// The most destinations of one checker.
    pub most_destinations: usize,
    pub attempts: Vec<Attempt>,
}

/// A jump that a solution has to allow or refuse: one checker over another on its line.
pub struct Attempt {
    pub from: Cell,
    pub pivot: Cell,
    /// All cells of the jump that are on the board, with both of its ends.
    pub way: CellSet,
    /// An index into [`Direction::ALL`].
    pub direction: usize,
    /// To the pivot, in cells.
    pub distance: usize,
    /// `None` off the board.
    pub landing: Option<Cell>,
    /// How far away the other checkers in that direction are.
    pub others: Vec<usize>,
}

impl Facts {
    pub fn of(case: &[Cell]) -> Self {
        let board = board_of(case);
        let mut attempts = Vec::new();
        for (&from, direction) in case.iter().flat_map(|from| iter::repeat(from).zip(0..6)) {
            let line: Vec<Cell> = ray(from, Direction::ALL[direction]).collect();
            let taken =
                || (1..=line.len()).filter(|&away| board.checkers().contains(line[away - 1]));
            attempts.extend(taken().map(|distance| Attempt {
                from,
                pivot: line[distance - 1],
                way: CellSet::from_iter(line.iter().copied().take(2 * distance)).with(from),
                direction,
                distance,
                landing: line.get(2 * distance - 1).copied(),
                others: taken().filter(|&away| away != distance).collect(),
            }));
        }
        let destinations = || case.iter().map(|&origin| board.destinations(origin).len());
        Self {
            board,
            answer: destinations().sum(),
            longest_chain: longest_chain(board),
            most_destinations: destinations().max().unwrap_or(0),
            attempts,
        }
    }
}

/// The cells in one direction, from the neighbour to the edge.
pub fn ray(from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    iter::successors(from.neighbor(direction), move |cell| cell.neighbor(direction))
}

/// The most jumps that any move needs.
pub fn longest_chain(board: Board) -> usize {
    let paths = board.checkers().iter().filter_map(|origin| board.paths(origin).last());
    paths.map(|path| path.jumps()).max().unwrap_or(0)
}
