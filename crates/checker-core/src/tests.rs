//! Every search by itself, which the public API would choose between.

mod exhaustive;
mod levels;

use std::{vec, vec::Vec};

use fearless_simd::Level;

use crate::batch::count_at;
use crate::count::{flood_all_at, follow_each};
use crate::{Board, Cell, CellSet, destinations, jump};

fn reference_count(board: &Board) -> u16 {
    let plain: Vec<_> = board.checkers().iter().map(|cell| (cell.row(), cell.column())).collect();
    checker_reference::count_moves(&plain) as u16
}

/// A batch in 256 lanes, or one in 512.
type Batch = fn(Level, usize, &[Board], &mut [u16]);

/// It calls the library's own build of this search, because a second one would slow the tests down.
fn count_wide(_: Level, fewest_to_close: usize, boards: &[Board], counts: &mut [u16]) {
    let convert =
        |board: &Board| checker_core::CellSet::from_bits(board.checkers().bits()).unwrap();
    let boards = Vec::from_iter(boards.iter().map(convert).map(checker_core::Board::new));
    checker_core::count_moves_in_512_lanes(fewest_to_close, &boards, counts);
}

fn assert_every_count(level: Level, boards: &[Board], expected: &[u16]) {
    let each = |count: &dyn Fn(CellSet) -> u16| {
        boards.iter().map(|board| count(board.checkers())).collect()
    };
    let batch = |count: Batch, fewest_to_close| {
        let mut counts = vec![u16::MAX; boards.len()];
        count(level, fewest_to_close, boards, &mut counts);
        counts
    };
    let searches: [(_, Vec<u16>); 5] = [
        ("the flood of one board", each(&|checkers| flood_all_at(level, checkers))),
        ("the closure", batch(count_at, 0)),
        ("single jumps and the queues", batch(count_at, usize::MAX)),
        ("the closure in 512 lanes", batch(count_wide, 0)),
        ("single jumps and the queues in 512 lanes", batch(count_wide, usize::MAX)),
    ];
    for (search, counts) in searches {
        for ((board, count), expected) in boards.iter().zip(counts).zip(expected) {
            assert_eq!(count, *expected, "{search} at {level:?}, on\n{board}");
        }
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
