//! The 121 cells and their coordinates.

use core::fmt;
use core::num::IntErrorKind::{NegOverflow, PosOverflow};
use core::str::FromStr;

use crate::point::{Direction, Point};

const ROW_LENGTHS: [u8; Cell::ROWS as usize] =
    [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const MIDDLE_ROW: i8 = 9;
const MIDDLE_X: i8 = 12;

/// The index of each row's first cell.
const ROW_STARTS: [u8; Cell::ROWS as usize] = {
    let mut starts = [0; Cell::ROWS as usize];
    let mut row = 0;
    let mut cells = 0;
    while row < starts.len() {
        starts[row] = cells;
        cells += ROW_LENGTHS[row];
        row += 1;
    }
    assert!(cells as usize == Cell::COUNT);
    starts
};

static POINTS: [Point; Cell::COUNT] = {
    let mut points = [Point { x: 0, y: 0 }; Cell::COUNT];
    let mut row = 1;
    while let Some(length) = Cell::row_length(row) {
        let mut column = 1;
        while let Ok(cell) = Cell::new(row, column) {
            points[cell.index()] =
                Point { x: 2 * column as i8 - length as i8 - 1, y: row as i8 - MIDDLE_ROW };
            column += 1;
        }
        row += 1;
    }
    points
};

/// A cell of the star. It cannot be off the board.
///
/// Cells are ordered as they are read, row by row, and display as `row column`. They parse from
/// that, or from `row,column`.
///
/// ```
/// use checker_core::Cell;
///
/// let cell: Cell = "9,4".parse()?;
/// assert_eq!(cell, Cell::new(9, 4)?);
/// assert_eq!(format!("[{cell:>5}]"), "[  9 4]");
/// # Ok::<(), checker_core::CellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The number of cells.
    pub const COUNT: usize = 121;
    /// The number of rows.
    pub const ROWS: u8 = 17;

    /// A filler for the unused end of an array.
    pub(crate) const FIRST: Self = Self(0);

    /// The cell at `row column`. Both count from 1, the column from the left end of its own row.
    ///
    /// # Errors
    ///
    /// If the board has no such row, or the row no such column.
    pub const fn new(row: u8, column: u8) -> Result<Self, CellError> {
        match Self::row_length(row) {
            None => Err(CellError::Row),
            Some(length) if column == 0 || column > length => Err(CellError::Column),
            Some(_) => Ok(Self(ROW_STARTS[row as usize - 1] + column - 1)),
        }
    }

    /// The number of cells in `row`, if the board has that row.
    pub const fn row_length(row: u8) -> Option<u8> {
        match row {
            1..=Self::ROWS => Some(ROW_LENGTHS[row as usize - 1]),
            _ => None,
        }
    }

    /// The cell with this [`index`](Self::index), if there is one.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The cell's place in reading order, from 0 to 120.
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares arrays of 128 their bounds checks.
        self.0 as usize % 128
    }

    /// The row, from 1 at the top.
    pub const fn row(self) -> u8 {
        (self.point().y + MIDDLE_ROW) as u8
    }

    /// The column, from 1 at the left end of the row.
    pub const fn column(self) -> u8 {
        self.0 - ROW_STARTS[self.row() as usize - 1] + 1
    }

    /// The horizontal position in half cells, from 0 at the star's left edge to 24 at its right.
    ///
    /// ```
    /// use checker_core::Cell;
    ///
    /// assert_eq!([Cell::new(5, 1)?.x(), Cell::new(6, 1)?.x(), Cell::new(1, 1)?.x()], [0, 1, 12]);
    /// # Ok::<(), checker_core::CellError>(())
    /// ```
    pub const fn x(self) -> u8 {
        (self.point().x + MIDDLE_X) as u8
    }

    /// The next cell in `direction`, unless the board ends there.
    #[inline]
    pub const fn neighbor(self, direction: Direction) -> Option<Self> {
        Self::at(self.point().moved(Point::step(direction), 1))
    }

    /// Where this cell goes when the star turns 60° clockwise.
    #[must_use]
    pub const fn rotated(self) -> Self {
        Self::at(self.point().rotated()).expect("the star has six-fold symmetry")
    }

    /// Where this cell goes when left and right are swapped.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self::at(self.point().mirrored()).expect("every row is centred")
    }

    /// The cell's parity class. A checker never leaves its class.
    ///
    /// ```
    /// use checker_core::Cell;
    ///
    /// assert_eq!(Cell::new(9, 4)?.class(), Cell::new(9, 8)?.class());
    /// assert_ne!(Cell::new(9, 4)?.class(), Cell::new(9, 5)?.class());
    /// # Ok::<(), checker_core::CellError>(())
    /// ```
    pub const fn class(self) -> ParityClass {
        ParityClass(self.point().class() as u8)
    }

    #[doc(hidden)]
    pub const fn point(self) -> Point {
        POINTS[self.index()]
    }

    #[inline]
    pub(crate) const fn at(point: Point) -> Option<Self> {
        let row = (point.y + MIDDLE_ROW) as u8;
        match Self::row_length(row) {
            Some(length) if point.x.unsigned_abs() < length => {
                Some(Self(ROW_STARTS[row as usize - 1] + (point.x + length as i8) as u8 / 2))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Padding needs the text in one piece.
        let (row, column) = (self.row(), self.column());
        let text = [b'1', b'0' + row % 10, b' ', b'1', b'0' + column % 10];
        let short = [text[0], text[1], text[2], text[4]];
        let text = if column < 10 { &short[..] } else { &text[..] };
        f.pad(str::from_utf8(&text[usize::from(row < 10)..]).expect("digits and a space"))
    }
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let number = |text: &str| match text.trim().parse::<i8>() {
            Ok(number) => Ok(number.cast_unsigned()),
            Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Ok(u8::MAX),
            Err(_) => Err(CellError::Syntax),
        };
        let parts = text.split_once(',').or_else(|| text.trim().split_once(char::is_whitespace));
        let (row, column) = parts.ok_or(CellError::Syntax)?;
        Self::new(number(row)?, number(column)?)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

/// One of the four sets of cells that jumps stay in. Made by [`Cell::class`].
///
/// A jump covers an even number of cells, so it never leads from one class to another. The class
/// of the centre has 37 cells, and the other three have 28 each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ParityClass(u8);

/// Why `row column` names no cell.
///
/// ```
/// use checker_core::{Cell, CellError};
///
/// assert_eq!(Cell::new(9, 10), Err(CellError::Column));
/// assert_eq!("9".parse::<Cell>(), Err(CellError::Syntax));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellError {
    /// The board has no such row.
    Row,
    /// The row has no such column.
    Column,
    /// The text is not two whole numbers.
    Syntax,
}

impl fmt::Display for CellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "rows run from 1 to 17",
            Self::Column => "columns run from 1 to the length of their row",
            Self::Syntax => "expected a row and a column, such as 9,4",
        })
    }
}

impl core::error::Error for CellError {}
