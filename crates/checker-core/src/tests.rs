//! Every search by itself, which the public API would choose between.

mod exhaustive;
mod levels;

use std::{format, vec, vec::Vec};

use fearless_simd::Level;

use crate::batch::count_at;
use crate::count::{flood_all_at, follow_each};
use crate::{Board, Cell, CellSet, destinations, jump};

fn reference_count(board: &Board) -> u16 {
    let plain: Vec<_> = board.checkers().iter().map(|cell| (cell.row(), cell.column())).collect();
    checker_reference::count_moves(&plain) as u16
}

/// The two searches of a batch, each with the `fewest_to_close` that gives it every board.
const BATCH_SEARCHES: [(&str, usize); 2] =
    [("the closure", 0), ("single jumps and the queues", usize::MAX)];

/// It calls the library's own build of this search, because a second one would slow the tests down.
fn count_wide(fewest_to_close: usize, boards: &[Board], counts: &mut [u16]) {
    let convert =
        |board: &Board| checker_core::CellSet::from_bits(board.checkers().bits()).unwrap();
    let boards = Vec::from_iter(boards.iter().map(convert).map(checker_core::Board::new));
    checker_core::Width::Lanes512.count_moves_with(fewest_to_close, &boards, counts);
}

/// The searches that have a build for each level: the flood of one board, and 256 lanes.
fn assert_counts_at(level: Level, boards: &[Board], expected: &[u16]) {
    let counts = Vec::from_iter(boards.iter().map(|board| flood_all_at(level, board.checkers())));
    assert_counts(&format!("the flood of one board at {level:?}"), boards, &counts, expected);
    for (search, fewest_to_close) in BATCH_SEARCHES {
        let mut counts = vec![u16::MAX; boards.len()];
        count_at(level, fewest_to_close, boards, &mut counts);
        assert_counts(&format!("{search} in 256 lanes at {level:?}"), boards, &counts, expected);
    }
}

fn assert_wide_counts(boards: &[Board], expected: &[u16]) {
    for (search, fewest_to_close) in BATCH_SEARCHES {
        let mut counts = vec![u16::MAX; boards.len()];
        count_wide(fewest_to_close, boards, &mut counts);
        assert_counts(&format!("{search} in 512 lanes"), boards, &counts, expected);
    }
}

fn assert_counts(search: &str, boards: &[Board], counts: &[u16], expected: &[u16]) {
    for ((board, count), expected) in boards.iter().zip(counts).zip(expected) {
        assert_eq!(count, expected, "{search}, on\n{board}");
    }
}

fn by_rays(board: &Board, origin: Cell) -> CellSet {
    jump::destinations(board.checkers().without(origin), origin)
}

fn assert_flooded_destinations(level: Level, board: &Board) {
    let mut expected = [CellSet::EMPTY; _];
    for origin in board.checkers() {
        expected[origin.index()] = by_rays(board, origin);
    }
    assert_eq!(destinations::flood_at(level, board.checkers()), expected, "{level:?}, on\n{board}");
}
