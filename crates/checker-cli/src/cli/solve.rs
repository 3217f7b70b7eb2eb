//! `checker solve`, printing the answers.

use checker_format::AnswersText;
use checker_judge::cases::Answers;
use serde::Serialize;

use super::args;
use crate::error::CliError;
use crate::output::Report;
use crate::solve::{Threads, solve_all};
use crate::testdata::{Found, discover};
use crate::text::shown;

#[derive(Serialize)]
struct Solved {
    answers: Answers,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), CliError> {
    let Found { inputs, notices, .. } = discover(&args.paths, &args.batch.exclude.matcher()?, None);
    report.strict = args.batch.strict;
    let headings = args.paths.len() > 1 || args.paths.iter().any(|path| *path != inputs[0].path);
    let threads = Threads::new(args.batch.jobs.jobs);
    let progress = report.progress.clone();
    let solved = solve_all(&inputs, &threads, &progress, |_, answers| Ok(answers));
    for (input, solved) in inputs.iter().zip(solved) {
        match solved {
            Err(error) => report.input_error(&input.path, &error),
            Ok(answers) if report.json => report.json_record(&input.path, Solved { answers }),
            Ok(answers) => report.print(|out| {
                if headings {
                    writeln!(out, "==> {} <==", shown(&input.path))?;
                }
                write!(out, "{}", AnswersText::new(&answers))
            }),
        }
        if report.is_closed() {
            break;
        }
    }
    report.notices(notices);
    Ok(())
}
