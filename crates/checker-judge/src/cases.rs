//! Cases, the boards that they make, and the answers to those.

use checker_core::{Board, Cell, count_moves_batch};

use crate::text::counted;

/// Checkers in the order in which an input lists them.
pub type Case = Vec<Cell>;

pub type Answers = Vec<u16>;

pub fn board_of(case: &[Cell]) -> Board {
    case.iter().copied().collect()
}

/// The true answers.
pub fn solve(cases: &[Case]) -> Answers {
    answers_to(&Vec::from_iter(cases.iter().map(|case| board_of(case))))
}

pub fn answers_to(boards: &[Board]) -> Answers {
    let mut answers = vec![0; boards.len()];
    count_moves_batch(boards, &mut answers);
    answers
}

pub fn checkers_in(cases: &[Case]) -> usize {
    cases.iter().map(Vec::len).sum()
}

/// `2 cases and 5 checkers`.
pub fn size_in_words(cases: &[Case]) -> String {
    format!("{} and {}", counted(cases.len(), "case"), counted(checkers_in(cases), "checker"))
}

/// The most independent loops among one checker's jumps. Each about doubles its paths.
pub fn loops(board: Board) -> usize {
    let loops_from = |origin: Cell| {
        let others = board.checkers().without(origin);
        let destinations = board.destinations(origin);
        let jumps_from = |cell| Board::new(others.with(cell)).jumps(cell).len();
        destinations.with(origin).iter().map(jumps_from).sum::<usize>() / 2 - destinations.len()
    };
    board.checkers().iter().map(loops_from).max().unwrap_or(0)
}

/// Whether it has too many paths for a search that follows each. The most loops possible is 36.
pub fn is_lattice(board: Board) -> bool {
    loops(board) >= 28
}
