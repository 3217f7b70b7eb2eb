//! `checker stress`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use checker_core::Cell;
use checker_format::{CONTEST_CASES, InputText};

use crate::args;
use crate::boards::Case;
use crate::diagnosis::diagnose;
use crate::error::Error;
use crate::files::{Input, Need, Output, discover};
use crate::generator::{Random, SUITE, Shape, random_cases, usual_checkers};
use crate::judge::Judge;
use crate::report::Report;
use crate::report::account::{size, write_account};
use crate::report::style::{BAD, GOOD, paint};
use crate::run::Program;
use crate::shrink::shrink;
use crate::text::{counted, escaped, shown};
use crate::threads::Threads;

enum Tests {
    Generated { seed: u64, runs: u32 },
    Files(Vec<Input>),
}

pub fn run(args: &args::Stress, report: &mut Report) -> Result<(), Error> {
    let tests = if args.data.is_empty() {
        // A short seed is easier to type again.
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        Tests::Generated { seed, runs: args.runs }
    } else {
        let found = discover(&args.data, Need::Answers);
        report.notices(found.notices);
        Tests::Files(found.inputs)
    };
    let words: Vec<&Path> = args.command.iter().map(Path::new).collect();
    let save =
        args.save.as_deref().map(|path| Output::choose(path, tests.files(), &words)).transpose()?;
    let program = Program(&args.command);
    let (judge, threads) = (Judge::new(&program, args.timeout), Threads::new(args.jobs.jobs));
    let progress = &report.progress;
    progress.count_inputs(tests.len());
    let found = threads.find_first(tests.len(), |index| {
        let example = tests.cases(index).and_then(|cases| judge.try_input(cases, args.timeout));
        progress.advance(1);
        example.transpose()
    });
    progress.clear();
    let Some((index, example)) = found else {
        let seed = tests.seed().map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        report.line(format_args!(
            "{} the solution is right on {}{seed}",
            paint(GOOD, "passed:"),
            counted(tests.len(), "input")
        ));
        return Ok(());
    };

    let example = example?;
    report.note_finding();
    report.line(format_args!(
        "{} on {}, of {}",
        paint(BAD, example.symptom.kind()),
        tests.name(index),
        size(&example.cases)
    ));
    let shrunk = shrink(example, &judge)?;
    let cause = diagnose(&shrunk.example, &judge)?;
    report.print(|out| write_account(out, &shrunk, cause));
    report.line(format_args!("repeat with: {}", repeat_command(args, &tests, index)));
    if let (Some(path), Some(save)) = (&args.save, save) {
        report.write_to(save, InputText::new(&shrunk.example.cases))?;
        report.line(format_args!("the input is saved in {}", shown(path)));
    }
    Ok(())
}

impl Tests {
    fn len(&self) -> usize {
        match self {
            Self::Generated { runs, .. } => *runs as usize,
            Self::Files(inputs) => inputs.len(),
        }
    }

    fn seed(&self) -> Option<u64> {
        match self {
            Self::Generated { seed, .. } => Some(*seed),
            Self::Files(_) => None,
        }
    }

    fn files(&self) -> &[Input] {
        match self {
            Self::Generated { .. } => &[],
            Self::Files(inputs) => inputs,
        }
    }

    fn name(&self, index: usize) -> String {
        self.files().get(index).map_or(format!("input {}", index + 1), |input| shown(&input.path))
    }

    fn cases(&self, index: usize) -> Result<Vec<Case>, Error> {
        match self {
            Self::Generated { seed, .. } => Ok(generated_cases(*seed, index)),
            Self::Files(inputs) => inputs[index].read_cases(),
        }
    }
}

/// The suite first, then each shape in turn. The shapes that take a search come in small inputs.
fn generated_cases(seed: u64, index: usize) -> Vec<Case> {
    let random = &mut Random::new(seed, index as u64);
    if let Some(test) = SUITE.get(index) {
        return (test.cases)(random);
    }
    let (most_checkers, few) = (random.within(&(2..=Cell::COUNT)), random.within(&(1..=10)));
    let (shape, cases, checkers) = match index % 5 {
        0 => (Shape::Uniform, CONTEST_CASES as usize, usual_checkers(Shape::Uniform)),
        1 => (Shape::Uniform, CONTEST_CASES as usize, 1..=most_checkers),
        2 => (Shape::Lines, CONTEST_CASES as usize, usual_checkers(Shape::Lines)),
        3 => (Shape::Chains, few, usual_checkers(Shape::Chains)),
        _ => (Shape::Max, few, usual_checkers(Shape::Max)),
    };
    random_cases(random, cases, shape, checkers)
}

/// A command line for a POSIX shell that meets the same failure.
fn repeat_command(args: &args::Stress, tests: &Tests, index: usize) -> String {
    let mut words: Vec<OsString> = vec!["checker".into(), "stress".into()];
    let mut option = |name: &str, value: OsString| words.extend([name.into(), value]);
    match tests {
        Tests::Generated { seed, .. } => option("--seed", seed.to_string().into()),
        Tests::Files(inputs) => option("--data", inputs[index].path.clone().into()),
    }
    if tests.seed().is_some() && args.runs != args::Stress::RUNS {
        option("--runs", args.runs.to_string().into());
    }
    let timeout = args.timeout.as_secs_f64().to_string();
    if timeout != args::Stress::TIMEOUT {
        option("--timeout", timeout.into());
    }
    words.push("--".into());
    let quoted = shlex::bytes::try_join(
        words.iter().chain(&args.command).map(|word| word.as_encoded_bytes()),
    );
    escaped(&quoted.expect("arguments hold no NUL"))
}
