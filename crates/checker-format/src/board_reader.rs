//! The fast reader's second stage: scanned numbers to boards.

use alloc::vec::Vec;

use checker_core::{Board, Cell, CellSet};
use fearless_simd::{dispatch, prelude::*, u64x2};

use crate::case_reader::Parser;
use crate::grammar::{Grammar, Next};
use crate::scan::{Body, key};
use crate::token::Integer;
use crate::{Error, Scanned, Scanner};

/// Reads a whole input, however an editor or a shell saved it.
///
/// ```
/// let boards = checker_format::read_boards("\u{feff}2\r\n0\r\n2  9 4  9 6".as_bytes())?;
/// assert!(boards.iter().map(|board| board.count_moves()).eq([0, 2]));
/// # Ok::<(), checker_format::Error>(())
/// ```
///
/// # Errors
///
/// At the input's first fault.
pub fn read_boards(input: &[u8]) -> Result<Vec<Board>, Error> {
    let mut reader = BoardReader::new();
    let mut scanner = Scanner::new();
    let mut boards = Vec::new();
    // In chunks, so that the scanner's buffer stays small and one odd byte slows only its own.
    for chunk in input.chunks(64 << 10) {
        reader.feed(&scanner.scan(chunk), &mut boards)?;
    }
    reader.finish(&mut boards)?;
    Ok(boards)
}

/// Reads an input into boards, from chunks that went through a [`Scanner`].
///
/// ```
/// use checker_format::{BoardReader, Scanner};
///
/// let (mut reader, mut scanner, mut boards) = (BoardReader::new(), Scanner::new(), Vec::new());
/// for chunk in ["1\n2\n9 4", "\n9 6"] {
///     reader.feed(&scanner.scan(chunk.as_bytes()), &mut boards)?;
/// }
/// reader.finish(&mut boards)?;
/// assert_eq!(boards[0].count_moves(), 2);
/// # Ok::<(), checker_format::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct BoardReader {
    parser: Parser,
}

impl BoardReader {
    /// A reader at the start of an input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next chunk, and appends the boards that it completes.
    ///
    /// # Errors
    ///
    /// At the input's first fault.
    pub fn feed(&mut self, chunk: &Scanned<'_>, boards: &mut Vec<Board>) -> Result<(), Error> {
        self.feed_carefully(chunk.head, boards)?;
        if let Some(body) = &chunk.body {
            let complete = boards.len();
            if self.parser.tokenizer.reads_ascii()
                && let Some(grammar) = assemble(self.parser.grammar, body, boards)
            {
                self.parser.grammar = grammar;
                self.parser.tokenizer.skip(body);
            } else {
                // Only the careful reader words and places errors.
                boards.truncate(complete);
                self.feed_carefully(body.text, boards)?;
            }
        }
        self.feed_carefully(chunk.tail, boards)
    }

    /// Ends the input, which may complete one more board.
    ///
    /// # Errors
    ///
    /// If the input has a fault or ends early.
    pub fn finish(self, boards: &mut Vec<Board>) -> Result<(), Error> {
        self.parser.finish(|step| boards.extend(step.board))
    }

    fn feed_carefully(&mut self, bytes: &[u8], boards: &mut Vec<Board>) -> Result<(), Error> {
        self.parser.feed(bytes, |step| boards.extend(step.board))
    }
}

/// The grammar after the body, or `None` at any fault.
pub(crate) fn assemble(
    grammar: Grammar,
    body: &Body<'_>,
    boards: &mut Vec<Board>,
) -> Option<Grammar> {
    dispatch!(body.level, simd => assemble_with(simd, grammar, body, boards))
}

#[inline(always)]
fn assemble_with<S: Simd>(
    simd: S,
    mut grammar: Grammar,
    body: &Body<'_>,
    boards: &mut Vec<Board>,
) -> Option<Grammar> {
    let numbers = &body.numbers[..body.count];
    let mut next = 0;
    while let Some(&number) = numbers.get(next) {
        next += 1;
        let count = usize::from(number);
        if grammar.next() == Next::CheckerCount && next + 2 * count <= numbers.len() {
            let checkers = CellSet::from_bits(set_of(simd, body, next, count))?;
            // A repeated cell and a cell off the board both leave the board short of checkers.
            if checkers.len() != count {
                return None;
            }
            boards.push(Board::new(checkers));
            grammar.end_case();
            next += 2 * count;
        } else {
            boards.extend(grammar.accept(Some(Integer::Natural(number.into()))).ok()?.board);
        }
    }
    Some(grammar)
}

/// The bits of the `count` cells whose numbers begin at `start`.
#[inline(always)]
fn set_of<S: Simd>(simd: S, body: &Body<'_>, start: usize, count: usize) -> u128 {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = simd.level().as_avx512() {
        return crate::wide::set_of(simd, &body.numbers[start..], count);
    }
    let keys: &[[u8; 2]] = body.keys[start..][..2 * count].as_chunks().0;
    let mut words = u64x2::splat(simd, 0);
    // A key may be added twice, so the last block overlaps. That saves a loop to mispredict.
    if let Some(last) = keys.last_chunk::<8>() {
        for block in keys[..keys.len() - 1].as_chunks::<8>().0 {
            add_keys(&mut words, block);
        }
        add_keys(&mut words, last);
    } else {
        add_keys(&mut words, keys);
    }
    u128::from(words[1]) << 64 | u128::from(words[0])
}

#[inline(always)]
fn add_keys<S: Simd>(words: &mut u64x2<S>, keys: &[[u8; 2]]) {
    for &[key, _] in keys {
        *words |= u64x2::load_array_ref(words.simd, &SINGLETONS[usize::from(key)]);
    }
}

/// The set of just the cell with each key, or else the empty set, as a low and a high word.
static SINGLETONS: [[u64; 2]; 256] = {
    let mut singletons = [[0; _]; _];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        singletons[key(cell.row(), cell.column()) as usize][index / 64] = 1 << (index % 64);
        index += 1;
    }
    singletons
};

/// Giving up is always correct, so no test of results would notice a fast path that is never taken.
#[test]
fn a_new_reader_may_take_the_fast_path() {
    assert!(BoardReader::new().parser.tokenizer.reads_ascii());
}

#[test]
fn a_key_names_its_cell_and_nothing_else() {
    for (row, column) in
        (0..=u8::MAX).flat_map(|row| (0..=u8::MAX).map(move |column| (row, column)))
    {
        let expected = CellSet::from_iter(Cell::new(row, column)).bits();
        let expected = [expected as u64, (expected >> 64) as u64];
        assert_eq!(SINGLETONS[usize::from(key(row, column))], expected, "{row} {column}");
    }
}
