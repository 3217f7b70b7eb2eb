//! Finding a solution's bug from outside. A false cause is worse than none.
//!
//! Its behaviour comes first: crashes, the form of its output, and whether cases affect each other.
//! Then it is asked about many small boards. If the [`fault_model`](crate::fault_model) fits those
//! answers and predicts fresh ones, that is the cause. Otherwise `pattern` says what was measured.

mod behaviour;
mod cause;
mod model_search;
mod pattern;
mod prober;
mod probes;
mod witness;

use crate::budget::Budget;
use crate::cause_kind::CauseKind;
use crate::judge::{Counterexample, Judge, Verdict};
use crate::solution::Halt;
pub(crate) use behaviour::path_explosion::path_explosion;
use behaviour::stale_state::Dependence;
use behaviour::{exception, hang, other_crash, output_form, stale_state};
pub use cause::{Cause, Diagnosis};
use model_search::ModelSearch;
use prober::Prober;

// Each step ends when this share of the budget has gone, so that the later ones get their turn.
const END_OF_SAMPLE: f64 = 0.5;
const END_OF_MODEL_SEARCH: f64 = 0.9;
/// With one case a run, each list of the sample is cut to this length.
const FEW_RUNS: usize = 40;

const OUT_OF_TIME: &str = "The search for a cause ran out of time. Raise --budget to give it more.";
const NOTHING_FOUND: &str = "The search for a cause found nothing, although it had enough time.";
const BAD_EXIT_CODE: &str = "Its answers to this input are right, but a judge also demands the \
                             exit code 0. Check what main returns.";

pub(crate) fn diagnose(
    judge: &Judge<'_>,
    example: &Counterexample,
    budget: Budget<'_>,
) -> Result<Diagnosis, Halt> {
    let mut prober = Prober::new(judge, budget);
    let mut diagnosis = Diagnosis::default();
    let has_crashed = example.verdict() == Verdict::Crash;
    let is_wrong = example.verdict() == Verdict::WrongAnswer;
    let report = if has_crashed { judge.report_in(&example.run) } else { None };
    let form = if report.is_none() { output_form::examine(&prober, example)? } else { None };
    let stop = report.map(Cause::sanitizer).or(exception::find(example, judge.solution.source()));
    // A misread input explains an exception, and an exception explains a wrong form of output.
    let misreads = form.as_ref().is_some_and(|cause| cause.kind == CauseKind::CaseCountNotRead);
    diagnosis.causes.extend(if misreads { form } else { stop.or(form) });
    if diagnosis.causes.is_empty() {
        diagnosis.causes.extend(hang::examine(judge, example)?);
        if example.run.has_only_a_bad_exit_code(&example.cases) {
            diagnosis.notes.push(BAD_EXIT_CODE.to_owned());
        }
    }
    diagnosis.notes.extend(hang::place(judge, example)?);
    // An answer means something only if the solution reads its input and prints in the right form.
    if is_wrong && diagnosis.causes.is_empty() && judge.log().may_have_read_input {
        examine_answers(&mut prober, example, &mut diagnosis)?;
        if diagnosis.causes.is_empty() {
            diagnosis.causes.extend(output_form::on_rare_boards(&prober, example)?);
        }
    }
    if !has_crashed {
        diagnosis.notes.extend(other_crash::note(judge, prober.smallest_crash.take(), budget)?);
    }
    if diagnosis.causes.is_empty() && budget.up_to(END_OF_SAMPLE).is_spent() {
        diagnosis.notes.push(OUT_OF_TIME.to_owned());
    } else if is_wrong && diagnosis.causes.is_empty() && diagnosis.notes.is_empty() {
        diagnosis.notes.push(NOTHING_FOUND.to_owned());
    }
    Ok(diagnosis)
}

fn examine_answers(
    prober: &mut Prober<'_>,
    example: &Counterexample,
    diagnosis: &mut Diagnosis,
) -> Result<(), Halt> {
    if let Some(dependence) = stale_state::examine(prober, example)? {
        let keeps_data = matches!(dependence, Dependence::KeepsData(_));
        dependence.add_to(diagnosis);
        if !keeps_data {
            return Ok(());
        }
        prober.cases_at_once = 1;
    }
    let budget = prober.budget;
    let Some(shown) = example.cases.get(example.wrong_case().unwrap_or(0)) else { return Ok(()) };
    prober.ask(std::slice::from_ref(shown), budget)?;
    let sample = probes::sample(&mut prober.random);
    for mut boards in sample.into_iter().chain([probes::pairs(&mut prober.random)]) {
        if prober.cases_at_once == 1 {
            boards.truncate(FEW_RUNS);
        }
        prober.ask_new(boards, budget.up_to(END_OF_SAMPLE))?;
    }
    if prober.wrong().next().is_none() {
        return Ok(());
    }
    match ModelSearch::new(prober, budget.up_to(END_OF_MODEL_SEARCH)).conduct(shown)? {
        Some(causes) => diagnosis.causes.extend(causes),
        None => pattern::examine(prober, diagnosis)?,
    }
    Ok(())
}
