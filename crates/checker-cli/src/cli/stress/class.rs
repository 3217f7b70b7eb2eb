//! Many solutions on the same inputs, with one line for each.

use super::repeat;
use super::saved_reports::SavedReports;
use super::selection::{Class, SolutionWords, TableLine};
use super::session::Session;
use crate::error::{CliError, Code};
use crate::file_tree::is_in_another_encoding;
use crate::notice::{Notice, Topic};
use crate::output::Report;
use crate::output::stress::table::Table;
use crate::output::stress::{Conclusion, Judgement};
use crate::process::{Prepared, can_confine};
use crate::text::{shell, shown};

/// The solutions take turns, so that none is slowed down by another one or by its compiler.
pub fn run(
    session: &Session<'_>,
    Class { lines, excluded, .. }: &Class,
    mut saved: Option<SavedReports<'_>>,
    report: &mut Report,
) -> Result<(), CliError> {
    let Session { args, inputs, .. } = session;
    if !can_confine() {
        let message = "this system has no Landlock, so each solution can read the answers, and change your files".into();
        report.notices([Notice { topic: Topic::NotConfined, path: None, message }]);
    }
    report.notices(notice_about_names(lines));
    let names = lines.iter().map(|line| shown(&line.path));
    let mut table = Table::new(names, inputs.longest_name(), inputs.seed());
    let mut repeat = None;
    for (done, line) in lines.iter().enumerate() {
        report.progress.count_solutions(done, lines.len());
        let words = &vec![line.path.clone().into()];
        let judged = line.text.clone().and_then(|text| judge(session, words, &text));
        let (judgement, failed_at) = match judged {
            Ok(judged) => judged,
            Err(error) if error.code == Code::Interrupted => return Err(error),
            Err(error) if inputs.files().iter().any(|input| input.path == error.path) => {
                return Err(error);
            }
            Err(error) => {
                let judgement = session.not_run(words, error);
                let has_failed = judgement.error().is_none();
                (judgement, has_failed.then_some(0))
            }
        };
        repeat = repeat.or(failed_at.map(|index| repeat::command(args, inputs, words, index)));
        table.add(&judgement, &line.also_here, report);
        if let Some(saved) = &mut saved
            && let Err(error) = saved.add(&judgement, &line.also_here)
        {
            report.error(&error);
        }
    }
    report.progress.clear();
    let saved = saved.map(SavedReports::finish).transpose();
    let excluded = args.exclude.summary(*excluded);
    if report.json {
        // JSON has no total.
        let notice = |message| Notice { topic: Topic::NotJudged, path: None, message };
        report.notices(excluded.map(notice));
    } else {
        let excluded = excluded.map(|words| format!("; {words}"));
        report.line(table.total() + &excluded.unwrap_or_default());
        if let Ok(Some(summary)) = &saved {
            report.line(summary);
        }
        if let Some(command) = repeat {
            report.line(shell::offer("see the first failure in full with", &command));
        }
    }
    saved.map(drop)
}

/// One notice stands for all names that the table can only show as codes.
fn notice_about_names(lines: &[TableLine]) -> Option<Notice> {
    let mut paths = lines.iter().flat_map(|line| [&line.path].into_iter().chain(&line.also_here));
    let first = paths.find(|path| is_in_another_encoding(path))?;
    let message = format!(
        "some names are not UTF-8, so they are shown with codes, as in {}; \
         to read them, unpack their zip on a computer that is set to their language",
        shown(first)
    );
    Some(Notice { topic: Topic::NameEncoding, path: None, message })
}

/// Also gives the index of the input that failed.
fn judge(
    session: &Session<'_>,
    words: &SolutionWords,
    text: &[u8],
) -> Result<(Judgement, Option<usize>), CliError> {
    let solution = Prepared::build(words, text, session.setting())?;
    let trial = session.trial(&solution);
    let judgement = |log, conclusion| session.judgement(words, &solution, log, conclusion);
    let mut failure = match session.run(&trial, &solution)? {
        Ok(pass) => return Ok((judgement(trial.judge.log(), Conclusion::Passed(pass)), None)),
        Err(failure) => failure,
    };
    let mut failed_inputs = None;
    if session.inputs.seed().is_none() {
        let indices = trial.all_failures(&failure)?.into_iter();
        // A test whose time is not known is neither passed nor failed.
        if !trial.judge.log().may_have_been_late {
            failed_inputs = Some(indices.map(|index| session.inputs.name(index)).collect());
        }
    }
    // The runs of triage are not runs on the inputs.
    let log = trial.judge.log();
    trial.triage(&mut failure)?;
    let index = failure.input_index;
    let input = session.inputs.name(index);
    let failed = judgement(log, Conclusion::Failed { input, failure: failure.into() });
    Ok((Judgement { failed_inputs, ..failed }, Some(index)))
}
