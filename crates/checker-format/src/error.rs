//! What is wrong with a text, and where.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt;

use crate::reason::Reason;
use crate::token::Token;
use crate::{ErrorKind, Position};

/// The first fault in a text. It displays the cause and the case, safely for a terminal.
///
/// ```
/// let error = checker_format::read_boards(b"1\n1\n9 10").unwrap_err();
/// assert_eq!(error.to_string(), "column 10, but row 9 has 9 cells (case 1)");
/// assert_eq!((error.code(), error.case()), ("off-board", Some(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    reason: Reason,
    position: Position,
    case: Option<u32>,
    /// The offending token, ready to show.
    found: String,
}

impl Error {
    pub(crate) fn new(reason: Reason, position: Position) -> Self {
        Self(Box::new(Details { reason, position, case: None, found: String::new() }))
    }

    pub(crate) fn at_token(reason: Reason, token: Token<'_>) -> Self {
        let mut error = Self::new(reason, token.position);
        error.0.found = token.to_string();
        error
    }

    pub(crate) fn in_case(mut self, case: Option<u32>) -> Self {
        self.0.case = case;
        self
    }

    /// Where the fault is. An empty input has no such place.
    pub fn position(&self) -> Option<Position> {
        (self.0.reason != Reason::Empty).then_some(self.0.position)
    }

    /// The case that holds the fault, from 1, if one does.
    pub fn case(&self) -> Option<u32> {
        self.0.case
    }

    /// The broken rule.
    pub fn kind(&self) -> ErrorKind {
        self.0.reason.kind()
    }

    /// A name for the broken rule, such as `duplicate-cell`. Unlike the message, it never changes.
    pub fn code(&self) -> &'static str {
        self.kind().code()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.reason.describe(&self.0.found, self.0.case, f)
    }
}

impl core::error::Error for Error {}
