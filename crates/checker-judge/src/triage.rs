//! From an input that fails to all that we can say about it.

mod slow;

use std::time::Duration;

use checker_format::CONTEST_CASES;

use crate::cases::{Case, checkers_in};
use crate::cause_kind::CauseKind;
use crate::diagnose::{Cause, Diagnosis, diagnose, path_explosion};
use crate::judge::{Counterexample, Judge, Symptom, Verdict};
use crate::shrink::shrink;
use crate::solution::Halt;
pub use slow::Slowness;
use slow::{Survey, survey};

/// Every step of shrinking a time-out waits for a time limit, so it gets less than the budget.
const TIME_OUT_BUDGET: Duration = Duration::from_secs(3);
/// A failing input is run this many times more, to see whether it always fails. If it fails only
/// in half of all runs, we miss that once in 256 times.
const REPEATS: usize = 8;

/// Each step updates it in place, so that it is true whenever the user interrupts.
pub struct Failure {
    /// The index of the input that failed. The `example` starts as that input.
    pub input_index: usize,
    pub example: Counterexample,
    pub shrinking: Shrinking,
    /// Whether it got the same input right in another run.
    pub is_flaky: bool,
    pub slowness: Option<Slowness>,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    NotTried,
    Unfinished,
    /// No single case and no single checker can go.
    Minimal,
    /// The input is a new one, made of the inputs of its causes.
    Replaced,
}

