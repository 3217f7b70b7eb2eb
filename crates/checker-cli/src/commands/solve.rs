//! `checker solve`, printing the answers.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::args;
use crate::files::discover;
use crate::report::text::shown;
use crate::report::{Failure, Report, write_answers};
use crate::solver::{Answers, solve_all};
use crate::threads::Threads;

#[derive(Serialize)]
struct Fields {
    answers: Answers,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), Failure> {
    let inputs = discover(&args.paths);
    let headings = args.paths.len() > 1 || args.paths.iter().any(|path| *path != inputs[0].path);
    let (threads, progress) = (Threads::new(&args.batch.jobs), report.progress.clone());
    solve_all(
        &inputs,
        &threads,
        &progress,
        |_, answers| Ok(answers),
        |input, solved| {
            match solved {
                Err(failure) => report.input_error(&input.path, &failure),
                Ok(answers) if report.json => report.json_record(&input.path, Fields { answers }),
                Ok(answers) => report.print(|out| {
                    if headings {
                        writeln!(out, "==> {} <==", shown(&input.path))?;
                    }
                    write_answers(out, &answers)
                }),
            }
            if report.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
    Ok(())
}
