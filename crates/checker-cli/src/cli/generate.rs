//! `checker gen`.

use std::path::Path;

use checker_format::{AnswersText, InputText};
use checker_judge::cases::solve;
use checker_judge::generate::{Random, SUITE, random_case, usual_checkers};

use super::args;
use crate::error::{CliError, Code};
use crate::output::Report;
use crate::testdata::{atomic, naming_notices};
use crate::text::shown;

pub fn run(args: &args::Generate, report: &mut Report) -> Result<(), CliError> {
    if let Some(directory) = &args.suite {
        return write_suite(args, directory, report);
    }
    let shape = args.shape.into();
    let checkers = args.checkers.clone().unwrap_or_else(|| usual_checkers(shape));
    let mut random = Random::new(args.seed, 0);
    let cases = (0..args.cases).map(move |_| random_case(&mut random, shape, &checkers));
    report.print(|out| write!(out, "{}", InputText::new(cases)));
    Ok(())
}

fn write_suite(
    args: &args::Generate,
    directory: &Path,
    report: &mut Report,
) -> Result<(), CliError> {
    let extension = args.answer_ext.as_deref().unwrap_or("ans");
    let path = |index: usize, extension: &str| {
        directory.join(format!("{:02}-{}.{extension}", index + 1, SUITE[index].name))
    };
    // An old answer under another extension would pair with the new input.
    let mut paths = (0..SUITE.len())
        .flat_map(|index| ["in", extension, "ans", "out"].map(|end| path(index, end)));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(CliError::new(
            &taken,
            Code::Io,
            "this file already exists, so nothing was written",
        ));
    }
    let answer_paths: Vec<_> = (0..SUITE.len()).map(|index| path(index, extension)).collect();
    let unchosen = answer_paths.iter().filter(|_| args.answer_ext.is_none());
    let notices = naming_notices(&Vec::from_iter(unchosen.map(|path| &**path)), "the new tests");
    let mut files = Vec::new();
    for (index, test) in SUITE.iter().enumerate() {
        let cases = (test.cases)(&mut Random::new(args.seed, index as u64));
        let answers = solve(&cases);
        files.push((path(index, "in"), InputText::new(&cases).to_string()));
        files.push((path(index, extension), AnswersText::new(&answers).to_string()));
    }
    atomic::create_all(&files)?;
    report.notices(notices.into_iter().flatten());
    report.line(format_args!(
        "wrote {} inputs and their answers to {}",
        SUITE.len(),
        shown(directory)
    ));
    Ok(())
}
