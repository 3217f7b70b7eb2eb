//! Moves as values: listing them, and why one cannot be played.

use core::fmt;
use core::iter::FusedIterator;

use crate::destinations::{self, Destinations};
use crate::path::MAX_DESTINATIONS;
use crate::{Cell, CellSet, Cells, Path, jump, level};

/// With fewer checkers than this, following each one costs less than listing what a flood found.
pub(crate) const FEWEST_TO_FLOOD: usize = 13;

/// One checker's move, whatever its path. It displays as `9 4 -> 9 8`, and parses from that.
///
/// ```
/// use checker_core::{Board, Cell, Move};
///
/// let board = Board::from_iter([Cell::new(9, 4)?, Cell::new(9, 6)?]);
/// let jump = Move { origin: Cell::new(9, 4)?, destination: Cell::new(9, 8)? };
/// assert_eq!(board.moves().next(), Some(jump));
/// assert_eq!(jump.to_string(), "9 4 -> 9 8");
/// assert_eq!("9 4 -> 9 8".parse(), Ok(jump));
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the checker stands before the move.
    pub origin: Cell,
    /// Where it stands afterwards.
    pub destination: Cell,
}

impl From<Path> for Move {
    fn from(path: Path) -> Self {
        Self { origin: path.origin(), destination: path.destination() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.origin, self.destination)
    }
}

/// A board's moves, by origin and then by destination. Made by [`Board::moves`](crate::Board::moves).
///
/// ```
/// use checker_core::{Board, Cell};
///
/// let board = Board::from_iter([Cell::new(9, 4)?, Cell::new(9, 6)?]);
/// let columns: Vec<u8> = board.moves().map(|found| found.destination.column()).collect();
/// assert_eq!(columns, [8, 2]);
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone)]
pub struct Moves {
    checkers: CellSet,
    /// `None` on a sparse board, where each checker is followed when its turn comes.
    flooded: Option<Destinations>,
    later_origins: Cells,
    origin: Cell,
    destinations: Cells,
}

impl Moves {
    #[inline]
    pub(crate) fn new(checkers: CellSet) -> Self {
        let is_crowded = checkers.len() >= FEWEST_TO_FLOOD;
        Self {
            checkers,
            flooded: is_crowded.then(|| destinations::flood_at(level::best(), checkers)),
            later_origins: checkers.iter(),
            origin: Cell::FIRST,
            destinations: CellSet::EMPTY.iter(),
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(destination) = self.destinations.next() {
                return Some(Move { origin: self.origin, destination });
            }
            self.origin = self.later_origins.next()?;
            let destinations = match &self.flooded {
                Some(flooded) => flooded[self.origin.index()],
                None => jump::destinations(self.checkers.without(self.origin), self.origin),
            };
            self.destinations = destinations.iter();
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let known = self.destinations.len();
        let later = self.later_origins.clone();
        match &self.flooded {
            Some(flooded) => {
                let left = known + later.map(|origin| flooded[origin.index()].len()).sum::<usize>();
                (left, Some(left))
            }
            None => (known, Some(known + later.len() * MAX_DESTINATIONS)),
        }
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl FusedIterator for Moves {}

/// Why [`Board::play`](crate::Board::play) refused a move.
///
/// ```
/// use checker_core::{Board, Cell, Move, MoveError};
///
/// let jump = Move { origin: Cell::new(9, 4)?, destination: Cell::new(9, 8)? };
/// assert_eq!(Board::EMPTY.play(jump), Err(MoveError::NoChecker));
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The origin holds no checker.
    NoChecker,
    /// The destination holds a checker, which may be the mover.
    Occupied,
    /// No chain of jumps leads to the destination.
    Unreachable,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoChecker => "the origin holds no checker",
            Self::Occupied => "the destination holds a checker",
            Self::Unreachable => "no chain of jumps leads to the destination",
        })
    }
}

impl core::error::Error for MoveError {}
