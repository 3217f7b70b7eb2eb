//! `checker solve --write` and `--out-dir`.

use std::collections::HashMap;
use std::path::Path;

use checker_format::AnswersText;
use checker_judge::cases::Answers;
use serde::Serialize;

use super::args;
use super::tally::{Outcome, tally};
use crate::error::{CliError, Code};
use crate::notice::Notice;
use crate::output::style::{BAD, paint};
use crate::output::{Place, Report};
use crate::solve::{Threads, solve_all};
use crate::testdata::{
    Guard, Input, Placement, Purpose, Stored, atomic, discover, naming_notices, settle_clashes,
    spelling_notice,
};
use crate::text::{JsonPath, shown};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum WriteStatus {
    Written,
    Replaced,
    Unchanged,
    Differs,
}

#[derive(Serialize)]
struct Saved<'a> {
    answers: Answers,
    answer_path: JsonPath<'a>,
    status: WriteStatus,
    #[serde(skip)]
    notices: Vec<Notice>,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), CliError> {
    report.strict = args.batch.strict;
    let placement =
        Placement { out_dir: args.out_dir.as_deref(), extension: args.answer_ext.as_deref() };
    let mut found = discover(&args.paths, &args.batch.exclude.matcher()?, Some(placement));
    found.inputs.retain(Input::needs_answers);
    settle_clashes(&mut found.inputs);
    let if_new = notices_if_new(&found.inputs, placement);
    let guard = Guard::new(found.inputs.iter().map(|input| &*input.path));
    let (threads, progress) = (Threads::new(args.batch.jobs.jobs), report.progress.clone());
    let outcomes = solve_all(&found.inputs, &threads, &progress, |index, answers| {
        let input = &found.inputs[index];
        let stored = input.answer_files()?.compare(&answers);
        let status = store(&input.path, &stored, &answers, &guard, args)?;
        let mut notices = Vec::from_iter(match (status, &stored.compared) {
            (WriteStatus::Written, _) => if_new.get(stored.path).cloned(),
            (WriteStatus::Unchanged, Ok(Some(found))) => {
                spelling_notice(found, stored.path, "add --strict --force to rewrite it")
            }
            _ => None,
        });
        if placement.out_dir.is_none() {
            notices.extend(stored.rival_notices(&answers, !matches!(status, WriteStatus::Differs)));
        }
        Ok(Saved { answers, answer_path: JsonPath(stored.path), status, notices })
    });
    tally(&found, outcomes, report);
    Ok(())
}

/// Only for the answer words that we chose, and not the user or the input's own name.
fn notices_if_new<'a>(inputs: &'a [Input], placement: Placement<'_>) -> HashMap<&'a Path, Notice> {
    let named_by_us = |input: &'a Input| {
        let path = input.place_of_missing_answers()?;
        let is_chosen = path.file_name() == input.path.file_name()
            || placement.extension.is_some_and(|chosen| path.extension() == Some(chosen.as_ref()));
        (!is_chosen).then_some(path)
    };
    let paths = Vec::from_iter(inputs.iter().filter_map(named_by_us));
    let notices = naming_notices(&paths, "it").into_iter().zip(paths);
    notices.filter_map(|(notice, path)| Some((path, notice?))).collect()
}

fn store(
    input: &Path,
    &Stored { path, ref compared, is_paired, is_excluded, .. }: &Stored<'_>,
    answers: &[u16],
    guard: &Guard<'_>,
    args: &args::Solve,
) -> Result<WriteStatus, CliError> {
    let (text, respells) = (AnswersText::new(answers), args.force && args.batch.strict);
    match compared {
        _ if is_excluded => {
            let message =
                format!("its answer file {} is excluded, so it is not overwritten", shown(path));
            Err(CliError::new(input, Code::NoAnswerPath, message))
        }
        Ok(None) => atomic::create(path, text).map(|()| WriteStatus::Written),
        Ok(Some(stored)) if stored.agrees() && !(respells && stored.inexactness().is_some()) => {
            Ok(WriteStatus::Unchanged)
        }
        Err(error) if error.code == Code::Io => Err(error.clone()),
        Err(error) if error.is_about_binary && !args.force => Ok(WriteStatus::Differs),
        _ => match guard.permit(path, Purpose::Answers { input, is_paired })? {
            permit if args.force => atomic::replace(permit, text).map(|()| WriteStatus::Replaced),
            _ => Ok(WriteStatus::Differs),
        },
    }
}

impl Outcome for Saved<'_> {
    const KINDS: &'static [&'static str] = &["written", "replaced", "unchanged", "differing"];

    fn kind(&self) -> usize {
        self.status as usize
    }

    fn tell(&self, input: &Path, report: &mut Report) {
        let place = Place(self.answer_path.0, None);
        match self.status {
            _ if report.json => report.json_record(input, self),
            WriteStatus::Written => report.line(format_args!("{place} written")),
            WriteStatus::Replaced => report.line(format_args!("{place} replaced")),
            WriteStatus::Unchanged => {}
            WriteStatus::Differs => report.line(format_args!(
                "{place} {} this file holds other answers, so it was not changed; add --force to \
                 replace it",
                paint(BAD, "differs:")
            )),
        }
        if matches!(self.status, WriteStatus::Differs) {
            report.note_finding();
        }
        report.notices(&self.notices);
    }
}
