//! A position, and the questions that can be asked of it.

use core::fmt;

use crate::{Cell, CellSet, Move, MoveError, Moves, Path, Paths, count, jump};

/// A position: the cells that hold a checker.
///
/// It displays as the star, in 17 lines, and parses from that picture. Boards are ordered as their
/// [`CellSet`]s are.
///
/// ```
/// use checker_core::{Board, Cell};
///
/// let board = Board::from_iter([Cell::new(5, 1)?, Cell::new(5, 3)?]);
/// assert_eq!(board.to_string().lines().nth(4), Some("o . o . . . . . . . . . ."));
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    ///
    /// ```
    /// use checker_core::{Board, Cell};
    ///
    /// let (left, right) = (Cell::new(9, 4)?, Cell::new(9, 6)?);
    /// let board = Board::from_iter([left, right]);
    /// assert_eq!(board.count_moves(), 2);
    /// # Ok::<(), checker_core::CellError>(())
    /// ```
    pub fn count_moves(self) -> u16 {
        count::count_moves(self.0)
    }

    /// Every move, by origin and then by destination, both in reading order.
    ///
    /// ```
    /// use checker_core::{Board, Cell};
    ///
    /// let (left, right) = (Cell::new(9, 4)?, Cell::new(9, 6)?);
    /// let board = Board::from_iter([left, right]);
    /// assert!(board.moves().map(|found| found.origin).eq([left, right]));
    /// # Ok::<(), checker_core::CellError>(())
    /// ```
    #[inline]
    pub fn moves(self) -> Moves {
        Moves::new(self.0)
    }

    /// The board after a move.
    ///
    /// ```
    /// use checker_core::{Board, Cell};
    ///
    /// let (left, right) = (Cell::new(9, 4)?, Cell::new(9, 6)?);
    /// let board = Board::from_iter([left, right]);
    /// let after = board.play(board.moves().next().unwrap())?;
    /// assert_eq!(after, Board::from_iter([right, Cell::new(9, 8)?]));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is not one of the board's [`moves`](Self::moves).
    pub fn play(self, Move { origin, destination }: Move) -> Result<Self, MoveError> {
        if !self.0.contains(origin) {
            Err(MoveError::NoChecker)
        } else if self.0.contains(destination) {
            Err(MoveError::Occupied)
        } else if !self.destinations(origin).contains(destination) {
            Err(MoveError::Unreachable)
        } else {
            Ok(Self(self.0.without(origin).with(destination)))
        }
    }

    /// Where the checker on `origin` can land with one jump. Empty if `origin` holds no checker.
    ///
    /// ```
    /// use checker_core::{Board, Cell};
    ///
    /// let origin = Cell::new(9, 1)?;
    /// let board = Board::from_iter([origin, Cell::new(9, 2)?, Cell::new(9, 4)?]);
    /// assert_eq!(board.jumps(origin), Cell::new(9, 3)?.into());
    /// # Ok::<(), checker_core::CellError>(())
    /// ```
    pub fn jumps(self, origin: Cell) -> CellSet {
        if self.0.contains(origin) { jump::landings(self.0, origin) } else { CellSet::EMPTY }
    }

    /// Where the checker on `origin` can end a move. Empty if `origin` holds no checker.
    ///
    /// ```
    /// use checker_core::{Board, Cell};
    ///
    /// let origin = Cell::new(9, 1)?;
    /// let board = Board::from_iter([origin, Cell::new(9, 2)?, Cell::new(9, 4)?]);
    /// assert!(board.destinations(origin).iter().map(Cell::column).eq([3, 5]));
    /// # Ok::<(), checker_core::CellError>(())
    /// ```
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
    ///
    /// ```
    /// use checker_core::{Board, Cell};
    ///
    /// let origin = Cell::new(9, 1)?;
    /// let board = Board::from_iter([origin, Cell::new(9, 2)?, Cell::new(9, 4)?]);
    /// assert_eq!(board.path(origin, Cell::new(9, 5)?).unwrap().jumps(), 2);
    /// assert_eq!(board.path(origin, Cell::new(9, 6)?), None);
    /// # Ok::<(), checker_core::CellError>(())
    /// ```
    pub fn path(self, origin: Cell, destination: Cell) -> Option<Path> {
        self.paths(origin).find(|path| path.destination() == destination)
    }
}

impl From<CellSet> for Board {
    fn from(checkers: CellSet) -> Self {
        Self(checkers)
    }
}

impl FromIterator<Cell> for Board {
    fn from_iter<I: IntoIterator<Item = Cell>>(checkers: I) -> Self {
        Self(checkers.into_iter().collect())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.draw(f)
    }
}
