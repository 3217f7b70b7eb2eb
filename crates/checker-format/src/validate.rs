//! The contest's exact form.

use alloc::string::String;
use alloc::vec::Vec;

use checker_core::{Board, Cell, CellSet};

use crate::grammar::{Grammar, Next};
use crate::line::{TextLine, first_word};
use crate::reason::Reason;
use crate::token::Token;
use crate::tokenizer::ZIP_SIGNATURE;
use crate::{Error, Position};

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// Reads a whole input in the contest's exact form, as a testlib validator would.
///
/// That is 1 to 100 cases of 1 to 121 different cells, in plain decimal numbers, with one space
/// inside a cell and one LF after every line. No valid input reaches 64 KiB, so it is enough to
/// pass the first 64 KiB of a longer file.
///
/// ```
/// use checker_format::{ErrorKind, validate};
///
/// assert!(validate(b"1\n1\n9 4\n").is_ok());
/// assert_eq!(validate(b"1\n1\n9 4").unwrap_err().kind(), ErrorKind::FinalNewline);
/// ```
///
/// # Errors
///
/// At the first byte that breaks the form.
pub fn validate(input: &[u8]) -> Result<Vec<Board>, Error> {
    if BYTE_ORDER_MARKS.iter().any(|mark| input.starts_with(mark)) {
        return Err(Error::new(Reason::ByteOrderMark, Position::START));
    }
    if input.starts_with(ZIP_SIGNATURE.as_bytes()) {
        return Err(Error::new(Reason::Zip, Position::START));
    }
    let mut validator = Validator {
        rest: input,
        position: Position::START,
        previous: Position::START,
        grammar: Grammar::contest(),
    };
    let mut boards = Vec::new();
    while !validator.rest.is_empty() {
        if let Some(board) = validator.whole_case() {
            boards.push(board);
            continue;
        }
        let case = validator.grammar.case();
        boards.extend(validator.number().map_err(|error| error.in_case(case))?);
        validator
            .separator()
            .map_err(|reason| Error::new(reason, validator.position).in_case(case))?;
    }
    validator.grammar.finish(validator.previous)?;
    Ok(boards)
}

struct Validator<'a> {
    rest: &'a [u8],
    position: Position,
    /// Where the last number starts.
    previous: Position,
    grammar: Grammar,
}

impl Validator<'_> {
    /// Takes a flawless case at one go. Anything else is left to be read number by number.
    fn whole_case(&mut self) -> Option<Board> {
        if self.grammar.next() != Next::CheckerCount {
            return None;
        }
        let digits = self.rest.iter().take(3).take_while(|byte| byte.is_ascii_digit());
        let count = digits.fold(0, |count, digit| 10 * count + u16::from(digit - b'0'));
        let mut rest = TextLine::of_number(count).strip_from(self.rest).filter(|_| count > 0)?;
        let (mut checkers, mut last_column) = (CellSet::EMPTY, 0);
        for _ in 0..count {
            // A guess at where the digits stand, which the comparison with the cell's line tests.
            let text = first_word(rest).to_le_bytes();
            let number_at = |at: usize| {
                let is_wide = text[at + 1] >= b'0';
                (
                    10 * u8::from(is_wide) + text[at + usize::from(is_wide)] % 16,
                    at + 2 + usize::from(is_wide),
                )
            };
            let (row, next) = number_at(0);
            let cell = Cell::new(row, number_at(next).0).ok()?;
            (checkers, last_column) = (checkers.with(cell), next as u64 + 1);
            rest = TextLine::of_cell(cell).strip_from(rest)?;
        }
        (checkers.len() == count.into()).then(|| {
            self.grammar.end_case();
            self.previous =
                Position { line: self.position.line + u64::from(count), column: last_column };
            self.position.break_lines(1 + u64::from(count));
            self.rest = rest;
            Board::new(checkers)
        })
    }

    /// Reads one number, and returns the board that it completes.
    fn number(&mut self) -> Result<Option<Board>, Error> {
        let length = self.rest.iter().take_while(|byte| !b" \t\r\n".contains(byte)).count();
        let (bytes, rest) = self.rest.split_at(length);
        let text = String::from_utf8_lossy(bytes);
        let token = Token { text: &text, position: self.position, previous: self.previous };
        let reason = match (bytes, rest) {
            ([], [b'\n', ..]) if self.position.column == 1 => Reason::BlankLine,
            ([], [found, ..]) if self.grammar.next() == Next::Nothing => {
                misplaced(*found, "the end of the file")
            }
            ([], [found, ..]) => misplaced(*found, "a number"),
            ([b'+' | b'-', b'0'..=b'9', ..], _) => Reason::Sign,
            ([b'0', b'0'..=b'9', ..], _) => Reason::LeadingZero,
            _ => {
                let step = self.grammar.accept_token(token)?;
                (self.rest, self.previous) = (rest, self.position);
                self.position.column += length as u64;
                return Ok(step.board);
            }
        };
        Err(Error::at_token(reason, token))
    }

    fn separator(&mut self) -> Result<(), Reason> {
        let inside_cell = matches!(self.grammar.next(), Next::Column { .. });
        match (self.rest.split_off_first(), inside_cell) {
            (Some(b' '), true) => self.position.column += 1,
            (Some(b'\n'), false) => self.position.break_lines(1),
            (Some(&found), true) => return Err(misplaced(found, "a space")),
            (Some(&found), false) => return Err(misplaced(found, "the end of the line")),
            (None, _) if self.grammar.next() == Next::Nothing => {
                return Err(Reason::NoFinalNewline);
            }
            // Data is missing too, which matters more and is reported by the grammar.
            (None, _) => {}
        }
        Ok(())
    }
}

fn misplaced(white_space: u8, expected: &'static str) -> Reason {
    match white_space {
        b'\r' => Reason::CarriageReturn,
        b'\n' => Reason::Spacing { expected, found: "the end of the line" },
        b'\t' => Reason::Spacing { expected, found: "a tab" },
        _ => Reason::Spacing { expected, found: "a space" },
    }
}

/// Giving up is always correct, so no test of results would notice a fast path that is never taken.
#[test]
fn a_flawless_case_is_taken_whole() {
    let cells = Vec::from_iter(CellSet::ALL);
    let text = alloc::format!("{}", crate::CaseText::new(&cells));
    let mut grammar = Grammar::contest();
    grammar.accept(Some(crate::token::Integer::Natural(1))).unwrap();
    let mut validator = Validator {
        rest: text.as_bytes(),
        position: Position::START,
        previous: Position::START,
        grammar,
    };
    assert_eq!(validator.whole_case(), Some(Board::new(CellSet::ALL)));
    assert_eq!(
        [validator.previous, validator.position].map(|at| (at.line, at.column)),
        [(122, 4), (123, 1)]
    );
}
