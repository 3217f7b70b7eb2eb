//! The rules that a text can break, under names that never change.

use core::fmt;

/// Which rule an [`Error`](crate::Error) is about. It displays as its [`code`](Self::code).
///
/// ```
/// use checker_format::{ErrorKind, read_boards};
///
/// let kind = read_boards(b"1 2 9 4 9 4").unwrap_err().kind();
/// assert_eq!((kind, kind.code()), (ErrorKind::DuplicateCell, "duplicate-cell"));
/// assert_eq!(kind.to_string(), "duplicate-cell");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes are not text in the encoding that they claim.
    Encoding,
    /// There is a NUL byte.
    Binary,
    /// This is a zip archive.
    Zip,
    /// A token is over 64 bytes long.
    LongToken,
    /// There is no number at all.
    Empty,
    /// A token is no whole number.
    NotANumber,
    /// The number of cases is out of bounds.
    CaseCount,
    /// A number of checkers is out of bounds.
    CheckerCount,
    /// A row or column is off the board.
    OffBoard,
    /// A case gives a cell twice.
    DuplicateCell,
    /// The input ends early.
    Truncated,
    /// More follows the last case, or a Ctrl-Z.
    TrailingData,
    /// Strict form only: there is a byte order mark.
    ByteOrderMark,
    /// Strict form only: there is a carriage return.
    LineEnding,
    /// Strict form only: a line is blank.
    BlankLine,
    /// Strict form only: white space is missing, doubled or of the wrong kind.
    Spacing,
    /// Strict form only: the last line has no line break.
    FinalNewline,
    /// Strict form only: a number has a sign.
    Sign,
    /// Strict form only: a number has a leading zero.
    LeadingZero,
}

impl ErrorKind {
    /// Its name in text, such as `duplicate-cell`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Encoding => "encoding",
            Self::Binary => "binary",
            Self::Zip => "zip",
            Self::LongToken => "long-token",
            Self::Empty => "empty",
            Self::NotANumber => "not-a-number",
            Self::CaseCount => "case-count",
            Self::CheckerCount => "checker-count",
            Self::OffBoard => "off-board",
            Self::DuplicateCell => "duplicate-cell",
            Self::Truncated => "truncated",
            Self::TrailingData => "trailing-data",
            Self::ByteOrderMark => "byte-order-mark",
            Self::LineEnding => "line-ending",
            Self::BlankLine => "blank-line",
            Self::Spacing => "spacing",
            Self::FinalNewline => "final-newline",
            Self::Sign => "sign",
            Self::LeadingZero => "leading-zero",
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}
