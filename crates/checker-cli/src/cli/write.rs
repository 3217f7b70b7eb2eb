//! `checker solve --write` and `--out-dir`.

use std::iter;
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
    Batch, Content, Guard, Input, Permit, Placement, Purpose, compare_given, content_of, discover,
    name, settle_clashes, spelling_notice,
};
use crate::text::JsonPath;

/// Files are written in batches of up to this many inputs, or about this many cases.
const BATCH_INPUTS: usize = 1024;
const BATCH_CASES: usize = 1 << 20;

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
    /// It is `None` if the file stays as it is.
    #[serde(skip)]
    permit: Option<Permit<'a>>,
}

pub fn run(args: &args::Solve, report: &mut Report) -> Result<(), CliError> {
    report.strict = args.batch.strict;
    let placement =
        Placement { out_dir: args.out_dir.as_deref(), extension: args.answer_ext.as_deref() };
    let mut found = discover(&args.paths, &args.batch.exclude.matcher()?, Some(placement));
    found.keep_those_that_need_answers(&args.paths);
    settle_clashes(&mut found.inputs);
    let guard = Guard::new(found.inputs.iter().map(|input| &*input.path));
    let threads = Threads::new(args.batch.jobs.jobs);
    let progress = report.progress.clone();
    let mut plans = solve_all(&found.inputs, &threads, &progress, |index, answers| {
        plan(&found.inputs[index], answers, &guard, args)
    });
    let batches = iter::from_fn(|| {
        let mut batch = Vec::new();
        let mut cases = 0;
        while batch.len() < BATCH_INPUTS
            && cases < BATCH_CASES
            && let Some(plan) = plans.next()
        {
            cases += plan.as_ref().map_or(0, |plan| plan.answers.len());
            batch.push(plan);
        }
        write_files(&mut batch, &threads);
        (!batch.is_empty()).then_some(batch)
    });
    tally(&found, batches.flatten(), report);
    Ok(())
}

/// Decides what is to become of an input's answer file.
fn plan<'a>(
    input: &'a Input,
    answers: Answers,
    guard: &Guard<'_>,
    args: &args::Solve,
) -> Result<Saved<'a>, CliError> {
    let mut stored = input.compare(&answers)?;
    // An earlier run may have written a file with an extension that no layout uses.
    if stored.compared.is_none()
        && args.answer_ext.is_some()
        && !name::has_answer_extension(stored.path.as_os_str())
        && let Ok(Content::Numbers { is_list: true, .. }) = content_of(stored.path)
    {
        stored.compared = Some(compare_given(stored.path, &answers));
    }
    let wants_exact_form = args.force && args.batch.strict;
    let mut notices = Vec::new();
    let (status, permit) = match &stored.compared {
        None => (
            WriteStatus::Written,
            Some(guard.permit(stored.path, Purpose::NewAnswers(&input.path))?),
        ),
        Some(Ok(found))
            if found.agrees() && !(wants_exact_form && found.inexactness().is_some()) =>
        {
            notices.extend(spelling_notice(
                found,
                stored.path,
                "add --strict --force to rewrite it",
            ));
            (WriteStatus::Unchanged, None)
        }
        Some(Err(error)) if error.code == Code::Io => return Err(error.clone()),
        Some(_) => {
            // The guard is asked even without --force, so that we never advise what it refuses.
            let permit = guard.permit(stored.path, Purpose::Answers(&input.path))?;
            if args.force {
                (WriteStatus::Replaced, Some(permit))
            } else {
                (WriteStatus::Differs, None)
            }
        }
    };
    if args.out_dir.is_none() {
        notices.extend(stored.rival_notices(&answers, !matches!(status, WriteStatus::Differs)));
    }
    Ok(Saved { answers, answer_path: JsonPath(stored.path), status, notices, permit })
}

/// Carries out the plans. One that fails becomes an error.
fn write_files(plans: &mut [Result<Saved<'_>, CliError>], threads: &Threads) {
    let mut files = Vec::new();
    for (index, plan) in plans.iter().enumerate() {
        if let Ok(Saved { permit: Some(permit), answers, .. }) = plan {
            files.push((index, *permit, answers));
        }
    }
    if files.is_empty() {
        return;
    }
    let batch = Batch::new(files.len());
    let drafts =
        threads.map(&files, |(_, permit, answers)| batch.draft(*permit, AnswersText::new(answers)));
    let indices = Vec::from_iter(files.iter().map(|&(index, ..)| index));
    for (index, written) in indices.into_iter().zip(batch.finish(drafts)) {
        if let Err(error) = written {
            plans[index] = Err(error);
        }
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
