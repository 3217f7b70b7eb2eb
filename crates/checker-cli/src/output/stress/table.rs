//! One line for each solution of a class, and their total.

use std::env;
use std::path::{Path, PathBuf};

use checker_judge::judge::Verdict;
use terminal_size::{Width, terminal_size_of};
use unicode_width::UnicodeWidthStr;

use super::judgement::{Conclusion, Judgement, mebibytes, seed_in_brackets};
use super::{failure, json};
use crate::error::Code;
use crate::output::Report;
use crate::output::style::{BAD, GOOD, STRONG, paint};
use crate::process::first_error;
use crate::text::{counted, escaped, excerpt, shown};

const HEADINGS: [&str; 7] =
    ["solution", "verdict", "passed", "slowest", "memory", "fails on", "cause"];
const CAUSE_LENGTH: usize = 200;
/// A screen with less room than this for the cause gets the last two columns below the others.
const CAUSE_ROOM: usize = 50;
const GAP: &str = "  ";
const INDENT: &str = "    ";

pub struct Table {
    /// A column of width 0 is left out.
    widths: [usize; 7],
    /// The width of the screen, if it is too narrow for all columns.
    narrow: Option<usize>,
    seed: Option<u64>,
    passed: usize,
    failed: usize,
    not_judged: usize,
    also_here: usize,
}

impl Table {
    /// Lines are printed as they come, so the widths are chosen beforehand.
    pub fn new(
        solutions: impl Iterator<Item = String>,
        longest_input: String,
        seed: Option<u64>,
    ) -> Self {
        let width = |text: String| text.width().max("solution".len());
        let solutions = solutions.map(width).max().unwrap_or_default();
        let passed = if seed.is_some() { 0 } else { "100/100".len() };
        let [verdict, time, memory] = ["compile error", "10.000 s", "1024 MiB"].map(str::len);
        let mut widths = [solutions, verdict, passed, time, memory, width(longest_input), 1];
        let room = |widths: &[usize]| widths.iter().map(|width| width + GAP.len()).sum::<usize>();
        let narrow = screen_width().filter(|&screen| screen < room(&widths) + CAUSE_ROOM);
        if let Some(screen) = narrow {
            widths[0] =
                widths[0].min(screen.saturating_sub(room(&widths[1..5]))).max("solution".len());
            widths[5..].fill(0);
        }
        Self { widths, narrow, seed, passed: 0, failed: 0, not_judged: 0, also_here: 0 }
    }

    pub fn add(&mut self, judgement: &Judgement, also_here: &[PathBuf], report: &mut Report) {
        // On a terminal, standard error would repeat the row. So the row has the whole message.
        let shows_whole_error = report.is_terminal && !report.json;
        if report.json {
            report.json_line(json::of_table_line(judgement, also_here));
        } else {
            self.print_row(judgement, shows_whole_error, report);
            if !also_here.is_empty() {
                let names = names_seen_from(&judgement.solution, also_here);
                report.line(format_args!("{INDENT}also here, not judged: {names}"));
            }
        }
        report.flush();
        self.also_here += also_here.len();
        if let Some(error) = judgement.error() {
            self.not_judged += 1;
            if shows_whole_error { report.note_error() } else { report.error(error) }
        } else if let Conclusion::Passed(_) = judgement.conclusion {
            self.passed += 1;
        } else {
            self.failed += 1;
            report.note_finding();
        }
    }

    pub fn total(&self) -> String {
        let solutions = counted(self.solutions(), "solution");
        let mut total = format!("{solutions}: {} passed, {} failed", self.passed, self.failed);
        if self.not_judged > 0 {
            total += &format!(", {} not judged", self.not_judged);
        }
        total += &seed_in_brackets(self.seed);
        match self.also_here {
            0 => total,
            1 => total + "; 1 entry is also here",
            count => format!("{total}; {count} entries are also here"),
        }
    }

