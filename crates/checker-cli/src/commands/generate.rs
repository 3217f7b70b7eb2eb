//! `checker gen`.

use std::path::Path;

use checker_format::{AnswersText, InputText};

use crate::args;
use crate::boards::{answers_to, boards_of};
use crate::error::{Code, Error};
use crate::files::atomic;
use crate::generator::{Random, SUITE, random_case, usual_checkers};
use crate::report::Report;
use crate::text::shown;

pub fn run(args: &args::Generate, report: &mut Report) -> Result<(), Error> {
    if let Some(directory) = &args.suite {
        return write_suite(args.seed, directory, report);
    }
    let checkers = args.checkers.clone().unwrap_or_else(|| usual_checkers(args.shape));
    let mut random = Random::new(args.seed, 0);
    let cases = (0..args.cases).map(move |_| random_case(&mut random, args.shape, &checkers));
    report.print(|out| write!(out, "{}", InputText::new(cases)));
    Ok(())
}

fn write_suite(seed: u64, directory: &Path, report: &mut Report) -> Result<(), Error> {
    let paths = |index: usize| {
        ["in", "ans"].map(|extension| {
            directory.join(format!("{:02}-{}.{extension}", index + 1, SUITE[index].name))
        })
    };
    if let Some(taken) =
        (0..SUITE.len()).flat_map(paths).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(Error::new(
            &taken,
            Code::Io,
            "this file already exists, so nothing was written",
        ));
    }
    for (index, test) in SUITE.iter().enumerate() {
        let cases = (test.cases)(&mut Random::new(seed, index as u64));
        let [input, answers] = paths(index);
        atomic::create(&input, |out| write!(out, "{}", InputText::new(&cases)))?;
        atomic::create(&answers, |out| {
            write!(out, "{}", AnswersText::new(&answers_to(&boards_of(&cases))))
        })?;
    }
    report.line(format_args!(
        "wrote {} inputs and their answers to {}",
        SUITE.len(),
        shown(directory)
    ));
    Ok(())
}
