//! The object that `stress --json` prints for a solution.

use std::path::PathBuf;

use checker_format::InputText;
use checker_judge::cases::{Answers, solve};
use checker_judge::solution::Ending;
use checker_judge::triage::Failure;
use serde::Serialize;

use super::judgement::{Conclusion, Judgement};
use crate::text::JsonPath;

#[derive(Serialize)]
pub struct StressJson<'a> {
    solution: JsonPath<'a>,
    verdict: &'a str,
    seed: Option<u64>,
    input_name: Option<JsonPath<'a>>,
    input: Option<String>,
    expected: Option<Answers>,
    printed: Option<Vec<String>>,
    exit_status: Option<i32>,
    signal: Option<i32>,
    stderr: Option<String>,
    causes: Vec<CauseJson<'a>>,
    notes: Vec<String>,
    input_count: usize,
    passed_count: Option<usize>,
    failed_inputs: Option<Vec<JsonPath<'a>>>,
    slowest_seconds: Option<f64>,
    peak_memory_bytes: Option<u64>,
    also_here: Option<Vec<JsonPath<'a>>>,
}

#[derive(Serialize)]
struct CauseJson<'a> {
    kind: &'a str,
    message: String,
    example: Option<&'a str>,
    input: String,
}

/// After a failure, the runs of its triage would spoil the figures.
pub fn of_one_solution(judgement: &Judgement) -> StressJson<'_> {
    match judgement.conclusion {
        Conclusion::Passed(_) => object(judgement),
        _ => StressJson { slowest_seconds: None, peak_memory_bytes: None, ..object(judgement) },
    }
}

pub fn of_table_line<'a>(judgement: &'a Judgement, also_here: &'a [PathBuf]) -> StressJson<'a> {
    StressJson { also_here: Some(json_paths(also_here)), ..object(judgement) }
}

fn object(judgement: &Judgement) -> StressJson<'_> {
    let (input_name, failure) = match &judgement.conclusion {
        Conclusion::Failed { input, failure } => (Some(JsonPath(input)), Some(failure)),
        _ => (None, None),
    };
    let example = failure.map(|failure| &failure.example);
    let crash = example.and_then(|example| match &example.run.ending {
        Ending::Crashed(crash) => Some((crash, &example.run.errors)),
        _ => None,
    });
    let log = &judgement.log;
    StressJson {
        solution: JsonPath(&judgement.solution),
        verdict: judgement.verdict(),
        seed: judgement.seed,
        input_name,
        input: example.map(|example| InputText::new(&example.cases).to_string()),
        expected: example.map(|example| solve(&example.cases)),
        printed: example.map(|example| words_of(&example.run.output, example.cases.len())),
        exit_status: crash.and_then(|(crash, _)| crash.exit_status),
        signal: crash.and_then(|(crash, _)| crash.signal),
        stderr: crash.map(|(_, errors)| String::from_utf8_lossy(errors).into_owned()),
        causes: failure.map(|failure| causes(failure)).unwrap_or_default(),
        notes: judgement.notes(),
        input_count: judgement.input_count,
        passed_count: judgement.passed_count(),
        failed_inputs: judgement.failed_inputs.as_deref().map(json_paths),
        slowest_seconds: log.fastest.is_some().then_some(log.slowest.as_secs_f64()),
        peak_memory_bytes: log.peak_memory.map(|memory| memory.bytes),
        also_here: None,
    }
}

fn json_paths(paths: &[PathBuf]) -> Vec<JsonPath<'_>> {
    paths.iter().map(|path| JsonPath(path)).collect()
}

fn causes(failure: &Failure) -> Vec<CauseJson<'_>> {
    Vec::from_iter(failure.diagnosis.causes.iter().map(|cause| CauseJson {
        kind: cause.kind.name(),
        message: cause.message(),
        example: cause.example.as_deref(),
        input: InputText::new(cause.input.as_ref().unwrap_or(&failure.example.cases)).to_string(),
    }))
}

/// A flood is cut to what could be compared, and a little more.
fn words_of(output: &[u8], cases: usize) -> Vec<String> {
    let output = String::from_utf8_lossy(output);
    output
        .split_whitespace()
        .take(cases + 100)
        .map(|word| word.chars().take(100).collect())
        .collect()
}