    fn print_row(&self, judgement: &Judgement, shows_whole_error: bool, report: &mut Report) {
        if self.solutions() == 0 {
            report.line(paint(STRONG, self.line(&HEADINGS.map(String::from))));
        }
        let style = if let Conclusion::Passed(_) = judgement.conclusion { GOOD } else { BAD };
        let mut cells = cells(judgement);
        cells[1] = paint(style, &cells[1]);
        if let Some(error) = judgement.error().filter(|_| shows_whole_error) {
            let other_file = (error.path != judgement.solution).then(|| shown(&error.path) + ": ");
            cells[6] = other_file.unwrap_or_default() + &error.message.replace('\n', "\n    ");
        }
        report.line(self.line(&cells));
        let Some(screen) = self.narrow else { return };
        if has_advice(judgement) {
            return report.line(format_args!("{INDENT}{}", cells[6]));
        }
        let input = (cells[5] != "-").then(|| format!("fails on {}:", cells[5]));
        let details = format!("{} {}", input.unwrap_or_default(), cells[6]);
        let options =
            textwrap::Options::new(screen).initial_indent(INDENT).subsequent_indent(INDENT);
        for line in textwrap::wrap(details.trim(), options) {
            if !line.trim().is_empty() {
                report.line(line);
            }
        }
    }

    fn solutions(&self) -> usize {
        self.passed + self.failed + self.not_judged
    }

    fn line(&self, cells: &[String; 7]) -> String {
        let mut line = String::new();
        for (cell, width) in cells.iter().zip(self.widths).filter(|&(_, width)| width > 0) {
            // The codes for colour take no room.
            match width.checked_sub(anstream::adapter::strip_str(cell).to_string().width()) {
                // A name that is too long for its column gets a line of its own.
                None if line.is_empty() => line += &format!("{cell}\n{:width$}{GAP}", ""),
                padding => line += &format!("{cell}{:1$}{GAP}", "", padding.unwrap_or(0)),
            }
        }
        line.trim_end().to_owned()
    }
}

/// What lies beside the `solution` needs only its name. Anything else has its whole path.
fn names_seen_from(solution: &Path, paths: &[PathBuf]) -> String {
    let name = |path: &PathBuf| match path.file_name() {
        Some(name) if path.parent() == solution.parent() => escaped(name.as_encoded_bytes()),
        _ => shown(path),
    };
    Vec::from_iter(paths.iter().map(name)).join(", ")
}

/// `None` unless a person is watching, or has set `COLUMNS`.
fn screen_width() -> Option<usize> {
    let measured = terminal_size_of(std::io::stdout()).map(|(Width(width), _)| width.into());
    measured.or_else(|| env::var("COLUMNS").ok()?.parse().ok())
}

fn cells(judgement: &Judgement) -> [String; 7] {
    let nothing = || "-".to_owned();
    let passed =
        judgement.passed_count().map(|passed| format!("{passed}/{}", judgement.input_count));
    let mut slowest = nothing();
    let mut failing_input = nothing();
    if judgement.log.fastest.is_some() {
        slowest = format!("{:.3} s", judgement.log.slowest.as_secs_f64());
    }
    if let Conclusion::Failed { input, failure } = &judgement.conclusion {
        failing_input = shown(input);
        if failure.verdict() == Verdict::TimeOut || judgement.log.time_outs > 0 {
            slowest = "too long".to_owned();
        }
    }
    let mut cause = short_cause(judgement);
    if !has_advice(judgement) {
        cause = excerpt(cause.as_bytes(), CAUSE_LENGTH);
    }
    [
        shown(&judgement.solution),
        failure::in_words(judgement.verdict()),
        passed.unwrap_or_else(nothing),
        slowest,
        judgement.log.peak_memory.map_or_else(nothing, mebibytes),
        failing_input,
        cause,
    ]
}

/// Advice may have a path or a pattern for the user to copy, so it is never cut or wrapped.
fn has_advice(judgement: &Judgement) -> bool {
    judgement.error().is_some_and(|error| error.code == Code::Usage)
}

fn short_cause(judgement: &Judgement) -> String {
    let sentences: Vec<String> = match &judgement.conclusion {
        Conclusion::Passed(pass) => judgement
            .sanitizers_gap(&pass.sanitizers)
            .into_iter()
            .chain(judgement.last_notes.clone())
            .collect(),
        Conclusion::Failed { failure, .. } if failure.diagnosis.causes.is_empty() => {
            vec![failure.example.symptom.to_string()]
        }
        Conclusion::Failed { failure, .. } => {
            failure.diagnosis.causes.iter().map(|cause| cause.headline.clone()).collect()
        }
        Conclusion::NotRun(error) => {
            // Without an error from a compiler, the first lines say what went wrong.
            let start = || Vec::from_iter(error.message.lines().take(2)).join(" ");
            let error_line = first_error(&error.message).filter(|_| error.code == Code::Compile);
            vec![error_line.unwrap_or_else(start)]
        }
    };
    sentences.join(" ")
}
