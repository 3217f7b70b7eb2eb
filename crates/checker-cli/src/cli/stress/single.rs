//! One solution, with a full report.

use std::path::{Path, PathBuf};

use checker_format::InputText;

use super::repeat;
use super::selection::{SolutionWords, is_source_word};
use super::session::Session;
use crate::error::{CliError, Code};
use crate::file_tree::read_source;
use crate::output::stress::{Conclusion, failure};
use crate::output::{Destination, Report};
use crate::process::{Prepared, with_suffix};
use crate::testdata::Purpose;
use crate::text::{is_dash, shell, shown};

pub fn run(
    session: &Session<'_>,
    words: &SolutionWords,
    report: &mut Report,
) -> Result<(), CliError> {
    let save = session.args.save.as_deref().map(|path| choose_output(path, session)).transpose()?;
    let not_run = |error: CliError, report: &mut Report| {
        if error.code != Code::Interrupted {
            session.not_run(words, error.clone()).tell(report);
        }
        error
    };
    let solution = prepare(session, words).map_err(|error| not_run(error, report))?;
    if let Some(compiled) = &solution.compiled {
        say(report, &format!("built with: {}", shell::join(&compiled.command)));
    }
    let trial = session.trial(&solution);
    let judgement = |conclusion| session.judgement(words, &solution, trial.judge.log(), conclusion);
    let mut catch = match session.run(&trial, &solution).map_err(|error| not_run(error, report))? {
        Ok(pass) => {
            judgement(Conclusion::Passed(pass)).tell(report);
            return Ok(());
        }
        Err(catch) => catch,
    };
    let input = session.inputs.name(catch.index);
    report.note_finding();
    if !report.json {
        say(report, &failure::heading(&input, session.inputs.seed(), &catch.failure.example));
    }
    // A file is saved at once, so that even a kill does not lose the input. If this write fails,
    // so will the last one, which comes after the report.
    let mut written = None;
    if let Some(file @ Destination::File(permit)) = save
        && report.write_to(file, InputText::new(&catch.failure.example.cases)).is_ok()
    {
        written = Some(Destination::File(permit.once_written()));
    }
    let triaged = trial.triage(&mut catch.failure);
    let cases = catch.failure.example.cases.clone();
    judgement(Conclusion::Failed { input, failure: catch.failure.into() }).tell(report);
    if !report.json {
        let command = repeat::command(session.args, &session.inputs, words, catch.index);
        report.line(shell::offer("repeat with", &command));
    }
    if let Some(path) = &session.args.save {
        let output = written.map_or_else(|| choose_output(path, session), Ok)?;
        report.write_to(output, InputText::new(&cases))?;
        if let Some(Destination::File(first)) = save
            && !report.json
        {
            let old = if first.replaces() { ", and has replaced the old one" } else { "" };
            report.line(format_args!("the input is saved in {}{old}", shown(path)));
        }
    }
    Ok(triaged?)
}

fn choose_output<'a>(path: &'a Path, session: &Session<'_>) -> Result<Destination<'a>, CliError> {
    let words = session.args.words().into_iter().map(PathBuf::from).filter(|word| !is_dash(word));
    let in_use: Vec<PathBuf> = words.flat_map(|word| [with_suffix(&word), word]).collect();
    match Destination::choose(path, Purpose::FailingInput, session.inputs.files(), &in_use)? {
        Destination::Stdout if session.args.json => Err(CliError::new(
            Path::new("<stdout>"),
            Code::Usage,
            "--save and --json cannot both be printed",
        )),
        output => Ok(output),
    }
}

fn prepare(session: &Session<'_>, words: &SolutionWords) -> Result<Prepared, CliError> {
    let first = Path::new(&words[0]);
    if is_source_word(first) {
        Prepared::build(words, &read_source(first)?, session.setting())
    } else {
        Ok(Prepared::command(words, session.setting()))
    }
}

/// Prints a line at once. JSON keeps standard output to itself.
fn say(report: &mut Report, line: &str) {
    if report.json {
        report.aside(line);
    } else {
        report.line(line);
        report.flush();
    }
}
