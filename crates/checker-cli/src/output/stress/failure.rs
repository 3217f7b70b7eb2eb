//! Telling a contestant about a failure.

use std::io::{self, Write};
use std::path::Path;

use checker_core::Board;
use checker_format::InputText;
use checker_judge::cases::{board_of, size_in_words as size};
use checker_judge::judge::{Counterexample, Symptom, Verdict};
use checker_judge::sanitizer::SanitizerReport;
use checker_judge::triage::{Failure, Shrinking, Slowness};

use crate::output::picture::{Scene, terminal};
use crate::output::style::{BAD, NOTABLE, STRONG, paint};
use crate::text::{counted, excerpt, shown};

const INPUT_LINES: usize = 40;
const OUTPUT_LINES: usize = 12;
const LISTED_MOVES: u16 = 12;
const LINE_LENGTH: usize = 200;

/// Printed before shrinking, which may change the kind of failure, so it names none.
pub fn heading(input: &Path, seed: Option<u64>, example: &Counterexample) -> String {
    let seed = seed.map(|seed| format!(" of seed {seed}")).unwrap_or_default();
    format!("{} {}{seed}, with {}", paint(BAD, "failed:"), shown(input), size(&example.cases))
}

/// A verdict's name for people: `wrong answer` and `compile error`, but `time-out`.
pub fn in_words(verdict: &str) -> String {
    if verdict == Verdict::TimeOut.name() { verdict.to_owned() } else { verdict.replace('-', " ") }
}

pub fn write_account(out: &mut dyn Write, found: &Failure, is_saved: bool) -> io::Result<()> {
    let Counterexample { cases, symptom, run } = &found.example;
    if !found.is_only_slow() {
        write_input(out, found, is_saved)?;
    }
    let causes = &found.diagnosis.causes;
    if found.verdict() != Verdict::TimeOut {
        write_excerpt(out, "the solution's output", &lines_of(&run.output))?;
        let report = causes.iter().find_map(|cause| cause.report.clone());
        let errors = lines_of(&run.errors);
        if let Some(report) = report.or_else(|| SanitizerReport::find(&run.errors, None)) {
            write_excerpt(
                out,
                "the sanitizer's report",
                &Vec::from_iter(report.lines.iter().map(String::as_bytes)),
            )?;
        } else if errors.len() > OUTPUT_LINES {
            // Java names its error first, and Python last.
            let (start, end) = (&errors[..3], &errors[errors.len() + 4 - OUTPUT_LINES..]);
            write_excerpt(out, "its standard error", &[start, &[b"..."], end].concat())?;
        } else if !errors.is_empty() {
            write_excerpt(out, "its standard error", &errors)?;
        }
        writeln!(out)?;
    }
    let verdict = in_words(found.verdict().name());
    writeln!(out, "{} {symptom}", paint(BAD, format_args!("{verdict}:")))?;
    for cause in causes {
        writeln!(out, "{} {}", paint(NOTABLE, "cause:"), cause.message())?;
        cause.example.iter().try_for_each(|example| writeln!(out, "  {example}"))?;
        if let Some(index) = found.case_of(cause).filter(|_| cases.len() > 1) {
            writeln!(out, "  This cause is about case {}.", index + 1)?;
        } else if let Some(input) = cause.input.as_ref().filter(|&input| input != cases) {
            let text = InputText::new(input).to_string().replace('\n', " ");
            let text = excerpt(text.trim_end().as_bytes(), LINE_LENGTH);
            writeln!(out, "  This cause has another input: {text}")?;
        }
    }
    Ok(())
}

/// What else is known, in sentences.
pub fn notes(found: &Failure) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(Slowness { cases: cases @ 1.., time }) = found.slowness {
        let all = found.example.cases.len();
        let time = time.as_secs_f64();
        let which = if cases == all { "all".to_owned() } else { format!("the first {cases} of") };
        notes.push(format!(
            "In smaller runs, it is right on {which} {all} cases. They took {time:.1} s."
        ));
    }
    let advice = match found.example.symptom {
        _ if found.is_flaky => Some(
            "In another run, it got the same input right. Look for variables with no initial \
             value, random numbers, or the order of a hash table. If it writes to a file, add -j1 \
             to run one copy at a time.",
        ),
        Symptom::Late { .. } => {
            Some("Its answers to this input are right. To check all its answers, raise --timeout.")
        }
        Symptom::TimeOut { .. } if found.diagnosis.causes.is_empty() => {
            Some("If it is only slow, raise --timeout to check all its answers.")
        }
        _ => None,
    };
    notes.extend(advice.map(String::from));
    notes.extend_from_slice(&found.diagnosis.notes);
    notes
}

