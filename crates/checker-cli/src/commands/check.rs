//! `checker check`.

use std::ops::ControlFlow;
use std::path::Path;

use serde::Serialize;

use crate::args;
use crate::comparison::{Comparison, Mismatch};
use crate::files::{AnswerPaths, discover};
use crate::report::style::{BAD, paint};
use crate::report::text::{JsonPath, counted, shown};
use crate::report::{Failure, Place, Report};
use crate::solver::{Answers, solve_all};
use crate::threads::Threads;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Ok,
    Wrong,
    Missing,
}

#[derive(Serialize)]
struct Fields<'a> {
    answer_path: JsonPath<'a>,
    status: Verdict,
    #[serde(flatten)]
    comparison: Comparison,
}

pub fn run(args: &args::Check, report: &mut Report) -> Result<(), Failure> {
    let inputs = discover(&args.paths);
    let answer_paths: Vec<_> = {
        let mut paths = AnswerPaths::default();
        inputs.iter().map(|input| paths.of(input).map_err(Box::new)).collect()
    };
    let compare = |index: usize, answers: Answers| {
        let path = answer_paths[index].as_ref().map_err(|failure| Failure::clone(failure))?;
        let (status, comparison) = match Comparison::of_file(path, &answers)? {
            Some(comparison) if comparison.agrees() => (Verdict::Ok, comparison),
            Some(comparison) => (Verdict::Wrong, comparison),
            None => (Verdict::Missing, Comparison::new(&answers)),
        };
        Ok(Fields { answer_path: JsonPath(path), status, comparison })
    };
    let mut counts = [0; 3];
    let (threads, progress) = (Threads::new(&args.batch.jobs), report.progress.clone());
    solve_all(&inputs, &threads, &progress, compare, |input, compared| {
        match compared {
            Ok(fields) => {
                counts[fields.status as usize] += 1;
                tell(report, &input.path, &fields);
            }
            Err(failure) => report.input_error(&input.path, &failure),
        }
        ControlFlow::Continue(())
    });
    report.summary(counts, ["ok", "wrong", "missing"]);
    Ok(())
}

fn tell(report: &mut Report, input: &Path, fields: &Fields<'_>) {
    if fields.status != Verdict::Ok {
        report.note_finding();
    }
    let Fields { answer_path: JsonPath(path), comparison, .. } = fields;
    let place = Place(path, None);
    match fields.status {
        _ if report.json => report.json_record(input, fields),
        Verdict::Ok => {}
        Verdict::Missing => report.line(format_args!(
            "{place} {} no answer file for {}",
            paint(BAD, "missing:"),
            shown(input)
        )),
        Verdict::Wrong => report.print(|out| {
            let wrong = paint(BAD, "wrong:");
            for Mismatch { case, stored, expected, position } in &comparison.mismatches {
                let place = Place(path, Some(*position));
                writeln!(
                    out,
                    "{place} {wrong} case {case} stores {stored}, but the answer is {expected}"
                )?;
            }
            let untold = comparison.mismatch_count - comparison.mismatches.len();
            if untold > 0 {
                writeln!(out, "{place} {wrong} and {}", counted(untold, "more case"))?;
            }
            if comparison.stored_count != comparison.cases {
                let length =
                    if comparison.stored_count < comparison.cases { "short" } else { "long" };
                let (answers, cases) =
                    (counted(comparison.stored_count, "answer"), counted(comparison.cases, "case"));
                writeln!(out, "{place} {wrong} too {length}, with {answers} for {cases}")?;
            }
            Ok(())
        }),
    }
}
