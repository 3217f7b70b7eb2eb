//! Shortest jump paths, by breadth-first search.

use core::fmt;
use core::iter::FusedIterator;

use crate::ranking::MAX_CELLS;
use crate::{Cell, CellSet, jump};

/// A checker can reach at most the other cells of its class.
pub(crate) const MAX_DESTINATIONS: usize = MAX_CELLS - 1;

/// The cells that a checker stands on during one move.
///
/// ```
/// use checker_core::{Board, Cell};
///
/// let origin = Cell::new(9, 1)?;
/// let board = Board::from_iter([origin, Cell::new(9, 2)?, Cell::new(9, 4)?]);
/// let path = board.path(origin, Cell::new(9, 5)?).unwrap();
/// assert!(path.cells().iter().map(|cell| cell.column()).eq([1, 3, 5]));
/// assert!(path.pivots().map(Cell::column).eq([2, 4]));
/// assert_eq!(path.to_string(), "9 1 -> 9 3 -> 9 5");
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    cells: [Cell; MAX_CELLS],
    jumps: u8,
}

impl Path {
    /// The origin, then each landing in turn. There are at least two.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..=self.jumps()]
    }

    /// The number of jumps.
    pub fn jumps(&self) -> usize {
        self.jumps.into()
    }

    /// The checker that each jump passes over.
    pub fn pivots(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.cells().windows(2).map(|jump| {
            Cell::at(jump[0].point().halfway_to(jump[1].point())).expect("a pivot is on the board")
        })
    }

    /// Where the checker starts.
    pub fn origin(&self) -> Cell {
        self.cells[0]
    }

    /// The last landing.
    pub fn destination(&self) -> Cell {
        self.cells[self.jumps()]
    }

    fn continued_to(mut self, landing: Cell) -> Self {
        self.jumps += 1;
        self.cells[self.jumps()] = landing;
        self
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.origin())?;
        self.cells()[1..].iter().try_for_each(|landing| write!(f, " -> {landing}"))
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().fmt(f)
    }
}

/// One checker's moves, shortest first. Made by [`Board::paths`](crate::Board::paths).
///
/// ```
/// use checker_core::{Board, Cell};
///
/// let origin = Cell::new(9, 1)?;
/// let board = Board::from_iter([origin, Cell::new(9, 2)?, Cell::new(9, 4)?]);
/// assert!(board.paths(origin).map(|path| path.jumps()).eq([1, 2]));
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Paths {
    others: CellSet,
    reached: CellSet,
    /// Holds one path a reached cell, so it never has to wrap.
    queue: [Path; MAX_CELLS],
    head: usize,
    tail: usize,
}

impl Paths {
    pub(crate) fn new(checkers: CellSet, origin: Cell) -> Self {
        let standing = Path { cells: [origin; MAX_CELLS], jumps: 0 };
        let mut paths = Self {
            others: checkers.without(origin),
            reached: origin.into(),
            queue: [standing; MAX_CELLS],
            head: 0,
            tail: 0,
        };
        if checkers.contains(origin) {
            paths.enqueue_jumps_after(standing);
        }
        paths
    }

    fn enqueue_jumps_after(&mut self, path: Path) {
        for landing in jump::landings(self.others, path.destination()) & !self.reached {
            self.reached = self.reached.with(landing);
            self.queue[self.tail] = path.continued_to(landing);
            self.tail += 1;
        }
    }
}

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        let path = *self.queue[..self.tail].get(self.head)?;
        self.head += 1;
        self.enqueue_jumps_after(path);
        Some(path)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let queued = self.tail - self.head;
        (queued, Some(if queued == 0 { 0 } else { MAX_DESTINATIONS - self.head }))
    }
}

impl FusedIterator for Paths {}