impl Failure {
    pub(crate) fn new(input_index: usize, example: Counterexample) -> Self {
        Self {
            input_index,
            example,
            shrinking: Shrinking::NotTried,
            is_flaky: false,
            slowness: None,
            diagnosis: Diagnosis::default(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.is_flaky { Verdict::Flaky } else { self.example.verdict() }
    }

    /// Whether it was too slow, and all answers that it gave were right.
    pub fn is_only_slow(&self) -> bool {
        matches!(self.example.symptom, Symptom::Late { .. }) || self.slowness.is_some()
    }

    /// The index of the example's case that shows this `cause`, if its answer is wrong there.
    pub fn case_of(&self, cause: &Cause) -> Option<usize> {
        let Symptom::WrongAnswer(comparison) = &self.example.symptom else { return None };
        let input = cause.input.as_ref().filter(|input| !input.is_empty())?;
        let start = self.example.cases.windows(input.len()).position(|part| part == input)?;
        let index = start + cause.case?;
        comparison.mismatches.iter().any(|wrong| wrong.case == index + 1).then_some(index)
    }

    /// Each of the longer steps gets the `budget`.
    pub(crate) fn pursue(&mut self, judge: &Judge<'_>, budget: Duration) -> Result<(), Halt> {
        if let Symptom::Late { .. } = self.example.symptom {
            // It is only slow, so a smaller input would show nothing.
            return Ok(());
        }
        self.shrink_and_diagnose(judge, budget)?;
        let has_read_nothing = !self.is_flaky && !judge.log().may_have_read_input;
        // A Java program ends well although an exception has stopped one of its threads.
        let has_ended_normally =
            self.example.run.ended_well() && !self.diagnosis.has(CauseKind::Exception);
        if has_read_nothing && has_ended_normally {
            self.diagnosis = Diagnosis::of_unread_input();
        } else {
            self.ask_sanitizers(judge)?;
            if has_read_nothing {
                self.diagnosis.add_stop_before_reading();
            }
            let Counterexample { cases, symptom, run } = &self.example;
            // Each of the others has its own advice.
            if let Symptom::Crash(crash) = symptom
                && self.diagnosis.causes.is_empty()
                && !self.is_flaky
                && !run.has_only_a_bad_exit_code(cases)
            {
                self.diagnosis.add_step_after_crash(crash);
            }
        }
        if let Some(source) = judge.solution.source().filter(|source| source.is_empty) {
            self.diagnosis.explain_by_empty_file(&source.path);
        }
        self.show_every_cause(judge)
    }

    fn shrink_and_diagnose(&mut self, judge: &Judge<'_>, budget: Duration) -> Result<(), Halt> {
        if self.verdict() == Verdict::TimeOut {
            judge.machine.show_step("trying a few cases at a time");
            match survey(judge, self.example.clone(), judge.budget(budget))? {
                Survey::Slow(slowness) => {
                    self.slowness = Some(slowness);
                    return Ok(());
                }
                Survey::Fails(example) => {
                    self.example = *example;
                    self.shrinking = Shrinking::Unfinished;
                }
            }
        }
        match self.verdict() {
            Verdict::Flaky => return Ok(()),
            Verdict::TimeOut => {
                self.diagnosis.causes.extend(path_explosion(judge, &self.example)?);
                if self.diagnosis.causes.is_empty() {
                    self.shrink_time_out(judge, budget)?;
                }
            }
            _ => self.shrink(
                judge,
                judge.probe_limit().max(judge.short_limit(5 * self.example.run.real_time)),
                budget,
            )?,
        }
        if self.verdict() != Verdict::TimeOut && !self.repeats(judge, budget)? {
            self.is_flaky = true;
        } else if self.diagnosis.causes.is_empty() {
            judge.machine.show_step("looking for the cause");
            self.diagnosis = diagnose(judge, &self.example, judge.budget(budget))?;
        }
        Ok(())
    }

    fn shrink(
        &mut self,
        judge: &Judge<'_>,
        time_limit: Duration,
        budget: Duration,
    ) -> Result<(), Halt> {
        self.shrinking = Shrinking::Unfinished;
        let budget = judge.budget(budget);
        let mut input = self.example.cases.clone();
        let wrong_case = self.example.wrong_case();
        let mut adopt = |cases: &[Case]| {
            let left = checkers_in(&self.example.cases);
            judge.machine.show_step(&format!("shrinking: {left} checkers left"));
            // A failure is never traded for one that says less.
            let found = judge.try_input(cases, time_limit)?;
            let found = found.filter(|found| found.verdict() >= self.example.verdict());
            Ok(found.map(|found| self.example = found).is_some())
        };
        if let Some(index) = wrong_case
            && input.len() > 1
            && adopt(&input[index..=index])?
        {
            input = vec![input.swap_remove(index)];
        }
        if shrink(&mut input, budget, adopt)? {
            self.shrinking = Shrinking::Minimal;
        }
        Ok(())
    }

    /// Shrinks under a shorter limit. The result then has to fail the real one too.
    fn shrink_time_out(&mut self, judge: &Judge<'_>, budget: Duration) -> Result<(), Halt> {
        let mut trial = Self::new(self.input_index, self.example.clone());
        trial.shrink(
            judge,
            judge.short_limit(Duration::from_millis(100)),
            budget.min(TIME_OUT_BUDGET),
        )?;
        if trial.example.cases == self.example.cases {
            self.shrinking = trial.shrinking;
        } else if let Some(confirmed) = judge.try_input(&trial.example.cases, judge.timeout)? {
            self.example = confirmed;
            self.shrinking = trial.shrinking;
        }
        Ok(())
    }

    fn repeats(&self, judge: &Judge<'_>, budget: Duration) -> Result<bool, Halt> {
        let budget = judge.budget(budget / 10);
        for _ in 0..REPEATS {
            if judge.try_input(&self.example.cases, judge.timeout)?.is_none() {
                return Ok(false);
            } else if budget.is_spent() {
                break;
            }
        }
        Ok(true)
    }

    fn ask_sanitizers(&mut self, judge: &Judge<'_>) -> Result<(), Halt> {
        if self.diagnosis.causes.iter().any(|cause| cause.report.is_some()) {
            return Ok(());
        }
        let Some(sanitized) = judge.sanitized()?.built() else { return Ok(()) };
        // What hangs in one build may well hang in the other, so it gets no extra time.
        let limit =
            if self.verdict() == Verdict::TimeOut { judge.timeout } else { sanitized.timeout };
        // The plain build had stack enough if it came to an answer.
        let has_answered = self.example.run.ended_well();
        self.diagnosis.add_sanitizer(&self.example.cases, |cases| {
            let report = sanitized.report_in(&sanitized.run(cases, limit)?);
            Ok(report.filter(|report| !(report.is_stack_overflow() && has_answered)))
        })
    }

    /// Makes the example the causes' own inputs, so that the report shows the runs that they quote.
    fn show_every_cause(&mut self, judge: &Judge<'_>) -> Result<(), Halt> {
        let example = &self.example.cases;
        let mut inputs = Vec::new();
        for cause in &mut self.diagnosis.causes {
            let input = cause.input.get_or_insert_with(|| example.clone()).clone();
            if !inputs.contains(&input) {
                inputs.push(input);
            }
        }
        // A single board comes first, where no earlier case can change its answer.
        inputs.sort_by_key(Vec::len);
        let joined = inputs.concat();
        if &joined != example
            && (1..=example.len().max(CONTEST_CASES as usize)).contains(&joined.len())
            && let Some(found) = judge.try_input(&joined, judge.timeout)?
            && found.verdict() >= self.example.verdict()
        {
            let has_grown =
                joined.len() > example.len() || checkers_in(&joined) > checkers_in(example);
            if inputs.len() > 1 || has_grown {
                self.shrinking = Shrinking::Replaced;
            }
            self.example = found;
        }
        Ok(())
    }
}
