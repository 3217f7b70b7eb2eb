//! The inputs to try: generated, or the user's.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use checker_judge::cases::Case;
use checker_judge::generate::stress_input;
use checker_judge::solution::Halt;
use checker_judge::trial::InputList;

use crate::cli::args;
use crate::error::CliError;
use crate::output::Report;
use crate::testdata::{Input, Placement, discover};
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
    },
}

impl Inputs {
    pub fn chosen_by(args: &args::Stress, report: &mut Report) -> Result<Self, CliError> {
        if args.data.is_empty() {
            // A short seed is easier to type again.
            let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
            return Ok(Self::Generated { seed, runs: args.runs });
        }
        let found = discover(&args.data, &args.exclude.matcher()?, Some(Placement::default()));
        report.notices(found.notices);
        let streams = found.inputs.iter().enumerate().filter(|(_, input)| input.is_stream());
        let streams = streams.map(|(index, input)| (index, input.read_cases())).collect();
        Ok(Self::Files { files: found.inputs, streams })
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

    fn cases(&self, index: usize) -> Result<Vec<Case>, Halt> {
        match self {
            Self::Generated { seed, .. } => Ok(stress_input(*seed, index)),
            Self::Files { files, streams } => {
                Ok(streams.get(&index).cloned().unwrap_or_else(|| files[index].read_cases())?)
            }
        }
    }
}
