//! Finding a solution's fault from outside. A false cause is worse than none.
//!
//! Its behaviour comes first: the form of its output, and whether cases affect each other. Then
//! the model of [`rules`](crate::rules) is fitted to its answers, and must predict fresh ones.

mod cause;
mod explosion;
mod fit;
mod form;
mod inquiry;
mod prober;
mod probes;
mod state;
mod witness;

use crate::error::Error;
use crate::judge::{Counterexample, Judge, Symptom, Verdict};
use crate::pace::{Budget, Pace};
use crate::sanitizer::SanitizerReport;
pub use cause::Cause;
pub use explosion::path_explosion;
use inquiry::Inquiry;
use prober::Prober;
use state::Independence;

#[derive(Default)]
pub struct Diagnosis {
    pub causes: Vec<Cause>,
    /// What was ruled out, or left undone.
    pub notes: Vec<String>,
}

impl From<Cause> for Diagnosis {
    fn from(cause: Cause) -> Self {
        Self { causes: vec![cause], notes: Vec::new() }
    }
}

pub fn diagnose(
    judge: &Judge<'_>,
    example: &Counterexample,
    budget: Budget,
) -> Result<Diagnosis, Error> {
    match (&example.symptom, SanitizerReport::find(&example.run.errors)) {
        (Symptom::Flood, _) => return Ok(Diagnosis::default()),
        (Symptom::Crash(_) | Symptom::Sanitizer(_), Some(report)) => {
            return Ok(Cause::sanitizer(report).into());
        }
        _ => {}
    }
    let form = form::examine(judge, example)?;
    let mut diagnosis = Diagnosis { causes: Vec::from_iter(form.cause), notes: Vec::new() };
    if example.verdict() != Verdict::WrongAnswer || form.cases_at_once == 0 {
        return Ok(diagnosis);
    }
    let mut cases_at_once = form.cases_at_once;
    if cases_at_once == Pace::CONTEST {
        match state::examine(judge, example)? {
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
    let inquiry = Inquiry::new(Prober::new(judge, cases_at_once), budget);
    inquiry.conduct(example, &mut diagnosis)?;
    Ok(diagnosis)
}
