//! `checker gen`.

use std::path::Path;

use crate::args;
use crate::files::atomic;
use crate::generator::{Random, SUITE, boards_of, random_case, usual_checkers, write_input};
use crate::report::text::shown;
use crate::report::{Failure, Report, write_answers};
use crate::solver::answers_to;

pub fn run(args: &args::Generate, report: &mut Report) -> Result<(), Failure> {
    if let Some(directory) = &args.suite {
        return write_suite(args.seed, directory, report);
    }
    let checkers = args.checkers.clone().unwrap_or_else(|| usual_checkers(args.shape));
    let mut random = Random::new(args.seed, 0);
    let cases = (0..args.cases).map(|_| random_case(&mut random, args.shape, &checkers));
    report.print(|out| write_input(out, cases));
    Ok(())
}

fn write_suite(seed: u64, directory: &Path, report: &mut Report) -> Result<(), Failure> {
    let paths = |index: usize| {
        ["in", "ans"].map(|extension| {
            directory.join(format!("{:02}-{}.{extension}", index + 1, SUITE[index].name))
        })
    };
    if let Some(taken) =
        (0..SUITE.len()).flat_map(paths).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(Failure::new(&taken, "io", "this file already exists, so nothing was written"));
    }
    for (index, test) in SUITE.iter().enumerate() {
        let cases = (test.cases)(&mut Random::new(seed, index as u64));
        let [input, answers] = paths(index);
        atomic::create(&input, |out| write_input(out, cases.iter()))?;
        atomic::create(&answers, |out| write_answers(out, &answers_to(&boards_of(&cases))))?;
    }
    report.line(format_args!(
        "wrote {} inputs and their answers to {}",
        SUITE.len(),
        shown(directory)
    ));
    Ok(())
}
