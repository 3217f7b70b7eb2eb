//! The unbounded triangular grid that the star is cut from.

/// One of the six ways that a line leaves a cell. Row 1 is north.
///
/// ```
/// use checker_core::{Cell, Direction};
///
/// let tip = Cell::new(1, 1)?;
/// assert_eq!(tip.neighbor(Direction::SouthEast), Some(Cell::new(2, 2)?));
/// assert_eq!(tip.neighbor(Direction::East), None);
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along the row, towards higher columns.
    East,
    /// Into the next row, to the right.
    SouthEast,
    /// Into the next row, to the left.
    SouthWest,
    /// Along the row, towards column 1.
    West,
    /// Into the previous row, to the left.
    NorthWest,
    /// Into the previous row, to the right.
    NorthEast,
}

impl Direction {
    /// All six, clockwise from east.
    pub const ALL: [Self; 6] = [
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::NorthEast,
    ];

    /// Whether cell indices grow this way. One direction of each axis does.
    pub(crate) const fn ascends(self) -> bool {
        matches!(self, Self::East | Self::SouthEast | Self::SouthWest)
    }
}

/// A place measured from the centre of the star: `x` in half cells east, `y` in rows south.
/// For a cell, the two are both even or both odd. Points are ordered as they are read.
///
/// It is public only for `checker-judge`, whose model of wrong solutions goes beyond the star. It
/// is no promised API.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub y: i8,
    pub x: i8,
}

impl Point {
    pub const CENTRE: Self = Self { y: 0, x: 0 };

    /// From a cell to its neighbour.
    pub const fn step(direction: Direction) -> Self {
        let (x, y) = match direction {
            Direction::East => (2, 0),
            Direction::SouthEast => (1, 1),
            Direction::SouthWest => (-1, 1),
            Direction::West => (-2, 0),
            Direction::NorthWest => (-1, -1),
            Direction::NorthEast => (1, -1),
        };
        Self { x, y }
    }

    #[must_use]
    pub const fn moved(self, step: Self, times: i8) -> Self {
        Self { x: self.x + times * step.x, y: self.y + times * step.y }
    }

    pub(crate) const fn reflected_through(self, pivot: Self) -> Self {
        Self { x: 2 * pivot.x - self.x, y: 2 * pivot.y - self.y }
    }

    pub(crate) const fn is_in_line_with(self, other: Self) -> bool {
        self.y == other.y || self.y.abs_diff(other.y) == self.x.abs_diff(other.x)
    }

    pub(crate) const fn halfway_to(self, other: Self) -> Self {
        Self { x: (self.x + other.x) / 2, y: (self.y + other.y) / 2 }
    }

    /// Turned 60° clockwise about the centre.
    pub(crate) const fn rotated(self) -> Self {
        Self { x: (self.x - 3 * self.y) / 2, y: (self.x + self.y) / 2 }
    }

    pub(crate) const fn mirrored(self) -> Self {
        Self { x: -self.x, y: self.y }
    }

    /// Which of the four parity classes holds this point: steps of two cells keep it.
    pub(crate) const fn class(self) -> usize {
        let steps_east = (self.x - self.y) / 2;
        (2 * self.y.rem_euclid(2) + steps_east.rem_euclid(2)) as usize
    }
}
