//! The contest's output. With `writeln!`, it would be a noticeable part of solving a large file.

use std::io;

use checker_core::Board;

pub fn write_answers(out: &mut dyn io::Write, answers: &[u16]) -> io::Result<()> {
    const BLOCK: usize = 1024;
    let mut text = [0; 4 * BLOCK];
    for block in answers.chunks(BLOCK) {
        let mut length = 0;
        for &answer in block {
            let line = LINES[usize::from(answer)];
            text[length..length + 4].copy_from_slice(&line);
            length += 2 + usize::from(answer >= 10) + usize::from(answer >= 100);
        }
        out.write_all(&text[..length])?;
    }
    Ok(())
}

/// The line for each possible answer, padded to four bytes.
static LINES: [[u8; 4]; Board::MAX_MOVES as usize + 1] = {
    let mut lines = [[b'\n'; 4]; _];
    let mut answer = 0;
    while answer < lines.len() {
        let (mut rest, mut digits) =
            (answer, 1 + (answer >= 10) as usize + (answer >= 100) as usize);
        while digits > 0 {
            digits -= 1;
            lines[answer][digits] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        answer += 1;
    }
    lines
};

#[test]
fn every_answer_is_written_in_decimal() {
    let answers: Vec<u16> = (0..=Board::MAX_MOVES).chain([Board::MAX_MOVES; 2000]).collect();
    let mut text = Vec::new();
    write_answers(&mut text, &answers).unwrap();
    assert_eq!(
        text,
        answers.iter().map(|answer| format!("{answer}\n")).collect::<String>().as_bytes()
    );
}
