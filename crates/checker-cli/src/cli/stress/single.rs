//! One solution, with a full report.

use std::path::Path;

use super::repeat;
use super::saved_input::SavedInput;
use super::selection::{SolutionWords, is_source_word};
use super::session::Session;
use crate::error::{CliError, Code};
use crate::file_tree::read_source;
use crate::output::Report;
use crate::output::stress::Conclusion;
use crate::output::stress::failure::heading;
use crate::process::Prepared;
use crate::text::shell;

pub fn run(
    session: &Session<'_>,
    words: &SolutionWords,
    report: &mut Report,
) -> Result<(), CliError> {
    let path = session.args.save.as_deref();
    let mut saved = path.map(|path| SavedInput::new(path, session)).transpose()?;
    let not_run = |error: CliError, report: &mut Report| {
        if error.code != Code::Interrupted {
            session.not_run(words, error.clone()).tell(report);
        }
        error
    };
    let solution = prepare(session, words).map_err(|error| not_run(error, report))?;
    if let Some(compiled) = &solution.compiled {
        report.say(&format!("built with: {}", shell::join(&compiled.command)));
    }
    let trial = session.trial(&solution);
    let judgement = |conclusion| session.judgement(words, &solution, trial.judge.log(), conclusion);
    let mut failure =
        match session.run(&trial, &solution).map_err(|error| not_run(error, report))? {
            Ok(pass) => {
                judgement(Conclusion::Passed(pass)).tell(report);
                return Ok(());
            }
            Err(failure) => failure,
        };
    let index = failure.input_index;
    let input = session.inputs.name(index);
    report.note_finding();
    if !report.json {
        report.say(&heading(&input, session.inputs.seed(), &failure.example));
    }
    if let Some(saved) = &mut saved {
        saved.save_early(&failure.example.cases, report);
    }
    let triaged = trial.triage(&mut failure);
    let cases = failure.example.cases.clone();
    judgement(Conclusion::Failed { input, failure: failure.into() }).tell(report);
    if !report.json {
        let command = repeat::command(session.args, &session.inputs, words, index);
        report.line(shell::offer("repeat with", &command));
    }
    if let Some(saved) = saved {
        saved.finish(&cases, report)?;
    }
    Ok(triaged?)
}

fn prepare(session: &Session<'_>, words: &SolutionWords) -> Result<Prepared, CliError> {
    let first = Path::new(&words[0]);
    if is_source_word(first) {
        Prepared::build(words, &read_source(first)?, session.setting())
    } else {
        Ok(Prepared::command(words, session.setting()))
    }
}
