//! Every nearly empty and every nearly full board.

use super::*;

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

/// Holds the other searches to the rays, and the rays to the reference where that is quick enough.
fn check(most: usize, sets: usize, board_of: fn(CellSet) -> Board) {
    let boards: Vec<Board> = small_sets(most).into_iter().map(board_of).collect();
    assert_eq!(boards.len(), sets);
    let by_rays: Vec<u16> = boards.iter().map(|board| follow_each(board.checkers())).collect();
    for (board, &count) in boards.iter().zip(&by_rays).take(UP_TO_THREE) {
        assert_eq!(count, reference_count(board), "the rays, on\n{board}");
    }
    for (board, &count) in boards.iter().zip(&by_rays) {
        assert_eq!(board.moves().count(), count.into(), "the list of moves, on\n{board}");
    }
    assert_every_search(Level::new(), &boards, &by_rays);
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
#[ignore = "slow: run with --release"]
fn up_to_four_checkers() {
    check(4, UP_TO_FOUR, Board::new);
}

#[test]
#[ignore = "slow: run with --release"]
fn up_to_four_holes() {
    check(4, UP_TO_FOUR, |holes| Board::new(!holes));
}
