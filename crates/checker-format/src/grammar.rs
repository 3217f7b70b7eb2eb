//! Numbers to cases. Every reader and the validator take their rules from here.

use checker_core::{Board, Cell, CellSet};

use crate::reason::Reason;
use crate::token::{Integer, Token};
use crate::{CONTEST_CASES, Error, MAX_CASES, Position};

/// What the next number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    CaseCount,
    CheckerCount,
    Row,
    Column { row: u8 },
    Nothing,
}

/// What a number completed.
#[derive(Default)]
pub(crate) struct Step {
    pub checker: Option<Cell>,
    pub board: Option<Board>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grammar {
    /// The fewest cases in an input, and the fewest checkers in a case.
    fewest: u32,
    most_cases: u32,
    next: Next,
    cases_announced: u32,
    cases_read: u32,
    checkers_announced: usize,
    checkers: CellSet,
}

impl Default for Grammar {
    fn default() -> Self {
        Self {
            fewest: 0,
            most_cases: MAX_CASES,
            next: Next::CaseCount,
            cases_announced: 0,
            cases_read: 0,
            checkers_announced: 0,
            checkers: CellSet::EMPTY,
        }
    }
}

impl Grammar {
    pub fn contest() -> Self {
        Self { fewest: 1, most_cases: CONTEST_CASES, ..Self::default() }
    }

    pub fn next(&self) -> Next {
        self.next
    }

    /// The case being read, from 1.
    pub fn case(&self) -> Option<u32> {
        (!matches!(self.next, Next::CaseCount | Next::Nothing)).then_some(self.cases_read + 1)
    }

    pub fn accept_token(&mut self, token: Token<'_>) -> Result<Step, Error> {
        self.accept(token.integer()).map_err(|reason| match reason {
            // The cell starts at its row.
            Reason::Duplicate(_) => Error::new(reason, token.previous),
            _ => Error::at_token(reason, token),
        })
    }

    /// Takes a token's value, if it has one.
    #[inline]
    pub fn accept(&mut self, value: Option<Integer>) -> Result<Step, Reason> {
        let integer = |expected| value.ok_or(Reason::NotANumber { expected });
        let Self { fewest, most_cases, .. } = *self;
        let mut step = Step::default();
        match self.next {
            Next::CaseCount => {
                let cases = at_least(fewest, integer("the number of cases")?)
                    .ok_or(Reason::TooFewCases { fewest })?;
                if cases > most_cases {
                    return Err(Reason::TooManyCases { most: most_cases });
                }
                self.cases_announced = cases;
                self.start_case();
            }
            Next::CheckerCount => {
                let checkers = at_least(fewest, integer("the number of checkers")?)
                    .ok_or(Reason::TooFewCheckers { fewest })?;
                if checkers > Cell::COUNT as u32 {
                    return Err(Reason::TooManyCheckers);
                }
                self.checkers_announced = checkers as usize;
                step.board = self.start_checker();
            }
            Next::Row => {
                let row = coordinate(integer("a row")?)?.filter(|&row| row <= Cell::ROWS);
                self.next = Next::Column { row: row.ok_or(Reason::RowOffBoard)? };
            }
            Next::Column { row } => {
                let cell = coordinate(integer("a column")?)?
                    .and_then(|column| Cell::new(row, column).ok())
                    .ok_or(Reason::ColumnOffRow { row })?;
                if self.checkers.contains(cell) {
                    return Err(Reason::Duplicate(cell));
                }
                self.checkers = self.checkers.with(cell);
                step = Step { checker: Some(cell), board: self.start_checker() };
            }
            Next::Nothing => return Err(Reason::TrailingData { announced: self.cases_announced }),
        }
        Ok(step)
    }

    /// Moves past a case that was read whole, from [`Next::CheckerCount`] or its last column.
    #[inline]
    pub fn end_case(&mut self) {
        self.cases_read += 1;
        self.start_case();
    }

    /// Checks that the input may end here. An error is placed at `end`.
    pub fn finish(&self, end: Position) -> Result<(), Error> {
        let (reason, case) = match self.next {
            Next::Nothing => return Ok(()),
            Next::CaseCount => (Reason::Empty, None),
            Next::CheckerCount => (
                Reason::MissingCases { read: self.cases_read, announced: self.cases_announced },
                None,
            ),
            Next::Row | Next::Column { .. } => (
                Reason::MissingCheckers {
                    read: self.checkers.len(),
                    announced: self.checkers_announced,
                },
                self.case(),
            ),
        };
        Err(Error::new(reason, end).in_case(case))
    }

    #[inline]
    fn start_case(&mut self) {
        self.checkers = CellSet::EMPTY;
        self.next = if self.cases_read == self.cases_announced {
            Next::Nothing
        } else {
            Next::CheckerCount
        };
    }

    /// Expects another checker, or else returns the finished board.
    fn start_checker(&mut self) -> Option<Board> {
        if self.checkers.len() < self.checkers_announced {
            self.next = Next::Row;
            return None;
        }
        let board = Board::new(self.checkers);
        self.end_case();
        Some(board)
    }
}

fn at_least(fewest: u32, integer: Integer) -> Option<u32> {
    match integer {
        Integer::Natural(count) if count >= fewest => Some(count),
        _ => None,
    }
}

/// `None` is far off the board. Zero is a slip of its own.
fn coordinate(integer: Integer) -> Result<Option<u8>, Reason> {
    match integer {
        Integer::Natural(0) => Err(Reason::ZeroCoordinate),
        Integer::Natural(value) => Ok(value.try_into().ok()),
        Integer::Negative => Ok(None),
    }
}
