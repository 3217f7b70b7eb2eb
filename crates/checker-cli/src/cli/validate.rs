//! `checker validate`.

use std::path::Path;

use checker_core::Board;
use checker_judge::fault_model::Coverage;
use serde::Serialize;
use serde_json::json;

use super::args;
use super::tally::{Outcome, tally};
use crate::error::CliError;
use crate::notice::{Notice, Topic};
use crate::output::style::{BAD, GOOD, paint};
use crate::output::{Place, Report};
use crate::solve::{Meter, Threads};
use crate::testdata::{Duplicates, Input, discover, format_error};

/// Every valid input is shorter, so a longer file breaks a rule within this many bytes.
const ENOUGH: usize = 64 << 10;
/// How many files are validated before their results are printed.
const WAVE: usize = 1024;

#[derive(Serialize)]
struct Validated {
    valid: bool,
    violation: Option<CliError>,
    #[serde(skip)]
    boards: Option<Vec<Board>>,
    #[serde(skip)]
    notice: Option<Notice>,
}

pub fn run(args: &args::Validate, report: &mut Report) -> Result<(), CliError> {
    let found = discover(&args.paths, &args.batch.exclude.matcher()?, None);
    let threads = Threads::new(args.batch.jobs.jobs);
    let progress = report.progress.clone();
    report.strict = args.batch.strict;
    let mut coverage = args.coverage.then(Coverage::default);
    let mut duplicates = Duplicates::default();
    progress.count_inputs(0, found.inputs.len());
    let validated = (found.inputs.chunks(WAVE)).flat_map(|wave| threads.map(wave, validate));
    let outcomes = validated.zip(&found.inputs).map(|(outcome, input)| {
        progress.advance(1);
        let mut outcome = outcome?;
        if let Some((coverage, boards)) = coverage.as_mut().zip(outcome.boards.take()) {
            coverage.add(&boards);
            outcome.notice = duplicates.notice(input, boards);
        }
        Ok(outcome)
    });
    tally(&found, outcomes, report);
    if let Some(coverage) = coverage {
        tell_coverage(report, &coverage);
    }
    Ok(())
}

fn validate(input: &Input) -> Result<Validated, CliError> {
    let head = input.head(ENOUGH)?;
    let (boards, violation) = match checker_format::validate(&head) {
        Ok(boards) => (Some(boards), None),
        Err(fault) => (None, Some(format_error(&input.path, &fault, &head))),
    };
    Ok(Validated { valid: violation.is_none(), violation, boards, notice: None })
}

impl Outcome for Validated {
    const KINDS: &'static [&'static str] = &["valid", "invalid"];

    fn kind(&self) -> usize {
        usize::from(!self.valid)
    }

    fn tell(&self, input: &Path, report: &mut Report) {
        if !self.valid {
            report.note_finding();
        }
        if report.json {
            report.json_record(input, self);
        } else if let Some(violation) = &self.violation {
            let place = Place::of(violation);
            let invalid = paint(BAD, "invalid:");
            let rule = violation.code.name();
            report.line(format_args!("{place} {invalid} {} [{rule}]", violation.message));
        }
        report.notices(&self.notice);
    }
}

fn tell_coverage(report: &mut Report, coverage: &Coverage) {
    let bounds = coverage.bounds_missed();
    let misreadings = coverage.misreadings_missed();
    if !coverage.has_lattice() {
        let message = "a slow DFS that unmarks visited cells may pass these tests; get tests that \
                       stop it with: checker gen --seed 1 --suite more-tests";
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
        let misreadings: Vec<_> =
            misreadings.iter().map(|misreading| misreading.kind().name()).collect();
        report.json_line(
            json!({ "coverage": { "bounds_missed": bounds, "misreadings_missed": misreadings } }),
        );
    } else if coverage.is_complete() {
        report.line(format_args!(
            "{} the tests reach every limit, and catch every known misreading of the statement",
            paint(GOOD, "coverage:")
        ));
    } else {
        for bound in bounds {
            report.line(format_args!("{} {}", paint(BAD, "limit never reached:"), bound.name));
        }
        for misreading in misreadings {
            report.line(format_args!(
                "{} {}",
                paint(BAD, "a wrong solution would pass:"),
                misreading.belief()
            ));
        }
    }
}
