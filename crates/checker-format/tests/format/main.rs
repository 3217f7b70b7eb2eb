//! The readers and the validator, through the public API.

mod answers;
mod errors;
mod inputs;
mod strict;

use checker_core::{Board, Cell, CellSet};
use checker_format::{BoardReader, CaseReader, Error, InputText, Scanner, read_boards};

type Cases = Vec<Vec<Cell>>;

fn read_carefully(input: &[u8]) -> (Cases, Result<(), Error>) {
    let mut reader = CaseReader::new();
    let mut cases = Vec::new();
    let result = reader.feed(input, &mut cases).and_then(|()| reader.finish(&mut cases));
    (cases, result)
}

fn read_fast(input: &[u8], chunk_size: usize) -> (Vec<Board>, Result<(), Error>) {
    let mut reader = BoardReader::new();
    let mut scanner = Scanner::new();
    let mut boards = Vec::new();
    let fed = input
        .chunks(chunk_size)
        .try_for_each(|chunk| reader.feed(&scanner.scan(chunk), &mut boards));
    let result = fed.and_then(|()| reader.finish(&mut boards));
    (boards, result)
}

/// Reads with both readers and many chunk sizes, which must all agree.
fn read(input: impl AsRef<[u8]>) -> Result<Cases, Error> {
    let input = input.as_ref();
    let (cases, result) = read_carefully(input);
    let expected = (boards(&cases), result.clone());
    for size in (1..=40).chain([67, 200, usize::MAX]) {
        assert_eq!(
            read_fast(input, size),
            expected,
            "{} in chunks of {size}",
            input.escape_ascii()
        );
    }
    assert_eq!(read_boards(input), result.clone().map(|()| expected.0));
    result.map(|()| cases)
}

fn boards(cases: &Cases) -> Vec<Board> {
    cases.iter().map(|case| case.iter().copied().collect()).collect()
}

fn reference_cases(input: &str) -> Cases {
    let cell = |(row, column)| Cell::new(row, column).unwrap();
    checker_reference::parse(input)
        .into_iter()
        .map(|case| case.into_iter().map(cell).collect())
        .collect()
}

fn text(cases: &Cases) -> String {
    InputText::new(cases).to_string()
}

/// Everything that an error says, on one line.
fn summary(error: Error) -> String {
    let place =
        error.position().map_or("-".to_owned(), |at| format!("{}:{}", at.line(), at.column()));
    assert!(error.case().is_none_or(|case| error.to_string().contains(&format!("case {case}"))));
    assert_eq!(
        error.case().is_some(),
        error.to_string().contains("(case") || error.to_string().contains("in case")
    );
    format!("{place} [{}] {error}", error.code())
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}
