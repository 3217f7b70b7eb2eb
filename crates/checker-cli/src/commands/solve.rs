//! `checker solve`, printing the answers.

use std::ops::ControlFlow;

use checker_format::AnswersText;
use serde::Serialize;

use crate::args;
use crate::boards::Answers;
use crate::error::Error;
use crate::files::{Found, Need, discover};
use crate::report::Report;
use crate::solver::solve_all;
use crate::text::shown;
use crate::threads::Threads;

#[derive(Serialize)]
struct Fields {
    answers: Answers,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), Error> {
    let Found { inputs, notices } = discover(&args.paths, Need::Inputs);
    report.strict = args.batch.strict;
    let headings = args.paths.len() > 1 || args.paths.iter().any(|path| *path != inputs[0].path);
    let (threads, progress) = (Threads::new(args.batch.jobs.jobs), report.progress.clone());
    solve_all(
        &inputs,
        &threads,
        &progress,
        |_, answers| Ok(answers),
        |input, solved| {
            match solved {
                Err(error) => report.input_error(&input.path, &error),
                Ok(answers) if report.json => report.json_record(&input.path, Fields { answers }),
                Ok(answers) => report.print(|out| {
                    if headings {
                        writeln!(out, "==> {} <==", shown(&input.path))?;
                    }
                    write!(out, "{}", AnswersText::new(&answers))
                }),
            }
            if report.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
    report.notices(notices);
    Ok(())
}
