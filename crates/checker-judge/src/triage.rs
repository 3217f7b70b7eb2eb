//! From an input that fails to all that we can say about it.

mod slow;

use std::time::Duration;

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

    /// Each of the longer steps gets the `budget`. A slow solution is also tried on small batches of the `others`.
    pub(crate) fn pursue(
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
                judge.short_limit(Duration::from_secs(1).max(5 * self.example.run.time)),
                budget,
            )?,
        }
        if self.verdict() != Verdict::TimeOut && !self.repeats(judge, budget)? {
            self.flakiness = Some(Flakiness::Alone);
        } else if self.diagnosis.causes.is_empty() {
            judge.machine.show_step("looking for the cause");
            self.diagnosis = diagnose(judge, &self.example, judge.budget(budget))?;
            self.take_smaller_witness(judge)?;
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

    /// Removing checkers only finds a board that cannot lose one. The model may know a smaller.
    fn take_smaller_witness(&mut self, judge: &Judge<'_>) -> Result<(), Halt> {
        let witness = self.diagnosis.causes.first().and_then(|cause| cause.witness.as_ref());
        if let Some(witness) =
            witness.filter(|witness| witness.checkers.len() < checkers_in(&self.example.cases))
            && let Some(smaller) =
                judge.try_input(std::slice::from_ref(&witness.checkers), judge.timeout)?
            && smaller.verdict() == Verdict::WrongAnswer
        {
            self.example = smaller;
        }
        Ok(())
    }
}
