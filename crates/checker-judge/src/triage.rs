//! From an input that fails to all that we can say about it.

mod slow;

use std::time::Duration;

use checker_format::CONTEST_CASES;

use crate::cases::{Case, checkers_in};
use crate::diagnose::{Diagnosis, diagnose, path_explosion};
use crate::judge::{Counterexample, Judge, Verdict};
use crate::shrink::Shrinker;
use crate::solution::Halt;
pub use slow::Slowness;
use slow::{Survey, survey};

/// Every step of shrinking a time-out waits for a time limit, so it gets less than the budget.
const TIME_OUT_BUDGET: Duration = Duration::from_secs(3);
/// A failure that comes one time in two passes for certain once in 2⁸.
const REPEATS: usize = 8;

/// Each step updates it in place, so that it is true whenever the user interrupts.
pub struct Failure {
    pub example: Counterexample,
    pub shrinking: Shrinking,
    pub flakiness: Option<Flakiness>,
    pub slowness: Option<Slowness>,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    NotTried,
    Unfinished,
    /// No single case and no single checker can go.
    Minimal,
    /// The small inputs of several causes were joined into one.
    Joined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flakiness {
    /// It failed and passed on one input, with nothing else running.
    Alone,
    /// It failed once while another copy ran, and then passed alone.
    PerhapsBesideItself,
    /// It failed again and again while another copy ran, and never alone.
    BesideItself,
}

impl Failure {
    pub(crate) fn new(example: Counterexample, flakiness: Option<Flakiness>) -> Self {
        Self {
            example,
            shrinking: Shrinking::NotTried,
            flakiness,
            slowness: None,
            diagnosis: Diagnosis::default(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.flakiness.map_or(self.example.verdict(), |_| Verdict::Flaky)
    }

    /// Each of the longer steps gets the `budget`. A slow solution is also tried on small batches
    /// of the `others`.
    pub(crate) fn pursue(
        &mut self,
        judge: &Judge<'_>,
        budget: Duration,
        others: impl Iterator<Item = Vec<Case>>,
    ) -> Result<(), Halt> {
        self.shrink_and_diagnose(judge, budget, others)?;
        self.ask_sanitizers(judge)?;
        self.show_every_cause(judge)
    }

    fn shrink_and_diagnose(
        &mut self,
        judge: &Judge<'_>,
        budget: Duration,
        others: impl Iterator<Item = Vec<Case>>,
    ) -> Result<(), Halt> {
        if self.verdict() == Verdict::TimeOut {
            judge.machine.show_step("trying smaller batches");
            match survey(judge, &self.example, others, budget)? {
                Survey::Slow(slowness) => {
                    self.slowness = Some(slowness);
                    return Ok(());
                }
                Survey::Fails(example) => {
                    let example = *example;
                    (self.example, self.shrinking) = (example, Shrinking::Unfinished)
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
                judge.probe_limit().max(judge.short_limit(5 * self.example.run.time)),
                budget,
            )?,
        }
        if self.verdict() != Verdict::TimeOut && !self.repeats(judge, budget)? {
            self.flakiness = Some(Flakiness::Alone);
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
        let shrinker = Shrinker { judge, time_limit, budget, example: &mut self.example };
        if shrinker.run()? {
            self.shrinking = Shrinking::Minimal;
        }
        Ok(())
    }

    /// Shrinks under a shorter limit. The result then has to fail the real one too.
    fn shrink_time_out(&mut self, judge: &Judge<'_>, budget: Duration) -> Result<(), Halt> {
        let mut trial = Self::new(self.example.clone(), None);
        trial.shrink(
            judge,
            judge.short_limit(Duration::from_millis(100)),
            budget.min(TIME_OUT_BUDGET),
        )?;
        if trial.example.cases == self.example.cases {
            self.shrinking = trial.shrinking;
        } else if let Some(confirmed) = judge.try_input(&trial.example.cases, judge.timeout)? {
            (self.example, self.shrinking) = (confirmed, trial.shrinking);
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

    /// Makes the example one input that fails for each cause. Removing checkers only finds a board
    /// that cannot lose one, so a single cause may also know a simpler one.
    fn show_every_cause(&mut self, judge: &Judge<'_>) -> Result<(), Halt> {
        let (causes, example) = (&mut self.diagnosis.causes, &self.example.cases);
        let mut inputs = Vec::new();
        for cause in &mut *causes {
            let input = cause.input.get_or_insert_with(|| example.clone()).clone();
            inputs.extend((!inputs.contains(&input)).then_some(input));
        }
        let (joined, is_single) = (inputs.concat(), causes.len() == 1);
        let is_better =
            &joined != example && (!is_single || checkers_in(&joined) <= checkers_in(example));
        if is_better
            && (1..=example.len().max(CONTEST_CASES as usize)).contains(&joined.len())
            && let Some(found) = judge.try_input(&joined, judge.timeout)?
            && found.verdict() >= self.example.verdict()
        {
            self.example = found;
            self.shrinking = if is_single { self.shrinking } else { Shrinking::Joined };
        }
        if is_single {
            causes[0].input = None;
        }
        Ok(())
    }
}
