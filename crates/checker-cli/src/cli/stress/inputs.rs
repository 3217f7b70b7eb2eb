//! The inputs to try: generated, or the user's.

use std::hash::{BuildHasher, RandomState};

use checker_judge::cases::Case;
use checker_judge::generate::stress_input;

use crate::cli::args;
use crate::error::CliError;
use crate::output::Report;
use crate::testdata::{Input, Need, discover};
use crate::text::shown;

pub enum Inputs {
    Generated { seed: u64, runs: u32 },
    Files(Vec<Input>),
}

impl Inputs {
    pub fn chosen_by(args: &args::Stress, report: &mut Report) -> Result<Self, CliError> {
        if args.data.is_empty() {
            // A short seed is easier to type again.
            let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
            return Ok(Self::Generated { seed, runs: args.runs });
        }
        let found = discover(&args.data, &args.exclude.matcher()?, Need::Answers);
        report.notices(found.notices);
        Ok(Self::Files(found.inputs))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Generated { runs, .. } => *runs as usize,
            Self::Files(inputs) => inputs.len(),
        }
    }

    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Generated { seed, .. } => Some(*seed),
            Self::Files(_) => None,
        }
    }

    pub fn files(&self) -> &[Input] {
        match self {
            Self::Generated { .. } => &[],
            Self::Files(inputs) => inputs,
        }
    }

    pub fn name(&self, index: usize) -> String {
        match self {
            Self::Generated { seed, .. } => format!("input {} of seed {seed}", index + 1),
            Self::Files(inputs) => shown(&inputs[index].path),
        }
    }

    pub fn cases(&self, index: usize) -> Result<Vec<Case>, CliError> {
        match self {
            Self::Generated { seed, .. } => Ok(stress_input(*seed, index)),
            Self::Files(inputs) => inputs[index].read_cases(),
        }
    }
}
