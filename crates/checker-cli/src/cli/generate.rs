//! `checker gen`.

use std::path::Path;

use checker_format::{AnswersText, InputText};
use checker_judge::cases::solve;
use checker_judge::generate::{Random, SUITE, random_case, usual_checkers};

use super::args;
use crate::error::{CliError, Code};
use crate::output::Report;
use crate::testdata::{Exclusions, Input, Permit, Placement, discover, write_all};
use crate::text::{counted, shown};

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
    let mut missing = Vec::new();
    for (index, test) in SUITE.iter().enumerate() {
        let cases = (test.cases)(&mut Random::new(args.seed, index as u64));
        let input = InputText::new(&cases).to_string();
        let answers = AnswersText::new(&solve(&cases)).to_string();
        for (path, text) in [(path(index, "in"), &input), (path(index, extension), &answers)] {
            if !is_already_there(&path, text)? {
                missing.push((path, text.clone()));
            }
        }
        // An old answer under another extension would pair with the new input.
        for other in ["ans", "out"].into_iter().filter(|&other| other != extension) {
            is_already_there(&path(index, other), &answers)?;
        }
    }
    write_all(&Vec::from_iter(
        missing.iter().map(|(path, text)| (Permit::for_new_file(path), text)),
    ))?;
    let directory = shown(directory);
    if missing.len() == 2 * SUITE.len() {
        report.line(format_args!("wrote {} inputs and their answers to {directory}", SUITE.len()));
    } else {
        let written = counted(missing.len(), "missing file");
        report.line(format_args!("wrote {written} to {directory}; the others were already right"));
    }
    Ok(())
}

/// Whether the file exists with exactly this `text`. If it holds anything else, that is an error.
fn is_already_there(path: &Path, text: &str) -> Result<bool, CliError> {
    if path.symlink_metadata().is_err() {
        return Ok(false);
    }
    if path.is_file() && Input::named(path).head(text.len() + 1)? == text.as_bytes() {
        return Ok(true);
    }
    let message = "this file differs from the one for this seed, so nothing was written; use the \
                   seed that made it, choose another folder, or delete the file";
    Err(CliError::new(path, Code::Io, message))
}

/// The extension that `solve --write` would give to the answers of a new input in this folder.
fn usual_extension(directory: &Path) -> String {
    let new_input = directory.join(".new.in");
    let found = discover(&[new_input], &Exclusions::default(), Some(Placement::default()));
    let place = found.inputs.iter().find_map(|input| input.answer_path());
    let beside = place.filter(|place| place.parent() == Some(directory));
    beside.and_then(|place| place.extension()?.to_str()).unwrap_or("ans").to_owned()
}
