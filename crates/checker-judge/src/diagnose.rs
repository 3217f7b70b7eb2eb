//! Finding a solution's bug from outside. A false cause is worse than none.
//!
//! Its behaviour comes first: crashes, the form of its output, and whether cases affect each other.
//! Then it is asked about the boards of the `ladder`. If the [`fault_model`](crate::fault_model)
//! fits those answers and predicts fresh ones, that is the cause. Otherwise the ladder says where
//! the wrong answers begin.

mod behaviour;
mod cause;
mod ladder;
mod model_search;
mod prober;
mod probes;
mod witness;

use crate::budget::{BatchSize, Budget};
use crate::cause_kind::CauseKind;
use crate::judge::{Counterexample, Judge, Symptom, Verdict};
use crate::solution::Halt;
use behaviour::output_form::OutputForm;
pub(crate) use behaviour::path_explosion::path_explosion;
use behaviour::stale_state::Independence;
use behaviour::{exception, hang, other_crash, output_form, stale_state};
pub use cause::{Cause, Diagnosis};
use model_search::ModelSearch;
use prober::Prober;

// Each step ends when this share of the budget has gone, so that the later ones get their turn.
const END_OF_LADDER: f64 = 0.5;
const END_OF_PAIRS: f64 = 0.6;
const END_OF_MODEL_SEARCH: f64 = 0.9;

const OUT_OF_TIME: &str = "The search for a cause ran out of time. Raise --budget to give it more.";

pub(crate) fn diagnose(
    judge: &Judge<'_>,
    example: &Counterexample,
    budget: Budget<'_>,
) -> Result<Diagnosis, Halt> {
    let (mut prober, mut diagnosis) = (Prober::new(judge, budget), Diagnosis::default());
    let report = judge.report_in(&example.run).filter(|_| example.verdict() == Verdict::Crash);
    let form = match report {
        Some(_) => OutputForm::default(),
        None => output_form::examine(&prober, example)?,
    };
    let stop = report.map(Cause::sanitizer).or(exception::find(example, judge.solution.source()));
    diagnosis.causes.extend(form.misreading.or(stop).or(form.misprint));
    if diagnosis.causes.is_empty() {
        diagnosis.causes.extend(hang::examine(judge, example)?);
        diagnosis.notes.extend(exception::exit_code_note(example));
    }
    diagnosis.notes.extend(hang::place(judge, example)?);
    let is_silent = diagnosis.causes.iter().any(|cause| cause.kind == CauseKind::NoOutput);
    if let Some(cause) = input_not_read(judge, example).filter(|_| !is_silent) {
        // It explains the other causes, and leaves the answers without meaning.
        diagnosis.causes.insert(0, cause);
    } else if example.verdict() == Verdict::WrongAnswer && form.cases_at_once > 0 {
        prober.cases_at_once = form.cases_at_once;
        examine_answers(&mut prober, example, &mut diagnosis)?;
    }
    if example.verdict() != Verdict::Crash {
        diagnosis.notes.extend(other_crash::note(judge, prober.smallest_crash.take(), budget)?);
    }
    if diagnosis.causes.is_empty() && budget.up_to(END_OF_LADDER).is_spent() {
        diagnosis.notes.push(OUT_OF_TIME.to_owned());
    }
    Ok(diagnosis)
}

/// A solution that opens no file has only stopped before it read its input.
fn input_not_read(judge: &Judge<'_>, example: &Counterexample) -> Option<Cause> {
    if let Symptom::Sanitizer(_) = example.symptom {
        // The plain build was right, so it has read its input.
        return None;
    }
    let details = "If it opens a file, for example with freopen, remove that. A judge gives the \
                   input on standard input.";
    (judge.may_open_files() && !judge.log().may_have_read_input)
        .then(|| Cause::new(CauseKind::InputNotRead, "It never reads standard input.", details))
}

fn examine_answers(
    prober: &mut Prober<'_>,
    example: &Counterexample,
    diagnosis: &mut Diagnosis,
) -> Result<(), Halt> {
    if prober.cases_at_once == BatchSize::CONTEST {
        match stale_state::examine(prober, example)? {
            Independence::Holds => {}
            Independence::Broken(cause) => {
                diagnosis.causes.push(cause);
                prober.cases_at_once = 1;
            }
            Independence::Erratic => {
                diagnosis.notes.push("It gave different answers in two runs on one input.".into());
                return Ok(());
            }
        }
    }
    let budget = prober.budget;
    let Some(shown) = example.cases.get(example.wrong_case().unwrap_or(0)) else { return Ok(()) };
    prober.ask(std::slice::from_ref(shown), budget)?;
    ladder::climb(prober, budget.up_to(END_OF_LADDER))?;
    let pairs = probes::pairs(&mut prober.random);
    prober.ask_new(pairs, budget.up_to(END_OF_PAIRS))?;
    if prober.wrong().next().is_none() {
        return Ok(());
    }
    match ModelSearch::new(prober, budget.up_to(END_OF_MODEL_SEARCH)).conduct(shown)? {
        Some(causes) => diagnosis.causes.extend(causes),
        None => {
            diagnosis.causes.extend(ladder::finding(prober)?);
            diagnosis.notes.extend(behaviour::patterns::notes(prober)?);
        }
    }
    Ok(())
}
