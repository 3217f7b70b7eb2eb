//! `checker validate`.

use std::io::Read;

use checker_core::Board;
use serde::Serialize;
use serde_json::json;

use crate::args;
use crate::coverage::Coverage;
use crate::error::Error;
use crate::files::{Input, discover};
use crate::report::style::{BAD, GOOD, paint};
use crate::report::{Place, Report};
use crate::threads::Threads;

/// Every valid input is shorter, so a longer file breaks a rule within this many bytes.
const ENOUGH: u64 = 64 << 10;
/// How many files are validated before their results are printed.
const WAVE: usize = 1024;

#[derive(Serialize)]
struct Fields {
    valid: bool,
    violation: Option<Error>,
}

pub fn run(args: &args::Validate, report: &mut Report) -> Result<(), Error> {
    let (inputs, threads) = (discover(&args.paths), Threads::new(args.batch.jobs.jobs));
    let mut coverage = args.coverage.then(Coverage::new);
    let (mut valid, mut invalid) = (0, 0);
    report.progress.count_inputs(inputs.len());
    for wave in inputs.chunks(WAVE) {
        for (input, outcome) in wave.iter().zip(threads.map(wave, validate)) {
            match outcome {
                Ok(boards) => {
                    valid += 1;
                    coverage.iter_mut().for_each(|coverage| coverage.add(&boards));
                    if report.json {
                        report.json_record(&input.path, Fields { valid: true, violation: None });
                    }
                }
                Err(Rejection::Invalid(violation)) => {
                    invalid += 1;
                    report.note_finding();
                    tell_violation(report, input, violation);
                }
                Err(Rejection::Unreadable(error)) => report.input_error(&input.path, &error),
            }
            report.progress.advance(1);
        }
    }
    report.summary(&[valid, invalid], &["valid", "invalid"]);
    if let Some(coverage) = coverage {
        tell_coverage(report, &coverage);
    }
    Ok(())
}

enum Rejection {
    Invalid(Error),
    Unreadable(Error),
}

fn validate(input: &Input) -> Result<Vec<Board>, Rejection> {
    let mut bytes = Vec::with_capacity(ENOUGH as usize);
    let read = input.open().map_err(Rejection::Unreadable)?.take(ENOUGH).read_to_end(&mut bytes);
    read.map_err(|error| Rejection::Unreadable(Error::io(&input.path, "read", &error)))?;
    checker_format::validate(&bytes)
        .map_err(|error| Rejection::Invalid(Error::format(&input.path, &error)))
}

fn tell_violation(report: &mut Report, input: &Input, violation: Error) {
    if report.json {
        report.json_record(&input.path, Fields { valid: false, violation: Some(violation) });
    } else {
        let Error { message, code, .. } = &violation;
        report.line(format_args!(
            "{} {} {message} [{}]",
            Place::of(&violation),
            paint(BAD, "invalid:"),
            code.name()
        ));
    }
}

fn tell_coverage(report: &mut Report, coverage: &Coverage) {
    let (bounds, misreadings) = (coverage.bounds_missed(), coverage.misreadings_missed());
    if !coverage.is_complete() {
        report.note_finding();
    }
    if report.json {
        let bounds: Vec<_> = bounds.iter().map(|bound| bound.name).collect();
        let misreadings: Vec<_> = misreadings.iter().map(|misreading| misreading.name()).collect();
        report.json_line(
            json!({ "coverage": { "bounds_missed": bounds, "misreadings_missed": misreadings } }),
        );
    } else if coverage.is_complete() {
        report.line(format_args!(
            "{} every bound is reached and every known misreading is exposed",
            paint(GOOD, "coverage:")
        ));
    } else {
        for bound in bounds {
            report.line(format_args!("{} {}", paint(BAD, "bound never reached:"), bound.name));
        }
        for misreading in misreadings {
            report.line(format_args!("{} {misreading}", paint(BAD, "misreading never exposed:")));
        }
    }
}
