//! Reading moves and boards from the text that they display.

use core::fmt;
use core::str::FromStr;

use crate::{Board, Cell, CellError, CellSet, Move};

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let (origin, destination) = text.split_once("->").ok_or(ParseMoveError::NoArrow)?;
        Ok(Self {
            origin: origin.parse().map_err(ParseMoveError::Origin)?,
            destination: destination.parse().map_err(ParseMoveError::Destination)?,
        })
    }
}

/// Why a text is not a [`Move`].
///
/// ```
/// use checker_core::{CellError, Move, ParseMoveError};
///
/// assert_eq!("9 4 -> 9 10".parse::<Move>(), Err(ParseMoveError::Destination(CellError::Column)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// There is no `->`.
    NoArrow,
    /// The text before the arrow is not a cell.
    Origin(CellError),
    /// The text after the arrow is not a cell.
    Destination(CellError),
}

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoArrow => f.write_str("expected two cells and an arrow, such as 9 4 -> 9 8"),
            Self::Origin(cause) => write!(f, "the origin is not a cell: {cause}"),
            Self::Destination(cause) => write!(f, "the destination is not a cell: {cause}"),
        }
    }
}

impl core::error::Error for ParseMoveError {}

/// Each line is a row, with `o` for a checker and `.` for an empty cell. Spaces and blank lines
/// are ignored.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let rows = text.lines().filter(|line| !line.trim().is_empty());
        let found = rows.clone().count();
        if found != Cell::ROWS.into() {
            return Err(ParseBoardError::Rows { found });
        }
        let mut checkers = CellSet::EMPTY;
        for (line, row) in rows.zip(1..) {
            let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
            if let Some(found) = symbols.clone().find(|symbol| !['o', '.'].contains(symbol)) {
                return Err(ParseBoardError::Symbol { row, found });
            }
            let found = symbols.clone().count();
            if Some(found) != Cell::row_length(row).map(usize::from) {
                return Err(ParseBoardError::RowLength { row, found });
            }
            let columns = symbols.zip(1..).filter(|&(symbol, _)| symbol == 'o');
            checkers.extend(columns.flat_map(|(_, column)| Cell::new(row, column)));
        }
        Ok(Self::new(checkers))
    }
}

/// Why a text is not the picture of a [`Board`].
///
/// ```
/// use checker_core::Board;
///
/// let error = "o\n. .".parse::<Board>().unwrap_err();
/// assert_eq!(error.to_string(), "expected 17 rows, found 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// There are not 17 rows.
    Rows {
        /// The number of lines that are not blank.
        found: usize,
    },
    /// A row has too many or too few cells.
    RowLength {
        /// The row, from 1.
        row: u8,
        /// The number of cells in the text.
        found: usize,
    },
    /// A character is not `o`, `.` or white space.
    Symbol {
        /// The row, from 1.
        row: u8,
        /// The character.
        found: char,
    },
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rows { found } => write!(f, "expected {} rows, found {found}", Cell::ROWS),
            Self::RowLength { row, found } => {
                let length = Cell::row_length(row).unwrap_or_default();
                write!(f, "row {row} must have length {length}, but it has length {found}")
            }
            Self::Symbol { row, found } => {
                write!(f, "expected 'o' or '.' in row {row}, found {found:?}")
            }
        }
    }
}

impl core::error::Error for ParseBoardError {}
