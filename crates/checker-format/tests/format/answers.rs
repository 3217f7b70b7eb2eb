//! Answer files.

use checker_format::{Answer, AnswerReader, AnswersText};

use super::*;

fn read_answers(text: &[u8]) -> Result<Vec<(String, Option<u16>)>, Error> {
    let mut reader = AnswerReader::new();
    let mut answers = Vec::new();
    let mut keep = |answer: Answer<'_>| {
        answers.push((format!("{answer} at {}", answer.position()), answer.value()))
    };
    text.chunks(3).try_for_each(|chunk| reader.feed(chunk, &mut keep))?;
    reader.finish(keep)?;
    Ok(answers)
}

#[test]
fn whole_numbers_keep_their_text_and_place() {
    let expected = [
        ("013 at 1:1", Some(13)),
        ("-1 at 2:1", None),
        ("65549 at 2:4", None),
        ("0 at 3:1", Some(0)),
    ];
    let answers = read_answers(&utf16("013\r\n-1 65549\r\n0", u16::to_le_bytes));
    assert_eq!(answers.unwrap(), expected.map(|(text, value)| (text.to_owned(), value)));
}

#[test]
fn anything_else_is_an_error() {
    let error = read_answers(b"1\nCase #2: 5").unwrap_err();
    assert_eq!(summary(error), "2:1 [not-a-number] expected an answer, found `Case`");
}

#[test]
fn every_number_is_written_in_decimal() {
    let answers: Vec<u16> = (0..=u16::MAX).collect();
    let expected: String = answers.iter().map(|answer| format!("{answer}\n")).collect();
    assert!(AnswersText::new(&answers).to_string() == expected);
}
