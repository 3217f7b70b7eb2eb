//! Finding a solution's fault from outside. A false cause is worse than none.
//!
//! Its behaviour comes first: the form of its output, and whether cases affect each other. Then
//! the [`fault_model`](crate::fault_model) is fitted to its answers, and must predict fresh ones.

mod behaviour;
mod cause;
mod model_search;
mod prober;
mod probes;
mod witness;

use crate::budget::{BatchSize, Budget};
use crate::judge::{Counterexample, Judge, Symptom, Verdict};
use crate::solution::Halt;
pub(crate) use behaviour::path_explosion::path_explosion;
use behaviour::stale_state::Independence;
use behaviour::{output_form, stale_state};
pub use cause::{Cause, Diagnosis};
use model_search::ModelSearch;
use prober::Prober;

pub(crate) fn diagnose(
    judge: &Judge<'_>,
    example: &Counterexample,
    budget: Budget<'_>,
) -> Result<Diagnosis, Halt> {
    match (&example.symptom, judge.report_in(&example.run)) {
        (Symptom::Flood, _) => return Ok(Diagnosis::default()),
        (Symptom::Crash(_) | Symptom::Sanitizer(_), Some(report)) => {
            return Ok(Cause::sanitizer(report).into());
        }
        _ => {}
    }
    let form = output_form::examine(judge, example)?;
    let mut diagnosis = Diagnosis { causes: Vec::from_iter(form.cause), notes: Vec::new() };
    if example.verdict() != Verdict::WrongAnswer || form.cases_at_once == 0 {
        return Ok(diagnosis);
    }
    let mut cases_at_once = form.cases_at_once;
    if cases_at_once == BatchSize::CONTEST {
        match stale_state::examine(judge, example)? {
            Independence::Holds => {}
            Independence::Broken(cause) => {
                diagnosis.causes.push(cause);
                cases_at_once = 1;
            }
            Independence::Erratic => {
                diagnosis.notes.push("Its answers to one input change from run to run.".to_owned());
                return Ok(diagnosis);
            }
        }
    }
    ModelSearch::new(Prober::new(judge, cases_at_once), budget).conduct(example, &mut diagnosis)?;
    Ok(diagnosis)
}
