//! Any bytes through every reader. The fast one must match the careful one wherever chunks end.

#![no_main]

use checker_core::{Board, Cell};
use checker_format::{AnswerReader, BoardReader, CaseReader, Error, InputText, Scanner, validate};
use libfuzzer_sys::fuzz_target;

fn read_carefully(text: &[u8]) -> (Vec<Vec<Cell>>, Result<(), Error>) {
    let mut reader = CaseReader::new();
    let mut cases = Vec::new();
    let result = reader.feed(text, &mut cases).and_then(|()| reader.finish(&mut cases));
    (cases, result)
}

fn read_fast(text: &[u8], size: usize) -> (Vec<Board>, Result<(), Error>) {
    let mut reader = BoardReader::new();
    let mut scanner = Scanner::new();
    let mut boards = Vec::new();
    let fed =
        text.chunks(size).try_for_each(|chunk| reader.feed(&scanner.scan(chunk), &mut boards));
    let result = fed.and_then(|()| reader.finish(&mut boards));
    (boards, result)
}

fn read_answers(text: &[u8], size: usize) -> Result<Vec<Option<u16>>, Error> {
    let mut reader = AnswerReader::new();
    let mut answers = Vec::new();
    for chunk in text.chunks(size) {
        reader.feed(chunk, |answer| answers.push(answer.value()))?;
    }
    reader.finish(|answer| answers.push(answer.value()))?;
    Ok(answers)
}

fn assert_harmless(error: &Error) {
    let message = error.to_string();
    assert!(message.len() < 400 && !message.contains(char::is_control), "{message:?}");
}

// The first byte is a chunk size, and the rest is the text.
fuzz_target!(|data: &[u8]| {
    let Some((&size, text)) = data.split_first() else { return };
    let size = usize::from(size) + 1;
    let (cases, result) = read_carefully(text);
    let boards: Vec<Board> = cases.iter().map(|case| case.iter().copied().collect()).collect();
    for size in [size, size / 8 + 1, usize::MAX] {
        assert_eq!(read_fast(text, size), (boards.clone(), result.clone()), "in chunks of {size}");
    }
    assert_eq!(read_answers(text, size), read_answers(text, usize::MAX));
    result.as_ref().err().into_iter().for_each(assert_harmless);

    if let (Ok(()), Ok(text)) = (&result, str::from_utf8(text)) {
        let plain = |case: &Vec<Cell>| {
            case.iter().map(|cell| (cell.row(), cell.column())).collect::<Vec<_>>()
        };
        let expected = checker_reference::parse(&text.replace(['\u{feff}', '\x1a'], ""));
        assert!(cases.iter().map(plain).eq(expected));
    }

    // An input is valid exactly when it is in bounds and is its own canonical text.
    let canonical = InputText::new(&cases).to_string();
    let in_bounds = (1..=100).contains(&cases.len()) && cases.iter().all(|case| !case.is_empty());
    let is_valid = in_bounds && canonical.as_bytes() == text;
    assert_eq!(validate(text).inspect_err(assert_harmless).ok(), is_valid.then_some(boards));
});
