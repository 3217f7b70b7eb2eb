//! Many solutions on the same inputs, with one line for each.

use std::path::PathBuf;

use super::repeat;
use super::session::Session;
use super::submissions::Submission;
use crate::error::{CliError, Code};
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::output::stress::table::Table;
use crate::output::stress::{Conclusion, Judgement};
use crate::process::{Prepared, can_confine, read_source};
use crate::text::{shell, shown};

/// The solutions take turns, so that none is slowed down by another one or by its compiler.
pub fn run(session: &Session<'_>, class: &[PathBuf], report: &mut Report) -> Result<(), CliError> {
    if let Some(path) = &session.args.save {
        return Err(CliError::new(path, Code::Usage, "--save works with one solution only"));
    }
    let inputs = &session.inputs;
    // An unreadable input is no solution's fault, so it ends the command before any is judged.
    inputs.read_all()?;
    // No solution has run yet, so none can have changed another one's source.
    let texts = Vec::from_iter(class.iter().map(|source| read_source(source)));
    if !can_confine() {
        let message = "this system has no Landlock, so each solution can change your files".into();
        report.notices([Notice { topic: Topic::NotConfined, path: None, message }]);
    }
    let names = class.iter().map(|source| shown(source));
    let mut table = Table::new(names, inputs.longest_name(), inputs.seed());
    let mut repeat = None;
    for (done, (source, text)) in class.iter().zip(texts).enumerate() {
        report.progress.count_solutions(done, class.len());
        let submission = &vec![source.into()];
        let judged = text.and_then(|text| judge(session, submission, &text));
        let (judgement, failed_at) = match judged {
            Ok(judged) => judged,
            Err(error) if error.code == Code::Interrupted => return Err(error),
            Err(error) if inputs.files().iter().any(|input| input.path == error.path) => {
                return Err(error);
            }
            Err(error) => (session.not_run(submission, error), Some(0)),
        };
        repeat = repeat.or(failed_at.map(|index| repeat::command(session, submission, index)));
        table.add(&judgement, report);
    }
    report.progress.clear();
    if !report.json {
        report.line(table.total());
        if let Some(words) = repeat {
            report.line(shell::offer("see the first failure in full with", &words));
        }
    }
    Ok(())
}

/// Also gives the index of the input that failed.
fn judge(
    session: &Session<'_>,
    submission: &Submission,
    text: &[u8],
) -> Result<(Judgement, Option<usize>), CliError> {
    let solution = Prepared::build(submission, text, session.setting())?;
    let trial = session.trial(&solution);
    let judgement = |log, conclusion| session.judgement(submission, &solution, log, conclusion);
    let mut catch = match trial.run()? {
        Ok(pass) => return Ok((judgement(trial.judge.log(), Conclusion::Passed(pass)), None)),
        Err(catch) => catch,
    };
    let mut failed_inputs = None;
    if session.inputs.seed().is_none() {
        let indices = trial.all_failures(&catch)?.into_iter();
        failed_inputs = Some(indices.map(|index| session.inputs.name(index)).collect());
    }
    // The runs of triage are not runs on the inputs.
    let log = trial.judge.log();
    trial.triage(&mut catch.failure)?;
    let (input, failure) = (session.inputs.name(catch.index), catch.failure.into());
    let failed = judgement(log, Conclusion::Failed { input, failure });
    Ok((Judgement { failed_inputs, ..failed }, Some(catch.index)))
}
