//! The end of a stress test, as text or JSON.

pub mod failure;

use checker_format::InputText;
use checker_judge::cases::{Answers, solve};
use checker_judge::judge::{RunLog, Verdict};
use checker_judge::triage::Failure;
use serde::Serialize;

use super::Report;
use super::style::{GOOD, NOTABLE, paint};
use crate::text::counted;
use failure::write_account;

pub struct Pass {
    pub inputs: usize,
    pub seed: Option<u64>,
    pub log: RunLog,
    /// Time-outs that did not repeat.
    pub hiccups: usize,
    pub sanitizers: Sanitizers,
}

pub enum Sanitizers {
    /// The solution is no C or C++ source.
    NotForThis,
    Missing,
    Silent,
}

#[derive(Default, Serialize)]
struct StressJson<'a> {
    verdict: &'a str,
    seed: Option<u64>,
    input: Option<String>,
    expected: Option<Answers>,
    printed: Option<Vec<String>>,
    causes: Vec<CauseJson<'a>>,
    notes: Vec<String>,
    slowest_seconds: Option<f64>,
    peak_memory_bytes: Option<u64>,
}

#[derive(Serialize)]
struct CauseJson<'a> {
    kind: &'a str,
    message: &'a str,
    example: Option<String>,
}

pub fn tell_pass(report: &mut Report, Pass { inputs, seed, log, hiccups, sanitizers }: &Pass) {
    let mut notes = Vec::new();
    if *hiccups > 0 {
        notes.push(format!("{} did not repeat when run alone.", counted(*hiccups, "time-out")));
    }
    notes.extend(match sanitizers {
        Sanitizers::NotForThis => None,
        Sanitizers::Missing => {
            Some("The sanitizers do not work here, so memory errors may have passed.".to_owned())
        }
        Sanitizers::Silent => {
            Some("The address and undefined-behaviour sanitizers found nothing.".to_owned())
        }
    });
    report.progress.clear();
    let slowest = log.slowest.as_secs_f64();
    if report.json {
        let (verdict, seed) = (Verdict::Passed.name(), *seed);
        report.json_line(StressJson {
            verdict,
            seed,
            notes,
            slowest_seconds: Some(slowest),
            peak_memory_bytes: log.peak_memory,
            ..StressJson::default()
        });
    } else {
        let seed = seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        let (passed, inputs) = (paint(GOOD, "passed:"), counted(*inputs, "input"));
        report.line(format_args!("{passed} the solution is right on {inputs}{seed}"));
        let memory =
            log.peak_memory.map(|bytes| format!(", peak memory {} MiB", bytes.div_ceil(1 << 20)));
        report.line(format_args!("slowest run {slowest:.3} s{}", memory.unwrap_or_default()));
        notes.iter().for_each(|note| report.line(note));
    }
    if let Some(warning) = &log.warning {
        report.aside(format_args!(
            "{} the answers are right, but a sanitizer reports:",
            paint(NOTABLE, "warning:")
        ));
        warning.lines.iter().for_each(|line| report.aside(format_args!("  {line}")));
    }
}

pub fn tell_failure(report: &mut Report, found: &Failure, seed: Option<u64>, repeat: &str) {
    if !report.json {
        report.print(|out| write_account(out, found));
        return report.line(format_args!("repeat with: {repeat}"));
    }
    let (cases, output) =
        (&found.example.cases, String::from_utf8_lossy(&found.example.run.output));
    let causes = found.diagnosis.causes.iter().map(|cause| CauseJson {
        kind: cause.kind,
        message: &cause.message,
        example: cause.witness.as_ref().map(ToString::to_string),
    });
    // A flood is cut to what could be compared, and a little more.
    let printed = output
        .split_whitespace()
        .take(cases.len() + 100)
        .map(|word| word.chars().take(100).collect());
    report.json_line(StressJson {
        verdict: found.verdict().name(),
        seed,
        input: Some(InputText::new(cases).to_string()),
        expected: Some(solve(cases)),
        printed: Some(printed.collect()),
        causes: causes.collect(),
        notes: failure::notes(found),
        ..StressJson::default()
    });
}
