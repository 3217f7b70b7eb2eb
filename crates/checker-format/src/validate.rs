//! The contest's exact form.

use alloc::string::String;
use alloc::vec::Vec;

use checker_core::{Board, Cell, CellSet};

use crate::grammar::{Grammar, Next};
use crate::line::TextLine;
use crate::reason::Reason;
use crate::token::Token;
use crate::tokenizer::ZIP_SIGNATURE;
use crate::{CONTEST_CASES, Error, Position, read_boards};

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
/// No valid input has this many bytes.
const LONGEST: usize = 64 << 10;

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
    if input.len() < LONGEST
        && let Ok(boards) = read_boards(input)
        && is_exact(input, &boards)
    {
        return Ok(boards);
    }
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
        let case = validator.grammar.case();
        boards.extend(validator.number().map_err(|error| error.in_case(case))?);
        validator
            .separator()
            .map_err(|reason| Error::new(reason, validator.position).in_case(case))?;
    }
    validator.grammar.finish(validator.previous)?;
    Ok(boards)
}

/// Whether an input that holds these boards has the exact form.
///
/// With the right length and one space or LF for each number, no byte is left for anything else.
/// So each case has a known place, and must begin and end with a whole line. Between those, there
/// is a space for each cell. That fits only if each line is one cell, or else two spaces are close.
fn is_exact(input: &[u8], boards: &[Board]) -> bool {
    let ends_line = |end: usize| input.get(end - 1) == Some(&b'\n');
    let [long_rows, long_columns] = &TWO_DIGITS;
    let mut end = TextLine::of_number(boards.len() as u16).len();
    let mut cells = 0;
    let mut is_exact = (1..=CONTEST_CASES as usize).contains(&boards.len()) && ends_line(end);
    for checkers in boards.iter().map(|board| board.checkers()) {
        end += TextLine::of_number(checkers.len() as u16).len();
        is_exact &= !checkers.is_empty() && ends_line(end);
        end +=
            4 * checkers.len() + (checkers & *long_rows).len() + (checkers & *long_columns).len();
        is_exact &= ends_line(end);
        cells += checkers.len();
    }
    is_exact
        && end == input.len()
        && [count(input, b' '), count(input, b'\n')] == [cells, 1 + boards.len() + cells]
        && !has_close_spaces(input)
}

/// The cells whose row has two digits, and those whose column has.
static TWO_DIGITS: [CellSet; 2] = {
    let mut rows = CellSet::EMPTY;
    let mut columns = CellSet::EMPTY;
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        if cell.row() >= 10 {
            rows = rows.with(cell);
        }
        if cell.column() >= 10 {
            columns = columns.with(cell);
        }
        index += 1;
    }
    [rows, columns]
};

/// It adds in bytes, which the compiler turns into SIMD.
fn count(text: &[u8], wanted: u8) -> usize {
    let count_in = |piece: &[u8]| piece.iter().map(|&byte| u8::from(byte == wanted)).sum::<u8>();
    text.chunks(224).map(count_in).map(usize::from).sum()
}

/// Whether only one number stands between two spaces. It never stops early, so it too becomes SIMD.
fn has_close_spaces(text: &[u8]) -> bool {
    let is_close = |bytes: &[u8]| (bytes[0] == b' ') & ((bytes[2] == b' ') | (bytes[3] == b' '));
    text.windows(4).fold(false, |found, bytes| found | is_close(bytes))
}

struct Validator<'a> {
    rest: &'a [u8],
    position: Position,
    /// Where the last number starts.
    previous: Position,
    grammar: Grammar,
}

impl Validator<'_> {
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
                self.rest = rest;
                self.previous = self.position;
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
fn a_flawless_input_is_taken_whole() {
    let cases = [Vec::from_iter(CellSet::ALL), Vec::from_iter(CellSet::ALL.first())];
    let text = alloc::format!("{}", crate::InputText::new(&cases));
    assert!(is_exact(text.as_bytes(), &cases.map(Board::from_iter)));
}

#[test]
fn no_other_choice_of_separators_is_exact() {
    let numbers = ["2", "2", "5", "13", "9", "1", "2", "10", "10", "1", "1"];
    for choice in 0..3_usize.pow(numbers.len() as u32) {
        let separator = |index: u32| [" ", "\n", "\r"][choice / 3_usize.pow(index) % 3];
        let text: String =
            numbers.iter().zip(0..).flat_map(|(&number, at)| [number, separator(at)]).collect();
        let boards = read_boards(text.as_bytes()).unwrap();
        assert_eq!(is_exact(text.as_bytes(), &boards), text == "2\n2\n5 13\n9 1\n2\n10 10\n1 1\n");
    }
}
