//! Telling a contestant about a failure.

use std::io::{self, Write};

use checker_format::InputText;

use crate::boards::{Case, boards_of};
use crate::judge::{Counterexample, Symptom};
use crate::misreading::Misreading;
use crate::report::picture::{Scene, terminal};
use crate::report::style::{BAD, NOTABLE, STRONG, paint};
use crate::shrink::Shrunk;
use crate::text::{counted, escaped};

/// Enough for a full board.
const INPUT_LINES: usize = 130;
const OUTPUT_LINES: usize = 12;
const LINE_BYTES: usize = 200;

pub fn write_account(
    out: &mut dyn Write,
    shrunk: &Shrunk,
    cause: Option<Misreading>,
) -> io::Result<()> {
    let Counterexample { cases, symptom, output, errors } = &shrunk.example;
    let limit = if shrunk.is_minimal { "" } else { ", as far as time allowed" };
    let input = InputText::new(cases).to_string().into_bytes();
    write_excerpt(out, &format!("input, shrunk to {}{limit}", size(cases)), &input, INPUT_LINES)?;

    let case = symptom.first_mismatch().map_or(cases.len(), |mismatch| mismatch.case);
    if let Some(&board) = boards_of(&cases[..case]).last() {
        writeln!(out)?;
        terminal::draw(out, &Scene { case, board, focus: None })?;
    }
    write_excerpt(out, "the solution's output", output, OUTPUT_LINES)?;
    if !errors.is_empty() {
        let lines: Vec<_> = errors.split_inclusive(|&byte| byte == b'\n').collect();
        let last_lines = lines[lines.len().saturating_sub(OUTPUT_LINES)..].concat();
        write_excerpt(out, "the end of its standard error", &last_lines, OUTPUT_LINES)?;
    }

    writeln!(out, "\n{} {symptom}", paint(BAD, format_args!("{}:", symptom.kind())))?;
    if cases.len() > 1 && shrunk.is_minimal {
        writeln!(
            out,
            "It takes several cases to fail: look for state left over from the case before."
        )?;
    }
    match (cause, symptom) {
        (Some(cause), _) => writeln!(
            out,
            "{} {cause}\n{}",
            paint(NOTABLE, "likely misreading:"),
            cause.correction()
        ),
        (None, Symptom::WrongAnswer(_)) => {
            writeln!(out, "No known misreading matches the solution's answers.")
        }
        (None, Symptom::TimeOut(_)) => writeln!(out, "If it is only slow, raise --timeout."),
        (None, _) => Ok(()),
    }
}

/// `2 cases and 5 checkers`.
pub fn size(cases: &[Case]) -> String {
    let checkers = cases.iter().map(Vec::len).sum();
    format!("{} and {}", counted(cases.len(), "case"), counted(checkers, "checker"))
}

fn write_excerpt(
    out: &mut dyn Write,
    title: &str,
    text: &[u8],
    most_lines: usize,
) -> io::Result<()> {
    writeln!(out, "\n{}", paint(STRONG, format_args!("{title}:")))?;
    if text.is_empty() {
        return writeln!(out, "(nothing)");
    }
    let mut lines = text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    for line in lines.by_ref().take(most_lines) {
        let cut = if line.len() > LINE_BYTES { "..." } else { "" };
        writeln!(out, "{}{cut}", escaped(&line[..line.len().min(LINE_BYTES)]))?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "({})", counted(more, "more line")),
    }
}
