//! `checker gen`.

use std::path::Path;

use checker_format::{AnswersText, InputText};
use checker_judge::cases::solve;
use checker_judge::generate::{Random, SUITE, random_case, usual_checkers};

use super::args;
use crate::error::{CliError, Code};
use crate::output::Report;
use crate::testdata::{Exclusions, Permit, Placement, discover, write_all};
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
    let extension = &*args.answer_ext.clone().unwrap_or_else(|| usual_extension(directory));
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
    let mut files = Vec::new();
    for (index, test) in SUITE.iter().enumerate() {
        let cases = (test.cases)(&mut Random::new(args.seed, index as u64));
        let answers = solve(&cases);
        files.push((path(index, "in"), InputText::new(&cases).to_string()));
        files.push((path(index, extension), AnswersText::new(&answers).to_string()));
    }
    write_all(&Vec::from_iter(
        files.iter().map(|(path, text)| (Permit::for_new_file(path), text)),
    ))?;
    report.line(format_args!(
        "wrote {} inputs and their answers to {}",
        SUITE.len(),
        shown(directory)
    ));
    Ok(())
}

/// The extension that `solve --write` would give to the answers of a new input in this folder.
fn usual_extension(directory: &Path) -> String {
    let new_input = directory.join(".new.in");
    let found = discover(&[new_input], &Exclusions::default(), Some(Placement::default()));
    let place = found.inputs.iter().find_map(|input| input.answer_path());
    let beside = place.filter(|place| place.parent() == Some(directory));
    beside.and_then(|place| place.extension()?.to_str()).unwrap_or("ans").to_owned()
}
