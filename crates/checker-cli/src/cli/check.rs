//! `checker check`.

use std::ffi::OsString;
use std::path::Path;

use checker_format::Position;
use checker_judge::compare::{Comparison, Mismatch};
use serde::Serialize;

use super::args;
use super::tally::{Outcome, tally};
use crate::error::{CliError, Code};
use crate::notice::Notice;
use crate::output::style::{BAD, paint};
use crate::output::{Place, Report, is_same_file};
use crate::solve::{Threads, solve_all};
use crate::testdata::{Input, Placement, compare_given, discover, spelling_notice};
use crate::text::{JsonPath, counted, is_dash, shell, shown};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum CheckStatus {
    Ok,
    Wrong,
    Missing,
}

struct Checked<'a> {
    answer_path: JsonPath<'a>,
    status: CheckStatus,
    comparison: Comparison,
    notices: Vec<Notice>,
    /// Where and why `--icpc` refuses a file for its form, whatever its numbers.
    refusal: Option<(Option<Position>, String)>,
}

pub fn run(args: &args::Check, report: &mut Report) -> Result<(), CliError> {
    report.strict = args.batch.strict;
    let given = args.answer.as_deref();
    if let Some(answer) = given {
        if !matches!(&args.paths[..], [input] if is_dash(input) || !input.is_dir()) {
            return Err(CliError::new(
                answer,
                Code::Usage,
                "--answer needs exactly one input file",
            ));
        } else if is_dash(answer) && args.paths[0] == answer {
            let message = "the input and the answer cannot both be standard input";
            return Err(CliError::new(answer, Code::Usage, message));
        }
    }
    let placement = given.is_none().then(Placement::default);
    let mut found = discover(&args.paths, &args.batch.exclude.matcher()?, placement);
    found.keep_those_that_need_answers(&args.paths);
    for input in &mut found.inputs {
        let is_own_answer = input.answer_path() == Some(&input.path);
        if is_own_answer && input.path.exists() {
            let message = "this file has the name of an answer file; give its input file instead";
            input.error = Some(CliError::new(&input.path, Code::NoAnswerPath, message).into());
        }
    }
    let threads = Threads::new(args.batch.jobs.jobs);
    let progress = report.progress.clone();
    let outcomes = solve_all(&found.inputs, &threads, &progress, |index, answers| {
        compare(&found.inputs[index], &answers, given, args.icpc)
    });
    tally(&found, outcomes, report);
    Ok(())
}

fn compare<'a>(
    input: &'a Input,
    answers: &[u16],
    given: Option<&'a Path>,
    is_icpc: bool,
) -> Result<Checked<'a>, CliError> {
    let (path, compared, mut notices) = match given {
        Some(path) => (path, Some(compare_given(path, answers)), Vec::new()),
        None => {
            let stored = input.compare(answers)?;
            let notices = stored.rival_notices(answers, stored.agrees());
            (stored.path, stored.compared, notices)
        }
    };
    let (status, comparison, refusal) = match compared.transpose() {
        Ok(Some(comparison)) if comparison.agrees() => {
            match comparison.inexactness().filter(|_| is_icpc) {
                Some(fault) => {
                    let message = format!("the numbers are right, but this file {fault}");
                    (CheckStatus::Wrong, comparison, Some((None, message)))
                }
                None => (CheckStatus::Ok, comparison, None),
            }
        }
        Ok(Some(_)) if is_same_file(&input.path, path) => {
            let message = format!("its answer file {} is the input itself", shown(path));
            return Err(CliError::new(&input.path, Code::NoAnswerPath, message));
        }
        Ok(Some(comparison)) => (CheckStatus::Wrong, comparison, None),
        Ok(None) => (CheckStatus::Missing, Comparison::new(answers), None),
        Err(error) if is_icpc && error.code != Code::Io => {
            (CheckStatus::Wrong, Comparison::new(answers), Some((error.position, error.message)))
        }
        Err(error) => return Err(error),
    };
    if !is_icpc && comparison.misspelling.is_some() {
        let advice = match given {
            Some(_) => "save it as plain ASCII numbers".to_owned(),
            None => {
                let words = ["checker", "solve", "--write", "--strict", "--force", "--"];
                let mut command = Vec::from(words.map(OsString::from));
                command.push(input.path.clone().into());
                shell::offer("rewrite it with", &command)
            }
        };
        notices.extend(spelling_notice(&comparison, path, &advice));
    }
    Ok(Checked { answer_path: JsonPath(path), status, comparison, notices, refusal })
}

impl Outcome for Checked<'_> {
    const KINDS: &'static [&'static str] = &["ok", "wrong", "missing"];

    fn kind(&self) -> usize {
        self.status as usize
    }

    fn tell(&self, input: &Path, report: &mut Report) {
        if self.status != CheckStatus::Ok {
            report.note_finding();
        }
        let Checked { answer_path: JsonPath(path), comparison, .. } = self;
        let place = Place(path, None);
        match self.status {
            _ if report.json => report.json_record(input, CheckedJson::new(self)),
            CheckStatus::Ok => {}
            CheckStatus::Missing => report.line(format_args!(
                "{place} {} no answer file for {}",
                paint(BAD, "missing:"),
                shown(input)
            )),
            CheckStatus::Wrong => report.print(|out| {
                let wrong = paint(BAD, "wrong:");
                if let Some((position, message)) = &self.refusal {
                    return writeln!(out, "{} {wrong} {message}", Place(path, *position));
                }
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
                if comparison.is_cut_short {
                    writeln!(out, "{place} {wrong} far too long, so its end was not read")?;
                } else if comparison.stored_count != comparison.cases {
                    let length =
                        if comparison.stored_count < comparison.cases { "short" } else { "long" };
                    let answers = counted(comparison.stored_count, "answer");
                    let cases = counted(comparison.cases, "case");
                    writeln!(out, "{place} {wrong} too {length}, with {answers} for {cases}")?;
                }
                Ok(())
            }),
        }
        report.notices(&self.notices);
    }
}

#[derive(Serialize)]
struct CheckedJson<'a> {
    answer_path: &'a JsonPath<'a>,
    status: CheckStatus,
    cases: usize,
    stored_count: usize,
    mismatch_count: usize,
    mismatches: Vec<MismatchJson<'a>>,
}

#[derive(Serialize)]
struct MismatchJson<'a> {
    case: usize,
    stored: &'a str,
    expected: u16,
}

impl<'a> CheckedJson<'a> {
    fn new(Checked { answer_path, status, comparison, .. }: &'a Checked<'a>) -> Self {
        let Comparison { cases, stored_count, mismatch_count, ref mismatches, .. } = *comparison;
        let mismatches = (mismatches.iter())
            .map(|&Mismatch { case, ref stored, expected, .. }| MismatchJson {
                case,
                stored,
                expected,
            })
            .collect();
        Self { answer_path, status: *status, cases, stored_count, mismatch_count, mismatches }
    }
}
