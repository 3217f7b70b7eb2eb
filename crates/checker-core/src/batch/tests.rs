//! A checker that is needlessly marked hard costs only time, so no test of counts would notice.

use std::vec::Vec;

use super::*;
use crate::jump::{destinations, landings};
use crate::{Cell, CellSet};

/// Marks 64 random boards at a time, and compares each cell with `is_hard` of its checker.
fn assert_marks(
    mark: impl Fn(&PerCell<u64>, &mut PerCell<u64>),
    is_hard: impl Fn(CellSet, Cell) -> bool,
) {
    let mut random = fastrand::Rng::with_seed(3);
    for one_in in [2, 3, 4, 5, 6, 8, 12] {
        let random_board = |_| CellSet::ALL.iter().filter(|_| random.u8(..one_in) == 0).collect();
        let boards: Vec<CellSet> = (0..64).map(random_board).collect();
        let lanes = |has: &dyn Fn(CellSet) -> bool| {
            (0..64).map(|lane| u64::from(has(boards[lane])) << lane).sum()
        };
        let mut empty = [0; _];
        let mut marked = [0; _];
        for cell in CellSet::ALL {
            empty[cell.index()] = lanes(&|board| !board.contains(cell));
        }
        mark(&empty, &mut marked);
        for cell in CellSet::ALL {
            let expected: u64 = lanes(&|board| board.contains(cell) && is_hard(board, cell));
            assert_eq!(marked[cell.index()] & !empty[cell.index()], expected, "{cell}");
        }
    }
}

#[test]
fn after_a_closure_exactly_those_whose_lifting_changes_a_jump_are_hard() {
    let mark = |empty: &_, marked: &mut _| {
        for class in &CLASSES {
            hard::mark(class, &Closure::new(class, empty, &mut [[0; _]; _]), empty, marked);
        }
    };
    assert_marks(mark, |board, origin| {
        let reached = destinations(board, origin);
        reached.iter().any(|cell| {
            let lifted = landings(board.without(origin), cell);
            !landings(board, cell).is_subset(lifted) || !lifted.is_subset(reached.with(origin))
        })
    });
}

#[test]
fn on_a_sparse_board_exactly_those_that_jump_twice_are_hard() {
    let mark = |empty: &_, marked: &mut _| {
        for class in &CLASSES {
            sparse::count(class, empty, marked, &mut Tally::new(0), &mut [0; 256]);
        }
    };
    assert_marks(mark, |board, origin| {
        landings(board, origin).iter().any(|cell| !landings(board, cell).is_empty())
    });
}
