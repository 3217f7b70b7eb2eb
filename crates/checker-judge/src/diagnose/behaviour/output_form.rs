//! Whether a solution reads the input's form and writes the output's.

use std::cmp::Ordering::{Equal, Greater, Less};

use checker_format::{CaseText, InputText};

use crate::cases::{Case, solve};
use crate::cause_kind::CauseKind;
use crate::compare::{Comparison, Misspelling};
use crate::diagnose::Cause;
use crate::diagnose::prober::{Prober, numbers};
use crate::diagnose::probes::plain_cases;
use crate::judge::{Counterexample, Symptom};
use crate::solution::{Ending, Halt, Run};
use crate::text::counted;

pub fn examine(prober: &Prober<'_>, example: &Counterexample) -> Result<Option<Cause>, Halt> {
    let cases = plain_cases();
    let Some(run) = prober.run(&cases)? else { return Ok(None) };
    if run.ended_well() && numbers(&run.output).is_some_and(|all| all.len() == cases.len()) {
        Ok(misspelling(example, &run))
    } else if let Some(cause) = case_count_not_read(prober, &cases)? {
        Ok(Some(cause))
    } else if run.ending == Ending::Flooded {
        let cause = format_cause("It prints far too much, even for a small input.", "");
        let is_shown = example.run.ending == Ending::Flooded;
        Ok(Some(if is_shown { cause } else { cause.shown_by(cases) }.may_be_memory_error()))
    } else if ends_silently(&run) && ends_silently(&example.run) {
        let details = "Print the answers to standard output, and not to a file. If you print into \
                       a buffer, such as Java's PrintWriter, call flush() at the end.";
        Ok(Some(Cause::new(CauseKind::NoOutput, "It prints nothing.", details)))
    } else if run.ended_well() && matches!(example.run.ending, Ending::Finished | Ending::Flooded) {
        let is_joined = joins_answers(prober, &cases, &run)?;
        match misprint(prober, &example.run, &example.cases, is_joined)? {
            Some(cause) => Ok(Some(cause)),
            None => Ok(misprint(prober, &run, &cases, is_joined)?.map(|it| it.shown_by(cases))),
        }
    } else {
        Ok(None)
    }
}

/// For a solution whose output has the right form on plain boards, but perhaps not in the `example`.
pub fn on_rare_boards(
    prober: &Prober<'_>,
    example: &Counterexample,
) -> Result<Option<Cause>, Halt> {
    let cause = misprint(prober, &example.run, &example.cases, false)?;
    Ok(cause.map(Cause::may_be_memory_error))
}

/// Whether the `run` on all these cases printed their single answers with nothing between them.
fn joins_answers(prober: &Prober<'_>, cases: &[Case], run: &Run) -> Result<bool, Halt> {
    let mut joined = String::new();
    for case in cases.chunks(1) {
        let Some(answers) = prober.answers(case)? else { return Ok(false) };
        joined += &answers[0].to_string();
    }
    Ok(run.output.trim_ascii() == joined.as_bytes())
}

fn ends_silently(run: &Run) -> bool {
    run.ended_well() && run.output.trim_ascii().is_empty()
}

fn misspelling(example: &Counterexample, run: &Run) -> Option<Cause> {
    let cause = |found: Misspelling| {
        format_cause(&format!("Its output {}.", found.without_line()), "Judges reject that.")
    };
    match &example.symptom {
        Symptom::WrongAnswer(Comparison { misspelling: Some(found), .. }) => Some(cause(*found)),
        _ => {
            Some(cause(Comparison::of(&run.output, &[]).ok()?.misspelling?).shown_by(plain_cases()))
        }
    }
}

/// This quotes nothing, because the report shows the output.
fn misprint(
    prober: &Prober<'_>,
    run: &Run,
    cases: &[Case],
    is_joined: bool,
) -> Result<Option<Cause>, Halt> {
    let only_answers = "Print only one answer for each case. Send debug output to standard error.";
    let (headline, details) = match numbers(&run.output).map(|all| all.len().cmp(&cases.len())) {
        None if run.output.to_ascii_lowercase().trim_ascii().starts_with(b"case") => {
            ("It prints a label such as `Case #1:`.", "The judge wants only the number.")
        }
        None => ("It prints text that is not a whole number.", only_answers),
        Some(Greater) => ("It prints more numbers than there are cases.", only_answers),
        Some(Less) if is_joined => ("Its answers run together.", "Print a line break after each."),
        Some(Less) => return missing_answers(prober, run, cases).map(Some),
        Some(Equal) => return Ok(None),
    };
    Ok(Some(format_cause(headline, details)))
}

/// For a `run` with too few numbers. They stop at some case only if the cases up to that one give
/// the same numbers by themselves.
fn missing_answers(prober: &Prober<'_>, run: &Run, cases: &[Case]) -> Result<Cause, Halt> {
    let details = "Check that the loop over the cases runs T times. Look in it for a `return`, an \
                   `exit` or a `break`, and for a `continue` that skips the printing.";
    let printed = numbers(&run.output).unwrap_or_default();
    let count = printed.len();
    let case = |number: usize| {
        format!("case {number}, which has {}", counted(cases[number - 1].len(), "checker"))
    };
    let headline = if count == 0 {
        format!("It prints no answer for {}.", case(1))
    } else if prober.run(&cases[..count])?.and_then(|run| numbers(&run.output)) == Some(printed) {
        format!("Its answers stop after {}.", case(count))
    } else {
        "It prints fewer numbers than there are cases.".to_owned()
    };
    Ok(format_cause(&headline, details))
}

fn format_cause(headline: &str, details: &str) -> Cause {
    Cause::new(CauseKind::OutputFormat, headline, details)
}

/// Tries each case without T, and then first among several.
fn case_count_not_read(prober: &Prober<'_>, cases: &[Case]) -> Result<Option<Cause>, Halt> {
    type InputFor = fn(&Case) -> String;
    let guesses: [(InputFor, _, _); 2] = [
        (
            |case| CaseText::new(case).to_string(),
            "It does not read T, the number of cases.",
            "It is right on a board with no T before it. The input starts with T, so read that \
             first.",
        ),
        (
            |case| InputText::new([case, case]).to_string(),
            "It prints only one answer for two cases.",
            "Check the loop over all T cases.",
        ),
    ];
    'guesses: for (input_for, headline, details) in guesses {
        for (case, answer) in cases.iter().zip(solve(cases)) {
            let run = prober.run_text(&input_for(case))?.filter(Run::ended_well);
            if run.and_then(|run| numbers(&run.output)) != Some(vec![answer.to_string()]) {
                continue 'guesses;
            }
        }
        return Ok(Some(Cause::new(CauseKind::CaseCountNotRead, headline, details)));
    }
    Ok(None)
}
