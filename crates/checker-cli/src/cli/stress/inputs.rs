//! The inputs to try: generated, or the user's.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::OnceLock;

use checker_format::CONTEST_CASES;
use checker_judge::cases::Case;
use checker_judge::generate::{OPENING, stress_input};
use checker_judge::solution::Halt;
use checker_judge::trial::InputList;

use crate::cli::args;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::testdata::{Exclusions, Found, Input, Placement, discover};
use crate::text::shown;

pub enum Inputs {
    Generated {
        seed: u64,
        runs: u32,
    },
    Files {
        files: Vec<Input>,
        /// What came from a pipe, by its index, since a pipe can be read only once.
        streams: HashMap<usize, Result<Vec<Case>, CliError>>,
        /// A hash of each file's cases from its first reading, or `None` if that failed. Every
        /// later reading must agree.
        hashes: Vec<OnceLock<Option<u64>>>,
        hasher: RandomState,
    },
}

/// The tests that `--data` names. Without that option there are none.
pub fn find_tests(args: &args::Stress, exclusions: &Exclusions) -> Found {
    if args.data.is_empty() {
        return Found::default();
    }
    discover(&args.data, exclusions, Some(Placement::default()))
}

impl Inputs {
    pub fn chosen_by(args: &args::Stress, found: Found, report: &mut Report) -> Self {
        if args.data.is_empty() {
            // A short seed is easier to type again.
            let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
            return Self::Generated { seed, runs: args.runs };
        }
        report.notices(found.notices);
        let streams = found.inputs.iter().enumerate().filter(|(_, input)| input.is_stream());
        let streams = streams.map(|(index, input)| (index, input.read_cases())).collect();
        let hashes = vec![OnceLock::new(); found.inputs.len()];
        Self::Files { files: found.inputs, streams, hashes, hasher: RandomState::new() }
    }

    /// An unreadable test is no solution's fault, so it ends the command before any is judged.
    pub fn read_all(&self, report: &mut Report) -> Result<(), CliError> {
        for (index, file) in self.files().iter().enumerate() {
            if let Some(reason) = outside_contest_limits(&self.cases(index)?) {
                let message = format!("{reason}, so a right solution may fail it");
                report.notices([Notice::new(Topic::OutsideLimits, &file.path, message)]);
            }
        }
        Ok(())
    }

    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Generated { seed, .. } => Some(*seed),
            Self::Files { .. } => None,
        }
    }

    pub fn files(&self) -> &[Input] {
        match self {
            Self::Generated { .. } => &[],
            Self::Files { files, .. } => files,
        }
    }

    /// A file's path, or a name such as `input 3`.
    pub fn name(&self, index: usize) -> PathBuf {
        match self {
            Self::Generated { .. } => format!("input {}", index + 1).into(),
            Self::Files { files, .. } => files[index].path.clone(),
        }
    }

    pub fn longest_name(&self) -> String {
        let paths = self.files().iter().map(|input| shown(&input.path));
        paths.max_by_key(String::len).unwrap_or_else(|| format!("input {}", self.count()))
    }
}

impl InputList for Inputs {
    fn count(&self) -> usize {
        match self {
            Self::Generated { runs, .. } => *runs as usize,
            Self::Files { files, .. } => files.len(),
        }
    }

    /// Later generated inputs have no new kind of board, but any of the user's tests may have one.
    fn sanitized_count(&self) -> usize {
        match self {
            Self::Generated { .. } => self.count().min(OPENING),
            Self::Files { .. } => self.count(),
        }
    }

    fn cases(&self, index: usize) -> Result<Vec<Case>, Halt> {
        match self {
            Self::Generated { seed, .. } => Ok(stress_input(*seed, index)),
            Self::Files { files, streams, hashes, hasher } => {
                let file = &files[index];
                let cases = streams.get(&index).cloned().unwrap_or_else(|| file.read_cases());
                let hash = cases.as_ref().ok().map(|cases| hasher.hash_one(cases));
                if hash != *hashes[index].get_or_init(|| hash) {
                    let message = "this test has changed while the solutions were being judged";
                    return Err(CliError::new(&file.path, Code::Io, message).into());
                }
                Ok(cases?)
            }
        }
    }
}

fn outside_contest_limits(cases: &[Case]) -> Option<String> {
    if !(1..=CONTEST_CASES as usize).contains(&cases.len()) {
        let count = cases.len();
        return Some(format!(
            "this test has {count} cases, but the contest allows 1 to {CONTEST_CASES}"
        ));
    }
    let case = cases.iter().position(Vec::is_empty)? + 1;
    Some(format!("case {case} of this test has no checkers, but the contest allows 1 to 121"))
}
