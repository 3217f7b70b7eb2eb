//! `checker check`.

use std::path::Path;

use serde::Serialize;

use super::tally::{Outcome, tally};
use crate::args;
use crate::boards::Answers;
use crate::comparison::{Comparison, Mismatch};
use crate::error::Error;
use crate::files::{AnswerPaths, compare_stored, discover};
use crate::report::style::{BAD, paint};
use crate::report::{Place, Report};
use crate::text::{JsonPath, counted, shown};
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

pub fn run(args: &args::Check, report: &mut Report) -> Result<(), Error> {
    let inputs = discover(&args.paths);
    let answer_paths: Vec<_> = {
        let mut paths = AnswerPaths::default();
        inputs.iter().map(|input| paths.of(input).map_err(Box::new)).collect()
    };
    let compare = |index: usize, answers: Answers| {
        let path = answer_paths[index].as_ref().map_err(|error| Error::clone(error))?;
        let (status, comparison) = match compare_stored(path, &answers)? {
            Some(comparison) if comparison.agrees() => (Verdict::Ok, comparison),
            Some(comparison) => (Verdict::Wrong, comparison),
            None => (Verdict::Missing, Comparison::new(&answers)),
        };
        Ok(Fields { answer_path: JsonPath(path), status, comparison })
    };
    tally(&inputs, &Threads::new(args.batch.jobs.jobs), report, compare);
    Ok(())
}

impl Outcome for Fields<'_> {
    const KINDS: &'static [&'static str] = &["ok", "wrong", "missing"];

    fn kind(&self) -> usize {
        self.status as usize
    }

    fn tell(&self, input: &Path, report: &mut Report) {
        if self.status != Verdict::Ok {
            report.note_finding();
        }
        let Fields { answer_path: JsonPath(path), comparison, .. } = self;
        let place = Place(path, None);
        match self.status {
            _ if report.json => report.json_record(input, self),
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
                    let (answers, cases) = (
                        counted(comparison.stored_count, "answer"),
                        counted(comparison.cases, "case"),
                    );
                    writeln!(out, "{place} {wrong} too {length}, with {answers} for {cases}")?;
                }
                Ok(())
            }),
        }
    }
}
