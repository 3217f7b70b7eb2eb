//! `checker validate`.

use std::io::Read;

use checker_core::Board;
use checker_format::Scanner;
use serde::Serialize;
use serde_json::json;

use crate::args;
use crate::coverage::Coverage;
use crate::error::Error;
use crate::files::{Found, Input, Need, discover, format_error};
use crate::notice::{Notice, Topic};
use crate::report::style::{BAD, GOOD, paint};
use crate::report::{Place, Report};
use crate::threads::Threads;

/// Every valid input is shorter, so a longer file breaks a rule within this many bytes.
const ENOUGH: usize = 64 << 10;
/// How many files are validated before their results are printed.
const WAVE: usize = 1024;

#[derive(Serialize)]
struct Fields {
    valid: bool,
    violation: Option<Error>,
}

pub fn run(args: &args::Validate, report: &mut Report) -> Result<(), Error> {
    let Found { inputs, notices } = discover(&args.paths, Need::Inputs);
    let threads = Threads::new(args.batch.jobs.jobs);
    report.strict = args.batch.strict;
    let mut coverage = args.coverage.then(Coverage::new);
    let (mut valid, mut invalid) = (0, 0);
    report.progress.count_inputs(inputs.len());
    for wave in inputs.chunks(WAVE) {
        let outcomes = threads.map(wave, |input| validate(input, args.coverage));
        for (input, outcome) in wave.iter().zip(outcomes) {
            match outcome {
                Ok(Validated { boards, violation }) => {
                    if let (Some(coverage), Some(boards)) = (&mut coverage, boards) {
                        coverage.add(&boards);
                    }
                    *(if violation.is_some() { &mut invalid } else { &mut valid }) += 1;
                    tell(report, input, violation);
                }
                Err(error) => report.input_error(&input.path, &error),
            }
            report.progress.advance(1);
        }
    }
    report.notices(notices);
    report.summary(&[valid, invalid], &["valid", "invalid"]);
    if let Some(coverage) = coverage {
        tell_coverage(report, &coverage);
    }
    Ok(())
}

struct Validated {
    /// For coverage, which counts every input that can be read, valid or not.
    boards: Option<Vec<Board>>,
    violation: Option<Error>,
}

fn validate(input: &Input, for_coverage: bool) -> Result<Validated, Error> {
    let (head, rest) = input.open_split(ENOUGH)?;
    let violation = match checker_format::validate(&head) {
        Ok(boards) => return Ok(Validated { boards: Some(boards), violation: None }),
        Err(fault) => format_error(&input.path, &fault, &head),
    };
    let read_leniently = || {
        let (source, mut boards) = (head.chain(rest), Vec::new());
        let keep = |chunk: &[Board]| boards.extend_from_slice(chunk);
        input.read_boards_from(source, &mut [0; 8192], &mut Scanner::new(), keep).ok()?;
        Some(boards)
    };
    Ok(Validated {
        boards: for_coverage.then(read_leniently).flatten(),
        violation: Some(violation),
    })
}

fn tell(report: &mut Report, input: &Input, violation: Option<Error>) {
    if violation.is_some() {
        report.note_finding();
    }
    if report.json {
        report.json_record(&input.path, Fields { valid: violation.is_none(), violation });
    } else if let Some(violation) = violation {
        let (place, invalid) = (Place::of(&violation), paint(BAD, "invalid:"));
        report.line(format_args!(
            "{place} {invalid} {} [{}]",
            violation.message,
            violation.code.name()
        ));
    }
}

fn tell_coverage(report: &mut Report, coverage: &Coverage) {
    let (bounds, misreadings) = (coverage.bounds_missed(), coverage.misreadings_missed());
    if !coverage.has_lattice() {
        let message = "no board is a lattice, so a search that unmarks cells may pass; gen --suite --extended adds some";
        report.notices([Notice {
            topic: Topic::Coverage,
            path: None,
            message: message.to_owned(),
        }]);
    }
    if !coverage.is_complete() {
        report.note_finding();
    }
    if report.json {
        let bounds: Vec<_> = bounds.iter().map(|bound| bound.name).collect();
        let misreadings: Vec<_> = misreadings.iter().map(|misreading| misreading.kind()).collect();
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
            report.line(format_args!(
                "{} {}",
                paint(BAD, "misreading never exposed:"),
                misreading.belief()
            ));
        }
    }
}
