//! A position, and the questions that can be asked of it.

use crate::{Cell, CellSet, Path, Paths, count, jump};

/// A position: the cells that hold a checker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(CellSet);

impl Board {
    /// The board without checkers.
    pub const EMPTY: Self = Self(CellSet::EMPTY);

    /// The most moves that any board has.
    ///
    /// A checker stays in one of four classes, of 37, 28, 28 and 28 cells. With `p` checkers, a
    /// class of `s` cells gives at most `p·(s − p)` moves, and some boards reach that in all four.
    pub const MAX_MOVES: u16 = 930;

    /// The board with a checker on each of these cells.
    pub const fn new(checkers: CellSet) -> Self {
        Self(checkers)
    }

    /// The cells that hold a checker.
    pub const fn checkers(self) -> CellSet {
        self.0
    }

    /// The number of different moves: the problem's answer.
    ///
    /// For many boards, [`count_moves_batch`](crate::count_moves_batch) is faster.
    pub fn count_moves(self) -> u16 {
        count::count_moves(self.0)
    }

    /// Where the checker on `origin` can end a move. Empty if `origin` holds no checker.
    pub fn destinations(self, origin: Cell) -> CellSet {
        if self.0.contains(origin) {
            jump::destinations(self.0.without(origin), origin)
        } else {
            CellSet::EMPTY
        }
    }

    /// A path of fewest jumps to each of the [`destinations`](Self::destinations), shortest first.
    pub fn paths(self, origin: Cell) -> Paths {
        Paths::new(self.0, origin)
    }

    /// A path of fewest jumps from `origin` to `destination`, if that is a move.
    pub fn path(self, origin: Cell, destination: Cell) -> Option<Path> {
        self.paths(origin).find(|path| path.destination() == destination)
    }
}

impl FromIterator<Cell> for Board {
    fn from_iter<I: IntoIterator<Item = Cell>>(checkers: I) -> Self {
        Self(checkers.into_iter().collect())
    }
}
