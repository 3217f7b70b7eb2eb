//! Every nearly empty and every nearly full board.

use std::thread;

use super::*;
use crate::Move;
use crate::moves::FEWEST_TO_FLOOD;

/// Every set of at most `most` cells.
fn small_sets(most: usize) -> Vec<CellSet> {
    let mut sets = vec![CellSet::EMPTY];
    let mut next = 0;
    while let Some(&set) = sets.get(next).filter(|set| set.len() < most) {
        let earlier = CellSet::ALL.iter().take_while(|&cell| !set.contains(cell));
        sets.extend(earlier.map(|cell| set.with(cell)));
        next += 1;
    }
    sets
}

/// Holds the rays to the reference where that is quick enough, and the other searches to the rays.
fn check(most: usize, sets: usize, board_of: fn(CellSet) -> Board) {
    let boards: Vec<Board> = small_sets(most).into_iter().map(board_of).collect();
    assert_eq!(boards.len(), sets);
    for board in boards.iter().take(UP_TO_THREE) {
        assert_eq!(follow_each(board.checkers()), reference_count(board), "the rays, on\n{board}");
    }
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for share in boards.chunks(sets.div_ceil(threads)) {
            scope.spawn(move || {
                let counts: Vec<u16> = share.iter().map(assert_moves).collect();
                assert_counts_at(Level::new(), share, &counts);
                assert_wide_counts(share, &counts);
            });
        }
    });
}

/// Returns the number of moves by the rays.
fn assert_moves(board: &Board) -> u16 {
    let mut moves = board.moves();
    let mut count = 0;
    for origin in board.checkers() {
        for destination in by_rays(board, origin) {
            assert_eq!(moves.next(), Some(Move { origin, destination }), "on\n{board}");
            count += 1;
        }
    }
    assert_eq!(moves.next(), None, "on\n{board}");
    // With few checkers, `moves` uses the rays too.
    if board.checkers().len() < FEWEST_TO_FLOOD {
        assert_flooded_destinations(Level::new(), board);
    }
    count
}

const UP_TO_TWO: usize = 7_382;
const UP_TO_THREE: usize = 295_362;
const UP_TO_FOUR: usize = 8_790_772;

#[test]
fn up_to_two_checkers_or_holes() {
    check(2, UP_TO_TWO, Board::new);
    check(2, UP_TO_TWO, |holes| Board::new(!holes));
}

#[test]
#[ignore = "slow: run with --profile exhaustive"]
fn up_to_four_checkers() {
    check(4, UP_TO_FOUR, Board::new);
}

#[test]
#[ignore = "slow: run with --profile exhaustive"]
fn up_to_four_holes() {
    check(4, UP_TO_FOUR, |holes| Board::new(!holes));
}
