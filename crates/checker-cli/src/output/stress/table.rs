//! One line for each solution of a class, and their total.

use checker_judge::judge::Verdict;

use super::judgement::{Conclusion, Judgement, sanitizers_gap, seed_in_brackets};
use super::{failure, json};
use crate::error::Code;
use crate::output::Report;
use crate::output::style::{BAD, GOOD, STRONG, paint};
use crate::process::is_error_line;
use crate::text::{counted, excerpt, shown};

const HEADINGS: [&str; 6] = ["solution", "verdict", "passed", "slowest", "fails on", "cause"];
const CAUSE_LENGTH: usize = 120;

pub struct Table {
    /// A column of width 0 is left out.
    widths: [usize; 6],
    seed: Option<u64>,
    passed: usize,
    failed: usize,
    not_judged: usize,
}

impl Table {
    /// Lines are printed as they come, so the widths are chosen beforehand.
    pub fn new(
        solutions: impl Iterator<Item = String>,
        longest_input: String,
        seed: Option<u64>,
    ) -> Self {
        let width = |text: String| text.chars().count().max("solution".len());
        let solutions = solutions.map(width).max().unwrap_or_default();
        let passed = if seed.is_some() { 0 } else { "100/100".len() };
        let widths =
            [solutions, "compile error".len(), passed, "10.000 s".len(), width(longest_input), 1];
        Self { widths, seed, passed: 0, failed: 0, not_judged: 0 }
    }

    pub fn add(&mut self, judgement: &Judgement, report: &mut Report) {
        if report.json {
            report.json_line(json::object(judgement, true));
        } else {
            if self.solutions() == 0 {
                report.line(paint(STRONG, self.line(HEADINGS.map(String::from))));
            }
            let style = if let Conclusion::Passed(_) = judgement.conclusion { GOOD } else { BAD };
            let mut cells = cells(judgement);
            // The codes for colour take no room, so the padding goes inside them.
            cells[1] = paint(style, format_args!("{:1$}", cells[1], self.widths[1]));
            report.line(self.line(cells));
        }
        report.flush();
        match &judgement.conclusion {
            Conclusion::Passed(_) => self.passed += 1,
            Conclusion::NotRun(error) if error.code != Code::Compile => {
                self.not_judged += 1;
                report.error(error);
            }
            _ => {
                self.failed += 1;
                report.note_finding();
            }
        }
    }

    pub fn total(&self) -> String {
        let Self { passed, failed, not_judged, .. } = self;
        let seed = seed_in_brackets(self.seed);
        let rest =
            if *not_judged > 0 { format!(", {not_judged} not judged") } else { String::new() };
        let solutions = counted(self.solutions(), "solution");
        format!("{solutions}: {passed} passed, {failed} failed{rest}{seed}")
    }

    fn solutions(&self) -> usize {
        self.passed + self.failed + self.not_judged
    }

    fn line(&self, cells: [String; 6]) -> String {
        let columns = cells.iter().zip(self.widths).filter(|&(_, width)| width > 0);
        let line: String = columns.map(|(cell, width)| format!("{cell:width$}  ")).collect();
        line.trim_end().to_owned()
    }
}

fn cells(judgement: &Judgement) -> [String; 6] {
    let nothing = || "-".to_owned();
    let passed = judgement.passed_count.map(|passed| format!("{passed}/{}", judgement.input_count));
    let (mut slowest, mut failing_input) = (nothing(), nothing());
    if judgement.log.fastest.is_some() {
        slowest = format!("{:.3} s", judgement.log.slowest.as_secs_f64());
    }
    if let Conclusion::Failed { input, failure } = &judgement.conclusion {
        failing_input = shown(input);
        if failure.verdict() == Verdict::TimeOut || judgement.log.time_outs > 0 {
            slowest = "too long".to_owned();
        }
    }
    [
        shown(&judgement.solution),
        failure::in_words(judgement.verdict()),
        passed.unwrap_or_else(nothing),
        slowest,
        failing_input,
        excerpt(short_cause(judgement).as_bytes(), CAUSE_LENGTH),
    ]
}

fn short_cause(judgement: &Judgement) -> String {
    let first_sentence =
        |text: &str| text.split_inclusive(". ").next().unwrap_or(text).trim().to_owned();
    let sentences: Vec<String> = match &judgement.conclusion {
        Conclusion::Passed(pass) => {
            let gap = sanitizers_gap(&pass.sanitizers);
            gap.iter().chain(&judgement.build_notes).map(|note| first_sentence(note)).collect()
        }
        Conclusion::Failed { failure, .. } if failure.diagnosis.causes.is_empty() => {
            vec![failure.example.symptom.to_string()]
        }
        Conclusion::Failed { failure, .. } => {
            failure.diagnosis.causes.iter().map(|cause| first_sentence(&cause.message)).collect()
        }
        Conclusion::NotRun(error) => {
            let lines = || error.message.lines();
            Vec::from_iter(
                lines().find(|line| is_error_line(line)).or(lines().next()).map(Into::into),
            )
        }
    };
    sentences.join(" ")
}
