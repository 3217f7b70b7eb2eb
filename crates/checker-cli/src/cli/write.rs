//! `checker solve --write` and `--out-dir`.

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
    Need, Target, atomic, compare_stored, discover, plan_targets, rival_notices, spelling_notice,
};
use crate::text::JsonPath;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum WriteStatus {
    Written,
    Replaced,
    Unchanged,
    Differs,
}

#[derive(Serialize)]
struct Stored<'a> {
    answers: Answers,
    answer_path: JsonPath<'a>,
    status: WriteStatus,
    #[serde(skip)]
    notices: Vec<Notice>,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), CliError> {
    report.strict = args.batch.strict;
    let out_dir = args.out_dir.as_deref();
    let need = out_dir.map_or(Need::Answers, Need::AnswersFor);
    let mut found = discover(&args.paths, &args.batch.exclude.matcher()?, need);
    let targets = plan_targets(&mut found, out_dir, args.answer_ext.as_deref());
    let (threads, progress) = (Threads::new(args.batch.jobs.jobs), report.progress.clone());
    let outcomes = solve_all(&found.inputs, &threads, &progress, |index, answers| {
        let target = targets[index].as_ref().map_err(CliError::clone)?;
        let path = &*target.path;
        let (status, notice) = store(target, &answers, args)?;
        let mut notices = Vec::from_iter(notice);
        if out_dir.is_none() {
            let is_right = !matches!(status, WriteStatus::Differs);
            notices.extend(rival_notices(&found.inputs[index], &answers, path, is_right));
        }
        Ok(Stored { answers, answer_path: JsonPath(path), status, notices })
    });
    tally(&found, outcomes, report);
    Ok(())
}

fn store(
    Target { path, if_new }: &Target,
    answers: &[u16],
    args: &args::Solve,
) -> Result<(WriteStatus, Option<Notice>), CliError> {
    let text = AnswersText::new(answers);
    let respells = args.force && args.batch.strict;
    match compare_stored(path, answers) {
        Ok(None) => atomic::create(path, text).map(|()| (WriteStatus::Written, if_new.clone())),
        Ok(Some(stored)) if stored.agrees() && !(respells && stored.inexactness().is_some()) => {
            Ok((
                WriteStatus::Unchanged,
                spelling_notice(&stored, path, "add --strict --force to rewrite it"),
            ))
        }
        Err(error) if error.code == Code::Io => Err(error),
        _ if args.force => atomic::replace(path, text).map(|()| (WriteStatus::Replaced, None)),
        _ => Ok((WriteStatus::Differs, None)),
    }
}

impl Outcome for Stored<'_> {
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
