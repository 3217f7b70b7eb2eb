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

fn assert_every_count(level: Level, boards: &[Board], expected: &[u16]) {
    let each = |count: &dyn Fn(CellSet) -> u16| {
        boards.iter().map(|board| count(board.checkers())).collect()
    };
    let batch = |fewest_to_close| {
        let mut counts = vec![u16::MAX; boards.len()];
        count_at(level, fewest_to_close, boards, &mut counts);
        counts
    };
    let searches: [(_, Vec<u16>); 3] = [
        ("the flood of one board", each(&|checkers| flood_all_at(level, checkers))),
        ("the closure", batch(0)),
        ("single jumps and the queues", batch(usize::MAX)),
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
