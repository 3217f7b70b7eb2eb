//! Lines and columns.

use core::fmt;

/// A place in a text. It displays as `line:column`, and an earlier place is the smaller one.
///
/// ```
/// let position = checker_format::read_boards(b"1\n1\n9 x").unwrap_err().position().unwrap();
/// assert_eq!((position.line(), position.column()), (3, 3));
/// assert!(position < checker_format::read_boards(b"1\n1\n9\nx").unwrap_err().position().unwrap());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The line, from 1. LF, CRLF and CR each end one.
    pub fn line(self) -> u64 {
        self.line
    }

    /// The character in the line, from 1.
    pub fn column(self) -> u64 {
        self.column
    }

    pub(crate) fn break_lines(&mut self, lines: u64) {
        *self = Self { line: self.line + lines, column: 1 };
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
