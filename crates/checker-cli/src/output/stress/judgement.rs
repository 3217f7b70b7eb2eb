//! All that is known about one solution at the end of its stress test.

use std::path::PathBuf;

use checker_judge::judge::{RunLog, Verdict};
use checker_judge::solution::Memory;
use checker_judge::triage::Failure;
use checker_judge::trial::{Pass, SanitizedRuns};

use super::failure;
use crate::error::{CliError, Code};
use crate::text::counted;

pub struct Judgement {
    pub solution: PathBuf,
    pub seed: Option<u64>,
    pub input_count: usize,
    /// `None` unless the result of every input is known.
    pub failed_inputs: Option<Vec<PathBuf>>,
    pub conclusion: Conclusion,
    pub log: RunLog,
    /// This is looked at only after a pass.
    pub has_address_sanitizer: bool,
    /// Sentences about the build, and about the tests that were skipped.
    pub last_notes: Vec<String>,
    /// Whether the user asked for the failing input.
    pub is_saved: bool,
}

pub enum Conclusion {
    Passed(Pass),
    Failed { input: PathBuf, failure: Box<Failure> },
    NotRun(CliError),
}

impl Judgement {
    /// The name that JSON uses, which never changes.
    pub fn verdict(&self) -> &'static str {
        match &self.conclusion {
            Conclusion::Passed(_) => Verdict::Passed.name(),
            Conclusion::Failed { failure, .. } => failure.verdict().name(),
            Conclusion::NotRun(_) if self.error().is_some() => "error",
            Conclusion::NotRun(_) => "compile-error",
        }
    }

    /// Why it has the verdict `error`.
    pub fn error(&self) -> Option<&CliError> {
        let Conclusion::NotRun(error) = &self.conclusion else { return None };
        (error.code != Code::Compile).then_some(error)
    }

    pub fn passed_count(&self) -> Option<usize> {
        Some(self.input_count - self.failed_inputs.as_ref()?.len())
    }

    /// What else is known, in sentences.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = match &self.conclusion {
            Conclusion::Passed(pass) => self.pass_notes(pass),
            Conclusion::Failed { failure, .. } => failure::notes(failure),
            Conclusion::NotRun(error) => vec![error.message.clone()],
        };
        notes.extend_from_slice(&self.last_notes);
        notes
    }

    fn pass_notes(&self, Pass { had_hiccup, sanitizers }: &Pass) -> Vec<String> {
        let mut notes = Vec::new();
        if *had_hiccup {
            notes.push("1 time-out did not repeat when run alone.".to_owned());
        }
        if let Some(gap) = self.sanitizers_gap(sanitizers) {
            notes.push(gap);
        } else if let SanitizedRuns::Tried { inputs, .. } = *sanitizers {
            notes.push(format!("The sanitizers found nothing in {}.", counted(inputs, "run")));
        }
        notes
    }

    /// What the sanitizers were meant to look at, but could not.
    pub(super) fn sanitizers_gap(&self, sanitizers: &SanitizedRuns) -> Option<String> {
        match *sanitizers {
            SanitizedRuns::Impossible => {
                Some("The sanitizers do not work here, so memory errors were not checked.".into())
            }
            SanitizedRuns::Tried { .. } if !self.has_address_sanitizer => Some(
                "This compiler leaves out AddressSanitizer, so a memory error may be hidden."
                    .into(),
            ),
            SanitizedRuns::Tried { inputs, finished } if finished < inputs => Some(format!(
                "Only {finished} of {} with the sanitizers finished, so a memory error may be hidden.",
                counted(inputs, "run")
            )),
            _ => None,
        }
    }
}

pub(super) fn mebibytes(memory: Memory) -> String {
    let sign = if memory.is_only_a_bound { "< " } else { "" };
    format!("{sign}{} MiB", memory.bytes.div_ceil(1 << 20))
}

/// The end of a line about generated inputs, so that the user can get them again.
pub fn seed_in_brackets(seed: Option<u64>) -> String {
    seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default()
}
