//! What is wrong with a text, and where.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt;

use crate::cause::Cause;
use crate::token::Token;

/// A place in a text. It displays as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The first fault in a text. It displays the cause and the case, safely for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    position: Position,
    case: Option<u32>,
    /// The offending token, ready to show.
    found: String,
}

impl Error {
    pub(crate) fn new(cause: Cause, position: Position) -> Self {
        Self(Box::new(Details { cause, position, case: None, found: String::new() }))
    }

    pub(crate) fn at_token(cause: Cause, token: Token<'_>) -> Self {
        let mut error = Self::new(cause, token.position);
        error.0.found = token.to_string();
        error
    }

    pub(crate) fn in_case(mut self, case: Option<u32>) -> Self {
        self.0.case = case;
        self
    }

    /// Where the fault is. An empty input has no such place.
    pub fn position(&self) -> Option<Position> {
        (self.0.cause != Cause::Empty).then_some(self.0.position)
    }

    /// The case that holds the fault, from 1, if one does.
    pub fn case(&self) -> Option<u32> {
        self.0.case
    }

    /// A name for the broken rule, such as `duplicate-cell`. Unlike the message, it never changes.
    pub fn code(&self) -> &'static str {
        self.0.cause.code()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.cause.describe(&self.0.found, self.0.case, f)
    }
}

impl core::error::Error for Error {}
