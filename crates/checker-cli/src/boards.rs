//! Cases, the boards that they make, and the answers to those.

use checker_core::{Board, Cell, count_moves_batch};

/// Checkers in the order in which an input lists them.
pub type Case = Vec<Cell>;

pub type Answers = Vec<u16>;

pub fn boards_of(cases: &[Case]) -> Vec<Board> {
    cases.iter().map(|case| case.iter().copied().collect()).collect()
}

pub fn answers_to(boards: &[Board]) -> Answers {
    let mut answers = vec![0; boards.len()];
    count_moves_batch(boards, &mut answers);
    answers
}
