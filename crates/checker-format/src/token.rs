//! A run of text between white space.

use core::fmt::{self, Write};

use crate::Position;

/// In bytes. The limit is what stops an endless token at once.
pub(crate) const LONGEST_TOKEN: usize = 64;

/// How many characters of a token a message shows.
const SHOWN: usize = 24;

/// It displays shortened, with everything invisible escaped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub position: Position,
    /// Where the token before this one starts.
    pub previous: Position,
}

/// A whole number. A negative one is kept apart so that it gets a message about its range.
#[derive(Clone, Copy)]
pub(crate) enum Integer {
    Negative,
    /// Stops at `u32::MAX`, which is over every limit, so that nothing wraps into range.
    Natural(u32),
}

impl Token<'_> {
    pub fn integer(self) -> Option<Integer> {
        match self.text.strip_prefix('-') {
            Some(digits) => natural(digits).filter(|&size| size != 0).map(|_| Integer::Negative),
            None => natural(self.text).map(Integer::Natural),
        }
    }
}

fn natural(digits: &str) -> Option<u32> {
    let append = |value: u32, digit: char| {
        Some(value.saturating_mul(10).saturating_add(digit.to_digit(10)?))
    };
    digits.chars().try_fold(0, append).filter(|_| !digits.is_empty())
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut characters = self.text.chars();
        for character in characters.by_ref().take(SHOWN) {
            if character.is_ascii_graphic() {
                f.write_char(character)?;
            } else {
                write!(f, "{}", character.escape_debug())?;
            }
        }
        characters.next().map_or(Ok(()), |_| f.write_str("..."))
    }
}
