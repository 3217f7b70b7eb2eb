//! `checker solve --write` and `--out-dir`.

use std::path::Path;

use checker_format::AnswersText;
use serde::Serialize;

use super::tally::{Outcome, tally};
use crate::args;
use crate::boards::Answers;
use crate::error::{Code, Error};
use crate::files::{atomic, compare_stored, discover, plan_targets};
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
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), Error> {
    let (inputs, targets) = plan_targets(discover(&args.paths), args.out_dir.as_deref());
    let store = |index: usize, answers: Answers| {
        let path = targets[index].as_ref().map_err(Error::clone)?;
        Ok(Fields {
            status: store(path, &answers, args.force)?,
            answers,
            answer_path: JsonPath(path),
        })
    };
    tally(&inputs, &Threads::new(args.batch.jobs.jobs), report, store);
    Ok(())
}

fn store(path: &Path, answers: &[u16], force: bool) -> Result<Status, Error> {
    match compare_stored(path, answers) {
        Ok(None) => atomic::create(path, |out| write!(out, "{}", AnswersText::new(answers)))
            .map(|()| Status::Written),
        Ok(Some(comparison)) if comparison.agrees() => Ok(Status::Unchanged),
        Err(error) if error.code == Code::Io => Err(error),
        _ if force => atomic::replace(path, |out| write!(out, "{}", AnswersText::new(answers)))
            .map(|()| Status::Replaced),
        _ => Ok(Status::Differs),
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
    }
}
