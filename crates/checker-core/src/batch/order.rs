//! Grouping like boards. A vector takes as many rounds as its fullest lane has checkers.

use crate::class::MAX_CELLS;
use crate::{Board, CellSet};

/// How many boards are sorted together.
pub(super) const WINDOW: usize = 4096;

/// Room for the indices of one window.
pub(super) struct Order([u16; WINDOW]);

impl Order {
    #[inline(always)]
    pub fn new() -> Self {
        Self([0; _])
    }

    /// The indices of the boards that have checkers in `class`, fewest first, by counting sort.
    #[inline(always)]
    pub fn by_checkers_in(&mut self, class: CellSet, boards: &[Board]) -> &[u16] {
        let checkers = |board: &Board| (board.checkers() & class).len();
        let mut places = [0; MAX_CELLS + 1];
        for board in boards {
            places[checkers(board)] += 1;
        }
        let without_checkers = places[0];
        let mut before = 0;
        for place in &mut places {
            (*place, before) = (before, before + *place);
        }
        for (index, board) in boards.iter().enumerate() {
            let place = &mut places[checkers(board)];
            self.0[*place] = index as u16;
            *place += 1;
        }
        &self.0[without_checkers..boards.len()]
    }
}
