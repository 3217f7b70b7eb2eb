//! Every way that a text can be wrong, with its kind and its wording.

use core::fmt;

use checker_core::Cell;

use crate::ErrorKind;
use crate::token::LONGEST_TOKEN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Encoding { name: &'static str },
    Binary,
    Zip,
    EarlyCtrlZ,
    LongToken,
    NotANumber { expected: &'static str },
    Empty,
    TooFewCases { fewest: u32 },
    TooManyCases { most: u32 },
    TooFewCheckers { fewest: u32 },
    TooManyCheckers,
    ZeroCoordinate,
    RowOffBoard,
    ColumnOffRow { row: u8 },
    Duplicate(Cell),
    MissingCases { read: u32, announced: u32 },
    MissingCheckers { read: usize, announced: usize },
    TrailingData { announced: u32 },
    // The rest break only the contest's strict form.
    ByteOrderMark,
    CarriageReturn,
    BlankLine,
    Spacing { expected: &'static str, found: &'static str },
    NoFinalNewline,
    Sign,
    LeadingZero,
}

impl Reason {
    pub fn kind(self) -> ErrorKind {
        match self {
            Self::Encoding { .. } => ErrorKind::Encoding,
            Self::Binary => ErrorKind::Binary,
            Self::Zip => ErrorKind::Zip,
            Self::EarlyCtrlZ | Self::TrailingData { .. } => ErrorKind::TrailingData,
            Self::LongToken => ErrorKind::LongToken,
            Self::NotANumber { .. } => ErrorKind::NotANumber,
            Self::Empty => ErrorKind::Empty,
            Self::TooFewCases { .. } | Self::TooManyCases { .. } => ErrorKind::CaseCount,
            Self::TooFewCheckers { .. } | Self::TooManyCheckers => ErrorKind::CheckerCount,
            Self::ZeroCoordinate | Self::RowOffBoard | Self::ColumnOffRow { .. } => {
                ErrorKind::OffBoard
            }
            Self::Duplicate(_) => ErrorKind::DuplicateCell,
            Self::MissingCases { .. } | Self::MissingCheckers { .. } => ErrorKind::Truncated,
            Self::ByteOrderMark => ErrorKind::ByteOrderMark,
            Self::CarriageReturn => ErrorKind::LineEnding,
            Self::BlankLine => ErrorKind::BlankLine,
            Self::Spacing { .. } => ErrorKind::Spacing,
            Self::NoFinalNewline => ErrorKind::FinalNewline,
            Self::Sign => ErrorKind::Sign,
            Self::LeadingZero => ErrorKind::LeadingZero,
        }
    }

    pub fn describe(
        self,
        found: &str,
        case: Option<u32>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let plural = |one: bool| if one { "" } else { "s" };
        let number = case.unwrap_or_default();
        match self {
            Self::Encoding { name } => {
                write!(f, "these bytes are not {name} text; save the file as UTF-8")
            }
            Self::Binary => f.write_str(
                "found a NUL byte: this is a binary file, or UTF-16 without a byte order mark",
            ),
            Self::Zip => f.write_str("this is a zip archive; unpack it first"),
            Self::EarlyCtrlZ => {
                f.write_str("more data follows a Ctrl-Z, which marks the end of a file")
            }
            Self::LongToken => write!(f, "`{found}` runs on for over {LONGEST_TOKEN} bytes"),
            Self::NotANumber { expected } => {
                write!(f, "expected {expected}, found `{found}`{}", hint(found))
            }
            Self::Empty => f.write_str("the input is empty"),
            Self::TooFewCases { fewest } => {
                write!(f, "{found} cases, but there must be at least {fewest}")
            }
            Self::TooManyCases { most } => {
                write!(f, "the number of cases, {found}, is over the limit of {most}")
            }
            Self::TooFewCheckers { fewest } => {
                write!(f, "{found} checkers, but there must be at least {fewest}")
            }
            Self::TooManyCheckers => {
                write!(f, "{found} checkers, but the board has {} cells", Cell::COUNT)
            }
            Self::ZeroCoordinate => write!(f, "found `{found}`, but rows and columns count from 1"),
            Self::RowOffBoard => write!(f, "row {found}, but rows run from 1 to {}", Cell::ROWS),
            Self::ColumnOffRow { row } => {
                let cells = Cell::row_length(row).unwrap_or_default();
                write!(f, "column {found}, but row {row} has {cells} cell{}", plural(cells == 1))
            }
            Self::Duplicate(cell) => {
                return write!(f, "cell {cell} is given twice in case {number}");
            }
            Self::MissingCases { read, announced } => {
                write!(
                    f,
                    "the input ends after {read} of {announced} case{}",
                    plural(announced == 1)
                )
            }
            Self::MissingCheckers { read, announced } => {
                let s = plural(announced == 1);
                return write!(
                    f,
                    "the input ends in case {number}, after {read} of {announced} checker{s}"
                );
            }
            Self::TrailingData { announced } => {
                write!(
                    f,
                    "more data follows the {announced} case{} announced",
                    plural(announced == 1)
                )
            }
            Self::ByteOrderMark => f.write_str("the file starts with a byte order mark"),
            Self::CarriageReturn => {
                f.write_str("found a carriage return; lines must end with LF alone")
            }
            Self::BlankLine => f.write_str("blank lines are not allowed"),
            Self::Spacing { expected, found } => write!(f, "expected {expected}, found {found}"),
            Self::NoFinalNewline => f.write_str("the last line must end with a newline"),
            Self::Sign => write!(f, "`{found}` has a sign"),
            Self::LeadingZero => write!(f, "`{found}` has a leading zero"),
        }?;
        case.map_or(Ok(()), |case| write!(f, " (case {case})"))
    }
}

/// The likely slip behind a token that is no number.
fn hint(found: &str) -> &'static str {
    if found.contains([',', ';', '，']) {
        "; numbers are separated by white space"
    } else if found.contains(char::is_numeric) {
        "; a number is made of the digits 0 to 9 alone"
    } else {
        ""
    }
}
