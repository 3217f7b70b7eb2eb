//! Whether a solution reads the input's form and writes the output's.

use checker_format::{CaseText, InputText};

use crate::budget::BatchSize;
use crate::cases::{Case, solve};
use crate::compare::Comparison;
use crate::diagnose::Cause;
use crate::diagnose::prober::{PROBE_TIME, numbers, read_answers};
use crate::diagnose::probes::case;
use crate::judge::{Counterexample, Judge, Symptom};
use crate::solution::{Halt, Run};
use crate::text::{counted, excerpt};

pub struct OutputForm {
    pub cause: Option<Cause>,
    /// How many answers can be read from one run: none, one, or all.
    pub cases_at_once: usize,
}

/// So plain that few faults in the rules touch them, with the answers 2, 0 and 4.
fn plain_cases() -> Vec<Case> {
    vec![case(&[(9, 5), (9, 6)]), case(&[(9, 5)]), case(&[(6, 3), (6, 4), (11, 8), (11, 9)])]
}

pub fn examine(judge: &Judge<'_>, example: &Counterexample) -> Result<OutputForm, Halt> {
    let (cases, limit) = (plain_cases(), judge.short_limit(PROBE_TIME));
    let run = judge.run(&cases, limit)?;
    let printed = numbers(&run.output).map(|numbers| numbers.len());
    if run.ended_well() && printed == Some(cases.len()) {
        let misspelling = match &example.symptom {
            Symptom::WrongAnswer(comparison) => comparison.misspelling,
            _ => None,
        };
        let misspelling = misspelling
            .or(Comparison::of(&run.output, &[]).ok().and_then(|found| found.misspelling));
        let cause = misspelling
            .map(|found| format_cause(&format!("The output {found}, which judges reject.")));
        return Ok(OutputForm { cause, cases_at_once: BatchSize::CONTEST });
    }
    let unreadable = |cause| Ok(OutputForm { cause, cases_at_once: 0 });
    if let Some(cause) = case_count_not_read(judge, &cases)? {
        return unreadable(Some(cause));
    } else if !run.ended_well() || !example.run.ended_well() {
        return unreadable(None);
    } else if printed == Some(0) && example.run.output.trim_ascii().is_empty() {
        let message =
            "It prints nothing. Read standard input and write standard output: look for freopen.";
        return unreadable(Some(Cause::new("no-output", message)));
    }
    let alone =
        cases.chunks(1).map(|case| judge.run(case, limit)).collect::<Result<Vec<Run>, _>>()?;
    let joined: Vec<u8> = alone.iter().flat_map(|run| run.output.trim_ascii().to_vec()).collect();
    let message = match printed {
        Some(1)
            if run.output.trim_ascii() == joined
                && alone.iter().all(|run| !run.output.is_empty()) =>
        {
            "Its answers run together. Print a line break after each.".to_owned()
        }
        Some(count) if count < cases.len() => return unreadable(None),
        Some(count) => format!(
            "It prints {} for {}. Print one a case, and debug output to standard error.",
            counted(count, "number"),
            counted(cases.len(), "case")
        ),
        None => {
            let mut lines = run.output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
            let line = excerpt(lines.find(|line| numbers(line).is_none()).unwrap_or_default(), 40);
            format!(
                "It prints more than the answers, as in `{line}`. Print each as a bare whole number, and debug output to standard error."
            )
        }
    };
    let reads_alone = alone.iter().all(|run| read_answers(&run.output, 1).is_some());
    let cases_at_once =
        read_answers(&run.output, cases.len()).map_or(reads_alone.into(), |_| BatchSize::CONTEST);
    Ok(OutputForm { cause: Some(format_cause(&message)), cases_at_once })
}

fn format_cause(message: &str) -> Cause {
    Cause::new("output-format", message)
}

/// Tries each case without T, and then first among several.
fn case_count_not_read(judge: &Judge<'_>, cases: &[Case]) -> Result<Option<Cause>, Halt> {
    let answers = solve(cases);
    let guesses = [
        (
            false,
            "It is right on a board with no T before it. The input starts with the number of cases: read that first.",
        ),
        (true, "Only the first case is answered. Loop over all T cases."),
    ];
    'guesses: for (is_repeated, message) in guesses {
        for (case, &answer) in cases.iter().zip(&answers) {
            let input = if is_repeated {
                InputText::new([case, case]).to_string()
            } else {
                CaseText::new(case).to_string()
            };
            let run = judge.run_text(&input, judge.short_limit(PROBE_TIME / 4))?;
            if !run.ended_well() || numbers(&run.output) != Some(vec![answer.into()]) {
                continue 'guesses;
            }
        }
        return Ok(Some(Cause::new("case-count-not-read", message)));
    }
    Ok(None)
}
