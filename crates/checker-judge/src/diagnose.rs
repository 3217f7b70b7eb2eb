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
use crate::judge::{Counterexample, Judge, Symptom, Verdict};
use crate::solution::Halt;
pub(crate) use behaviour::path_explosion::path_explosion;
use behaviour::stale_state::Independence;
use behaviour::{exception, hang, output_form, stale_state};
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
    if let (Symptom::Crash(_) | Symptom::Sanitizer(_), Some(report)) =
        (&example.symptom, judge.report_in(&example.run))
    {
        return Ok(Cause::sanitizer(report).into());
    }
    let (mut prober, mut diagnosis) = (Prober::new(judge, budget), Diagnosis::default());
    let exception = exception::find(example, judge.solution.source());
    let form = output_form::examine(&prober, example)?;
    diagnosis.causes.extend(form.misreading.or(exception).or(form.misprint));
    if diagnosis.causes.is_empty() {
        diagnosis.causes.extend(hang::examine(judge, example));
        diagnosis.notes.extend(exception::exit_code_note(example));
    }
    if example.verdict() == Verdict::WrongAnswer && form.cases_at_once > 0 {
        prober.cases_at_once = form.cases_at_once;
        examine_answers(&mut prober, example, &mut diagnosis)?;
    }
    if diagnosis.causes.is_empty() && budget.up_to(END_OF_LADDER).is_spent() {
        diagnosis.notes.push(OUT_OF_TIME.to_owned());
    }
    Ok(diagnosis)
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
    let shown = example.cases.get(example.wrong_case().unwrap_or(0)).cloned().unwrap_or_default();
    prober.ask(std::slice::from_ref(&shown), budget)?;
    ladder::climb(prober, budget.up_to(END_OF_LADDER))?;
    let pairs = probes::pairs(&mut prober.random);
    prober.ask_new(pairs, budget.up_to(END_OF_PAIRS))?;
    if prober.observations.iter().all(|seen| seen.error == 0) {
        return Ok(());
    }
    match ModelSearch::new(prober, budget.up_to(END_OF_MODEL_SEARCH)).conduct(&shown)? {
        Some(causes) => diagnosis.causes.extend(causes),
        None => {
            diagnosis.causes.extend(ladder::finding(prober)?);
            diagnosis.notes.extend(behaviour::patterns::notes(prober)?);
        }
    }
    Ok(())
}
