//! All that is known about one solution at the end of its stress test.

use std::path::PathBuf;

use checker_judge::judge::{RunLog, Verdict};
use checker_judge::triage::Failure;
use checker_judge::trial::{Pass, SanitizedRuns};

use super::failure;
use crate::error::{CliError, Code};
use crate::text::counted;

pub struct Judgement {
    pub solution: PathBuf,
    pub seed: Option<u64>,
    pub input_count: usize,
    /// `None` if not all inputs were tried.
    pub failed_inputs: Option<Vec<PathBuf>>,
    pub conclusion: Conclusion,
    pub log: RunLog,
    pub build_notes: Vec<String>,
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
            Conclusion::NotRun(error) if error.code == Code::Compile => "compile-error",
            Conclusion::NotRun(_) => "error",
        }
    }

    pub fn passed_count(&self) -> Option<usize> {
        Some(self.input_count - self.failed_inputs.as_ref()?.len())
    }

    /// What else is known, in sentences.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = match &self.conclusion {
            Conclusion::Passed(pass) => pass_notes(pass),
            Conclusion::Failed { failure, .. } => failure::notes(failure),
            Conclusion::NotRun(error) => vec![error.message.clone()],
        };
        notes.extend_from_slice(&self.build_notes);
        notes
    }
}

pub(super) fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(1 << 20))
}

/// The end of a line about generated inputs, so that the user can get them again.
pub fn seed_in_brackets(seed: Option<u64>) -> String {
    seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default()
}

fn pass_notes(Pass { had_hiccup, sanitizers }: &Pass) -> Vec<String> {
    let hiccup = had_hiccup.then(|| "1 time-out did not repeat when run alone.".to_owned());
    let clean = match sanitizers {
        SanitizedRuns::Tried { inputs, log } if log.clean_runs == *inputs => {
            let runs = counted(*inputs, "run");
            Some(format!("The sanitizers found nothing in {runs}."))
        }
        _ => None,
    };
    hiccup.into_iter().chain(clean).chain(sanitizers_gap(sanitizers)).collect()
}

/// What the sanitizers were meant to look at, but could not. The first sentence can stand alone.
pub(super) fn sanitizers_gap(sanitizers: &SanitizedRuns) -> Vec<String> {
    match sanitizers {
        SanitizedRuns::Impossible => {
            vec!["The sanitizers do not work here, so memory errors were not checked.".into()]
        }
        SanitizedRuns::Tried { inputs, log } if log.clean_runs < *inputs => {
            let (finished, all) = (log.clean_runs, counted(*inputs, "run"));
            let headline = format!(
                "Only {finished} of {all} with the sanitizers finished, so a memory error may be \
                 hidden."
            );
            let reasons = [
                (log.stack_overflows, "ran out of stack, because sanitizers need more."),
                (log.time_outs, "ran out of time: raise --timeout."),
            ];
            let reasons = reasons.into_iter().filter(|&(runs, _)| runs > 0);
            let reasons =
                reasons.map(|(runs, reason)| format!("{} {reason}", counted(runs, "run")));
            [headline].into_iter().chain(reasons).collect()
        }
        _ => Vec::new(),
    }
}
