//! Whether a solution reads the input's form and writes the output's.

use checker_format::{CaseText, InputText};

use crate::budget::BatchSize;
use crate::cases::{Case, solve};
use crate::compare::Comparison;
use crate::diagnose::Cause;
use crate::diagnose::prober::{Prober, numbers, read_answers};
use crate::diagnose::probes::case;
use crate::judge::{Counterexample, Symptom};
use crate::solution::{Ending, Halt, Run};
use crate::text::{counted, excerpt};

#[derive(Default)]
pub struct OutputForm {
    /// A bug in reading the input, which also explains any exception.
    pub misreading: Option<Cause>,
    /// A bug in printing, which an exception may explain.
    pub misprint: Option<Cause>,
    /// How many answers can be read from one run: none, one, or all.
    pub cases_at_once: usize,
}

/// So plain that few faults in the rules touch them, with the answers 2, 0 and 4.
fn plain_cases() -> Vec<Case> {
    vec![case(&[(9, 5), (9, 6)]), case(&[(9, 5)]), case(&[(6, 3), (6, 4), (11, 8), (11, 9)])]
}

pub fn examine(prober: &Prober<'_>, example: &Counterexample) -> Result<OutputForm, Halt> {
    let (cases, mut form) = (plain_cases(), OutputForm::default());
    let Some(run) = prober.run(&cases)? else { return Ok(form) };
    let printed = numbers(&run.output).map(|numbers| numbers.len());
    if run.ended_well() && printed == Some(cases.len()) {
        return Ok(OutputForm {
            misprint: misspelling(example, &run),
            cases_at_once: BatchSize::CONTEST,
            ..form
        });
    }
    form.misreading = case_count_not_read(prober, &cases)?;
    if form.misreading.is_some() {
        return Ok(form);
    } else if run.ending == Ending::Flooded {
        let message = "It prints without end, even for 3 small cases. Check the loop over the \
                       cases, and any loop that prints.";
        form.misprint = Some(format_cause(message).may_be_memory_error());
    } else if printed == Some(0) && [&run, &example.run].into_iter().all(ends_silently) {
        let message = "It prints nothing. Check that it reads standard input and prints each \
                       answer to standard output, with no freopen.";
        form.misprint = Some(Cause::new("no-output", message));
    } else if run.ended_well() && matches!(example.run.ending, Ending::Finished | Ending::Flooded) {
        let alone: Vec<Option<Run>> =
            cases.chunks(1).map(|case| prober.run(case)).collect::<Result<_, _>>()?;
        let Some(alone) = alone.into_iter().collect::<Option<Vec<Run>>>() else { return Ok(form) };
        let reads_alone = alone.iter().all(|run| read_answers(&run.output, 1).is_some());
        form.cases_at_once = read_answers(&run.output, cases.len())
            .map_or(reads_alone.into(), |_| BatchSize::CONTEST);
        form.misprint = Some(format_cause(&describe(&run, &alone)).shown_by(cases));
    }
    Ok(form)
}

fn ends_silently(run: &Run) -> bool {
    run.ended_well() && run.output.trim_ascii().is_empty()
}

fn misspelling(example: &Counterexample, run: &Run) -> Option<Cause> {
    let cause = |found| format_cause(&format!("The output {found}, and judges reject that."));
    match &example.symptom {
        Symptom::WrongAnswer(Comparison { misspelling: Some(found), .. }) => Some(cause(*found)),
        _ => {
            Some(cause(Comparison::of(&run.output, &[]).ok()?.misspelling?).shown_by(plain_cases()))
        }
    }
}

/// What is wrong with the output of a `run` on several cases, which were also run `alone`.
fn describe(run: &Run, alone: &[Run]) -> String {
    let outputs: Vec<&[u8]> = alone.iter().map(|run| run.output.trim_ascii()).collect();
    let is_joined = run.output.trim_ascii() == outputs.concat() && !outputs.contains(&&[][..]);
    match numbers(&run.output).map(|numbers| numbers.len()) {
        Some(1) if is_joined => {
            "Its answers run together. Print a line break after each.".to_owned()
        }
        Some(count) => format!(
            "It prints {} for {}. Check the loop over the cases, and how it reads them. Print \
             debug output to standard error.",
            counted(count, "number"),
            counted(alone.len(), "case")
        ),
        None => {
            let mut lines = run.output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
            let line = excerpt(lines.find(|line| numbers(line).is_none()).unwrap_or_default(), 40);
            format!(
                "It prints `{line}`, which is not a whole number. Print only the answers, and send \
                 debug output to standard error."
            )
        }
    }
}

fn format_cause(message: &str) -> Cause {
    Cause::new("output-format", message)
}

/// Tries each case without T, and then first among several.
fn case_count_not_read(prober: &Prober<'_>, cases: &[Case]) -> Result<Option<Cause>, Halt> {
    type InputFor = fn(&Case) -> String;
    let guesses: [(InputFor, _); 2] = [
        (
            |case| CaseText::new(case).to_string(),
            "It is right on a board with no T before it. The input starts with T, the number of \
             cases, so read that first.",
        ),
        (
            |case| InputText::new([case, case]).to_string(),
            "It answers only one of two cases. Check the loop over all T cases.",
        ),
    ];
    'guesses: for (input_for, message) in guesses {
        for (case, answer) in cases.iter().zip(solve(cases)) {
            let run = prober.run_text(&input_for(case))?.filter(Run::ended_well);
            if run.and_then(|run| numbers(&run.output)) != Some(vec![answer.into()]) {
                continue 'guesses;
            }
        }
        return Ok(Some(Cause::new("case-count-not-read", message)));
    }
    Ok(None)
}
