//! Answer files, and the output of solutions.

use core::fmt;

use crate::reason::Reason;
use crate::token::{Integer, Token};
use crate::tokenizer::Tokenizer;
use crate::{Error, Position};

/// One whole number of an answer file. It displays as written, shortened if long.
///
/// ```
/// checker_format::AnswerReader::new().feed(b" -1 ", |answer| {
///     assert_eq!(answer.value(), None);
///     assert_eq!(format!("{answer} at {}", answer.position()), "-1 at 1:2");
/// })?;
/// # Ok::<(), checker_format::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    token: Token<'a>,
    value: Option<u16>,
}

impl<'a> Answer<'a> {
    fn new(token: Token<'a>) -> Result<Self, Error> {
        match token.integer() {
            Some(Integer::Natural(value)) => Ok(Self { token, value: value.try_into().ok() }),
            Some(Integer::Negative) => Ok(Self { token, value: None }),
            None => Err(Error::at_token(Reason::NotANumber { expected: "an answer" }, token)),
        }
    }

    /// The number, unless it is negative or above `u16::MAX` and so no board's answer.
    pub fn value(self) -> Option<u16> {
        self.value
    }

    /// Where it stands.
    pub fn position(self) -> Position {
        self.token.position
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.token.fmt(f)
    }
}

/// Reads whole numbers separated by white space.
///
/// ```
/// let (mut reader, mut values) = (checker_format::AnswerReader::new(), Vec::new());
/// reader.feed(b"6\r\n13", |answer| values.push(answer.value()))?;
/// reader.finish(|answer| values.push(answer.value()))?;
/// assert_eq!(values, [Some(6), Some(13)]);
/// # Ok::<(), checker_format::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct AnswerReader {
    tokenizer: Tokenizer,
}

impl AnswerReader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next chunk, and calls `each` with the answers that it completes.
    ///
    /// # Errors
    ///
    /// At the first thing that is no whole number.
    pub fn feed(&mut self, chunk: &[u8], mut each: impl FnMut(Answer<'_>)) -> Result<(), Error> {
        self.tokenizer.feed(chunk, |token| Answer::new(token).map(&mut each))
    }

    /// Ends the text, which may complete one more answer.
    ///
    /// # Errors
    ///
    /// If the text holds anything that is no whole number.
    pub fn finish(mut self, mut each: impl FnMut(Answer<'_>)) -> Result<(), Error> {
        self.tokenizer.finish(|token| Answer::new(token).map(&mut each))
    }
}
