//! Many solutions on the same inputs, with one line for each.

use checker_judge::trial::InputList;

use super::repeat;
use super::session::Session;
use super::submissions::Submission;
use crate::error::{CliError, Code};
use crate::output::Report;
use crate::output::stress::table::Table;
use crate::output::stress::{Conclusion, Judgement};
use crate::text::{shell, shown};

/// The solutions take turns, so that none is slowed down by another one or by its compiler.
pub fn run(
    session: &Session<'_>,
    class: &[Submission],
    report: &mut Report,
) -> Result<(), CliError> {
    if let Some(path) = &session.args.save {
        return Err(CliError::new(path, Code::Usage, "--save works with one solution only"));
    }
    let inputs = &session.inputs;
    // An unreadable input is no solution's fault, so it ends the command before any is judged.
    (0..inputs.files().len()).try_for_each(|index| inputs.cases(index).map(drop))?;
    let names = class.iter().map(|submission| shown(submission[0].as_ref()));
    let mut table = Table::new(names, inputs.longest_name(), inputs.seed());
    let mut repeat = None;
    for (done, submission) in class.iter().enumerate() {
        report.progress.count_solutions(done, class.len());
        let (judgement, failed_at) = match judge(session, submission) {
            Ok(judged) => judged,
            Err(error) if error.code == Code::Interrupted => return Err(error),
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
) -> Result<(Judgement, Option<usize>), CliError> {
    let solution = session.prepare(submission, false)?;
    let trial = session.trial(&solution);
    let judgement = |log, conclusion| session.judgement(submission, &solution, log, conclusion);
    let mut catch = match trial.run()? {
        Ok(pass) => return Ok((judgement(trial.judge.log(), Conclusion::Passed(pass)), None)),
        Err(catch) => catch,
    };
    let has_data = session.inputs.seed().is_none();
    let passed_count = has_data.then(|| trial.count_passed(&catch)).transpose()?;
    // The runs of triage are not runs on the inputs.
    let log = trial.judge.log();
    trial.triage(&mut catch)?;
    let (input, failure) = (session.inputs.name(catch.index), catch.failure.into());
    let failed = judgement(log, Conclusion::Failed { input, failure });
    Ok((Judgement { passed_count, ..failed }, Some(catch.index)))
}
