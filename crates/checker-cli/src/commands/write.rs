//! `checker solve --write` and `--out-dir`.

use std::ops::ControlFlow;
use std::path::Path;

use serde::Serialize;

use crate::args;
use crate::comparison::Comparison;
use crate::files::{atomic, discover, plan_targets};
use crate::report::style::{BAD, paint};
use crate::report::text::JsonPath;
use crate::report::{Failure, Place, Report, write_answers};
use crate::solver::{Answers, solve_all};
use crate::threads::Threads;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Written,
    Replaced,
    Unchanged,
    Differs,
}

#[derive(Serialize)]
struct Fields<'a> {
    answers: Answers,
    answer_path: JsonPath<'a>,
    status: Outcome,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), Failure> {
    let (inputs, targets) = plan_targets(discover(&args.paths), args.out_dir.as_deref());
    let store = |index: usize, answers: Answers| {
        let path = targets[index].as_ref().map_err(Failure::clone)?;
        Ok(Fields {
            status: store(path, &answers, args.force)?,
            answers,
            answer_path: JsonPath(path),
        })
    };
    let mut counts = [0; 4];
    let (threads, progress) = (Threads::new(&args.batch.jobs), report.progress.clone());
    solve_all(&inputs, &threads, &progress, store, |input, stored| {
        match stored {
            Ok(fields) => {
                counts[fields.status as usize] += 1;
                tell(report, &input.path, &fields);
            }
            Err(failure) => report.input_error(&input.path, &failure),
        }
        ControlFlow::Continue(())
    });
    report.summary(counts, ["written", "replaced", "unchanged", "differing"]);
    Ok(())
}

fn store(path: &Path, answers: &[u16], force: bool) -> Result<Outcome, Failure> {
    match Comparison::of_file(path, answers) {
        Ok(None) => {
            atomic::create(path, |out| write_answers(out, answers)).map(|()| Outcome::Written)
        }
        Ok(Some(comparison)) if comparison.agrees() => Ok(Outcome::Unchanged),
        Err(failure) if failure.is_io() => Err(failure),
        _ if force => {
            atomic::replace(path, |out| write_answers(out, answers)).map(|()| Outcome::Replaced)
        }
        _ => Ok(Outcome::Differs),
    }
}

fn tell(report: &mut Report, input: &Path, fields: &Fields<'_>) {
    let place = Place(fields.answer_path.0, None);
    match fields.status {
        _ if report.json => report.json_record(input, fields),
        Outcome::Written => report.line(format_args!("{place} written")),
        Outcome::Replaced => report.line(format_args!("{place} replaced")),
        Outcome::Unchanged => {}
        Outcome::Differs => report.line(format_args!(
            "{place} {} it holds other answers and is left alone; --force replaces it",
            paint(BAD, "differs:")
        )),
    }
    if matches!(fields.status, Outcome::Differs) {
        report.note_finding();
    }
}