/// How to go on, if the report has a wrong board for which it names no bug. It ends a report in text.
pub fn next_step(found: &Failure) -> Option<String> {
    let drawn = found.example.wrong_case().filter(|_| !found.is_flaky)?;
    let case = match &found.diagnosis.causes[..] {
        [] => Some(drawn),
        causes => found.case_of(causes.iter().find(|cause| cause.is_vague())?),
    };
    let list =
        if case == Some(drawn) && are_moves_listed(found, board_of(&found.example.cases[drawn])) {
            "the list above"
        } else {
            "the list that `checker explain` prints for that board"
        };
    Some(format!(
        "Next step: print each move that the solution counts to standard error. Print each cell \
         as the input writes it: its row, and its column in that row. Then compare with {list}."
    ))
}

fn is_input_listed(found: &Failure) -> bool {
    let most = if found.verdict() == Verdict::TimeOut { OUTPUT_LINES } else { INPUT_LINES };
    InputText::new(&found.example.cases).to_string().lines().count() <= most
}

fn are_moves_listed(found: &Failure, board: Board) -> bool {
    board.count_moves() <= LISTED_MOVES && is_input_listed(found)
}

/// A time-out has no output to set beside its moves, so it gets the text or the picture only.
fn write_input(out: &mut dyn Write, found: &Failure, is_saved: bool) -> io::Result<()> {
    let cases = &found.example.cases;
    let is_time_out = found.verdict() == Verdict::TimeOut;
    let title = match found.shrinking {
        Shrinking::NotTried => format!("input, of {}", size(cases)),
        Shrinking::Unfinished => format!("input, shrunk to {} so far", size(cases)),
        Shrinking::Minimal => format!("input, shrunk to {}", size(cases)),
        Shrinking::Replaced => {
            format!("a new input that shows what is wrong, with {}", size(cases))
        }
    };
    let is_listed = is_input_listed(found);
    if is_listed {
        let text = InputText::new(cases).to_string();
        writeln!(out, "\n{}\n{}", paint(STRONG, format_args!("{title}:")), text.trim_end())?;
    } else {
        let hint = if is_saved { "" } else { "; use --save to get it" };
        writeln!(out, "{}{hint}", paint(STRONG, title))?;
    }
    let last = cases.len().checked_sub(1).filter(|&last| last == 0 || is_listed);
    let Some(index) = found.example.wrong_case().or(last) else { return Ok(()) };
    if is_time_out && is_listed {
        return Ok(());
    }
    let scene = Scene { case: index + 1, board: board_of(&cases[index]), focus: None };
    if !is_time_out {
        writeln!(out)?;
    }
    let marks: Vec<_> =
        found.diagnosis.causes.iter().flat_map(|cause| cause.marks.clone()).collect();
    terminal::draw_board(out, &scene, &marks)?;
    if are_moves_listed(found, scene.board) {
        terminal::list_moves(out, &scene)?;
    }
    Ok(())
}

fn lines_of(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect()
}

fn write_excerpt(out: &mut dyn Write, title: &str, lines: &[&[u8]]) -> io::Result<()> {
    writeln!(out, "\n{}", paint(STRONG, format_args!("{title}:")))?;
    lines
        .iter()
        .take(OUTPUT_LINES)
        .try_for_each(|line| writeln!(out, "{}", excerpt(line, LINE_LENGTH)))?;
    match lines.len() {
        0 => writeln!(out, "(nothing)"),
        1..=OUTPUT_LINES => Ok(()),
        all => writeln!(out, "({})", counted(all - OUTPUT_LINES, "more line")),
    }
}
