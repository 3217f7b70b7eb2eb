//! The careful reader, which every other way of reading an input must agree with.

use alloc::vec::Vec;
use core::mem;

use checker_core::Cell;

use crate::Error;
use crate::grammar::{Grammar, Step};
use crate::tokenizer::Tokenizer;

/// Tokens and grammar joined, a character at a time.
#[derive(Debug, Default)]
pub(crate) struct Parser {
    pub tokenizer: Tokenizer,
    pub grammar: Grammar,
}

impl Parser {
    pub fn feed(&mut self, bytes: &[u8], mut sink: impl FnMut(Step)) -> Result<(), Error> {
        let fed =
            self.tokenizer.feed(bytes, |token| self.grammar.accept_token(token).map(&mut sink));
        fed.map_err(|error| error.in_case(self.grammar.case()))
    }

    pub fn finish(mut self, mut sink: impl FnMut(Step)) -> Result<(), Error> {
        let fed = self.tokenizer.finish(|token| self.grammar.accept_token(token).map(&mut sink));
        fed.map_err(|error| error.in_case(self.grammar.case()))?;
        self.grammar.finish(self.tokenizer.last_token_start())
    }
}

/// Reads an input into cases that keep their checkers in the order written.
///
/// Where the order does not matter, [`BoardReader`](crate::BoardReader) is much faster.
///
/// ```
/// let (mut reader, mut cases) = (checker_format::CaseReader::new(), Vec::new());
/// reader.feed(b"1\n2\n9 6\n9 4\n", &mut cases)?;
/// reader.finish(&mut cases)?;
/// assert_eq!(cases[0][0].to_string(), "9 6");
/// # Ok::<(), checker_format::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct CaseReader {
    parser: Parser,
    case: Vec<Cell>,
}

impl CaseReader {
    /// A reader at the start of an input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next chunk, and appends the cases that it completes.
    ///
    /// # Errors
    ///
    /// At the input's first fault.
    pub fn feed(&mut self, chunk: &[u8], cases: &mut Vec<Vec<Cell>>) -> Result<(), Error> {
        self.parser.feed(chunk, |step| gather(step, &mut self.case, cases))
    }

    /// Ends the input, which may complete one more case.
    ///
    /// # Errors
    ///
    /// If the input has a fault or ends early.
    pub fn finish(mut self, cases: &mut Vec<Vec<Cell>>) -> Result<(), Error> {
        self.parser.finish(|step| gather(step, &mut self.case, cases))
    }
}

fn gather(step: Step, case: &mut Vec<Cell>, cases: &mut Vec<Vec<Cell>>) {
    case.extend(step.checker);
    cases.extend(step.board.map(|_| mem::take(case)));
}
