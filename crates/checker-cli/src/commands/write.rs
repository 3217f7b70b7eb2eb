//! `checker solve --write` and `--out-dir`.

use std::path::Path;

use checker_format::AnswersText;
use serde::Serialize;

use super::tally::{Outcome, tally};
use crate::args;
use crate::boards::Answers;
use crate::error::{Code, Error};
use crate::files::{Need, atomic, compare_stored, discover, plan_targets, rival_notices};
use crate::notice::Notice;
use crate::report::style::{BAD, paint};
use crate::report::{Place, Report};
use crate::text::JsonPath;
use crate::threads::Threads;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Written,
    Replaced,
    Unchanged,
    Differs,
}

#[derive(Serialize)]
struct Fields<'a> {
    answers: Answers,
    answer_path: JsonPath<'a>,
    status: Status,
    #[serde(skip)]
    notices: Vec<Notice>,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), Error> {
    report.strict = args.batch.strict;
    let out_dir = args.out_dir.as_deref();
    let mut found = discover(&args.paths, out_dir.map_or(Need::Answers, Need::AnswersFor));
    let targets = plan_targets(&mut found, out_dir, args.answer_ext.as_deref());
    tally(&found, &Threads::new(args.batch.jobs.jobs), report, |index, answers| {
        let path = targets[index].as_ref().map_err(Error::clone)?;
        let (status, notice) = store(path, &answers, args)?;
        let mut notices = Vec::from_iter(notice);
        if out_dir.is_none() {
            let is_right = !matches!(status, Status::Differs);
            notices.extend(rival_notices(&found.inputs[index], &answers, path, is_right));
        }
        Ok(Fields { answers, answer_path: JsonPath(path), status, notices })
    });
    Ok(())
}

fn store(
    path: &Path,
    answers: &[u16],
    args: &args::Solve,
) -> Result<(Status, Option<Notice>), Error> {
    let text = AnswersText::new(answers);
    let respells = args.force && args.batch.strict;
    match compare_stored(path, answers) {
        Ok(None) => atomic::create(path, text).map(|()| (Status::Written, None)),
        Ok(Some(stored)) if stored.agrees() && !(respells && stored.misspelling.is_some()) => {
            Ok((Status::Unchanged, stored.notice(path)))
        }
        Err(error) if error.code == Code::Io => Err(error),
        _ if args.force => atomic::replace(path, text).map(|()| (Status::Replaced, None)),
        _ => Ok((Status::Differs, None)),
    }
}

impl Outcome for Fields<'_> {
    const KINDS: &'static [&'static str] = &["written", "replaced", "unchanged", "differing"];

    fn kind(&self) -> usize {
        self.status as usize
    }

    fn tell(&self, input: &Path, report: &mut Report) {
        let place = Place(self.answer_path.0, None);
        match self.status {
            _ if report.json => report.json_record(input, self),
            Status::Written => report.line(format_args!("{place} written")),
            Status::Replaced => report.line(format_args!("{place} replaced")),
            Status::Unchanged => {}
            Status::Differs => report.line(format_args!(
                "{place} {} it holds other answers and is left alone; --force replaces it",
                paint(BAD, "differs:")
            )),
        }
        if matches!(self.status, Status::Differs) {
            report.note_finding();
        }
        report.notices(&self.notices);
    }
}
