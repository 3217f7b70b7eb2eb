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

fn check_checkers_and_holes(most: usize, sets: usize) {
    let boards: Vec<Board> =
        small_sets(most).into_iter().flat_map(|set| [set, !set]).map(Board::new).collect();
    assert_eq!(boards.len(), 2 * sets);
    assert_counts(&boards, reference_count);
}

#[test]
fn up_to_two_checkers_or_holes() {
    check_checkers_and_holes(2, 7_382);
}

#[test]
#[ignore = "slow: run with --release"]
fn up_to_three_checkers_or_holes() {
    check_checkers_and_holes(3, 295_362);
}

#[test]
#[ignore = "slow: run with --release"]
fn searches_agree_up_to_four_checkers() {
    let boards: Vec<Board> = small_sets(4).into_iter().map(Board::new).collect();
    assert_eq!(boards.len(), 8_790_772);
    assert_counts(&boards, |board| board.count_moves().into());
}
